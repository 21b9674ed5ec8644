"""Why something that a player would expect is not on offer."""

from collections.abc import Iterator, Sequence

from engine.ethos.cards.model import STRUCTURES, UNITS
from engine.ethos.menu import cost
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import affords, assailants, cannot_target, cannot_travel, guarding
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, View
from engine.ethos.rules.terms import kind_name
from engine.messages import Message, msg
from render.ethos.text.actions import Words

MOST = 2


def obstacles(words: Words, offered: Sequence[do.Action]) -> list[str]:
    """Plain sentences, the first of each kind. What merely costs too much needs none."""
    view = words.view
    if view.board.step != "turn":
        return []
    kinds = [_guards(view)]
    if view.board.phase != "combat":
        kinds += [_blockades(view), _unplayable(view, offered)]
    return [words.explain(reason) for kind in kinds if (reason := next(filter(None, kind), None))][:MOST]


def _guards(view: View) -> Iterator[Message | None]:
    board = view.board
    for guard in board.pieces.values():
        if guard.owner != board.seat and guarding(guard) and board.phase != "regroup":
            for unit in assailants(board, board.seat, guard.at)[:1]:
                others = (p for p in board.at(guard.at) if p.owner == guard.owner and p.inside is None)
                yield from (cannot_target(board, unit, other) for other in others)


def _blockades(view: View) -> Iterator[Message | None]:
    board = view.board
    for unit in assailants(board, board.seat, BATTLEGROUND)[:1]:
        yield from (cannot_travel(board, unit, EMPIRES[seat]) for seat in board.clockwise(board.seat)[1:])


def _unplayable(view: View, offered: Sequence[do.Action]) -> Iterator[Message | None]:
    board, cards, home = view.board, view.cardset.cards, EMPIRES[view.board.seat]
    own = board.owned(board.seat)
    on_offer = {getattr(action, "card", None) for action in offered}
    tries: list[do.Play | do.Build | do.Make] = [
        *(do.Play(name, home) for name in view.hand if cards[name].type in (*STRUCTURES, *UNITS)),
        *(
            do.Build(name, home)
            for name in view.architecture
            if cards[name].requires in (None, *(piece.card for piece in own))
        ),
        *(
            do.Make(piece.id, name)
            for piece in own
            for name in board.card(piece).makes
            if piece.position == "rested" and cards[name].type == "unit"
        ),
    ]
    for action in tries:
        card = cards[action.card]
        if card.name in on_offer or not affords(
            board.players[board.seat].stock, cost(view, action).resources
        ):
            continue
        if card.destiny:
            yield msg(
                "{card} needs a unit of yours to replace, and not a Hero: {kind}.",
                card=card.name,
                kind=kind_name(card.destiny),
            )
        else:
            yield problem(board, view.hand, view.architecture, action)
