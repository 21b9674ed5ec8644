"""What the board shows of the cards in play. It is plain data, so that it can be a cache's key."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.ethos.cards.model import UNITS, CardType
from engine.ethos.rules.state import EMPIRES, Board, Location, Piece, Position
from engine.language import Language
from render.drawing.fonts import width_of
from render.drawing.sizes import LEGIBLE
from render.ethos.pictures.art import Stat, Theme, icon_of, label_of
from render.ethos.text.wording import sides

_SHORT = 204  # a Hero's name that is wider than this loses its title


class Token(NamedTuple):
    """A card, or a stack of like ones."""

    id: int  # of the oldest
    type: CardType
    icon: str
    name: str
    owner: int
    theme: Theme
    away: bool
    position: Position
    numbers: tuple[tuple[Stat, int], ...]
    copies: int
    items: tuple[str, ...]  # icons
    burning: bool
    shielded: bool
    housed: bool
    fighting: bool
    fresh: bool

    @property
    def unit(self) -> bool:
        return self.type in UNITS

    @property
    def afield(self) -> bool:
        """Whether it is a unit that can attack and be attacked."""
        return self.unit and not self.housed


def numbers_of(board: Board, piece: Piece) -> tuple[tuple[Stat, int], ...]:
    numbers: list[tuple[Stat, int]] = [("hurt" if piece.damage else "vitality", piece.health)]
    if board.card(piece).type in UNITS:
        numbers.insert(0, ("vigor", piece.stats.vigor))
        if piece.stats.verve:
            numbers.append(("verve", piece.verve))
    return tuple(numbers)


@lru_cache(maxsize=1024)
def short_name(name: str, kind: CardType) -> str:
    """An Emperor or a Hero goes by its own name: "Korr, First Torch" is Korr."""
    if kind not in ("emperor", "hero") or width_of(name, LEGIBLE) <= _SHORT:
        return name
    name = re.split(r",| the | of ", name.removeprefix("The "))[0].strip() or name
    return name.split()[0] if kind == "emperor" and width_of(name, LEGIBLE) > _SHORT else name


def token_of(board: Board, stack: Sequence[Piece], theme: Theme, changed: set[int], lang: Language) -> Token:
    piece, card, ids = stack[0], board.card(stack[0]), {each.id for each in stack}
    fight = (board.encounter.attacker, board.encounter.target) if board.encounter else ()
    return Token(
        piece.id,
        card.type,
        icon_of(card),
        short_name(label_of(card, lang), card.type),
        piece.owner,
        theme,
        piece.at != EMPIRES[piece.owner],
        piece.position,
        numbers_of(board, piece),
        len(stack),
        tuple(icon_of(board.card(item)) for item in piece.items),
        bool(piece.burn),
        bool(piece.shield),
        piece.inside is not None,
        not ids.isdisjoint(fight),
        not ids.isdisjoint(changed),
    )


def tokens_at(
    board: Board, location: Location, themes: Sequence[Theme], changed: set[int], lang: Language
) -> list[Token]:
    """Each side's units, the host's first. Then the buildings, each followed by those that it houses."""
    stacks = [stack for own in sides(board, location).values() for stack in own]
    order = {stack[0].id: at for at, stack in enumerate(stacks)}
    stacks.sort(key=lambda stack: (order[stack[0].inside or stack[0].id], stack[0].inside is not None))
    tokens = (token_of(board, stack, themes[stack[0].owner], changed, lang) for stack in stacks)
    return sorted(tokens, key=lambda token: not token.afield)
