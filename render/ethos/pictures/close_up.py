"""A close-up of one location: every card there, with all that it has and can do, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace
from PIL import Image

from engine.ethos.rules.state import EMPIRE_OF, Board, Item, Location, Piece
from engine.ethos.rules.stats import abilities, occupants
from engine.ethos.rules.terms import POSITIONS
from engine.language import Language
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, MUTED, NIGHT, WHITE
from render.drawing.fonts import width_of
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art, lands
from render.ethos.pictures.art import Theme
from render.ethos.pictures.board import land_theme, title_at
from render.ethos.pictures.passages import Passage, passage
from render.ethos.pictures.pieces import SEA, blank, caption, seat_marker, sprite
from render.ethos.pictures.strips import GAP, MARGIN, STRIP, TEXT_ROOM, Strip, drawn_strip
from render.ethos.pictures.tokens import numbers_of
from render.ethos.text.cards import card_text
from render.ethos.text.effects import magic_text
from render.ethos.text.labels import STANCES, STATS, kind_text
from render.ethos.text.naming import EMPIRE_NAME
from render.ethos.text.table import level_text, progress_text
from render.ethos.text.wording import conditions, debris_at, item_name, location_notes, sides
from render.markdown import copies

_HEAD, _SIDE = 96, 44
_MOST_NOTES, _MOST_STATE, _MOST_RULES = 5, 6, 20  # lines, so that any card fits a page


class Side(NamedTuple):
    """The heading over a player's cards."""

    seat: int
    stance: str

    @property
    def height(self) -> int:
        return _SIDE


Page: TypeAlias = list[Passage | Side | Strip]


def _item_line(board: Board, item: Item, lang: Language) -> str:
    """Its abilities and keywords are listed with the bearer's own."""
    name = item_name(item, lang)
    does = " ".join(card_text(replace(board.card(item), abilities=(), keywords={}), lang))
    return f"{name}: {does}" if does else f"{name}."


def _state(board: Board, stack: list[Piece], lang: Language) -> list[str]:
    piece, card = stack[0], board.card(stack[0])
    housed = occupants(board, piece) if card.capacity else 0
    facts = {
        " ".join(f"#{each.id}" for each in stack): True,
        lang.show(POSITIONS[piece.position]): piece.inside is None,
        lang.say("Housed in #{number}", number=piece.inside): piece.inside is not None,
        f"{piece.health}/{piece.stats.vitality} {lang.show(STATS['vitality'])}": piece.damage,
        f"{piece.verve}/{piece.stats.verve} {lang.show(STATS['verve'])}": piece.spent,
        magic_text(piece.stats.magic, lang): piece.stats.magic,
        lang.say("{housed}/{most} housed", housed=housed, most=card.capacity): card.capacity,
        level_text(board, piece.owner, lang): card.type == "emperor",
    }
    return [*(fact for fact, true in facts.items() if true), *conditions(piece, lang)]


def _rules(board: Board, piece: Piece, lang: Language) -> list[str]:
    """The card as it now is, without what mattered only while it was being played."""
    card, level = board.card(piece), board.players[piece.owner].level
    now = replace(
        card,
        keywords=piece.stats.keywords,
        abilities=tuple(ability for ability, _ in abilities(board, piece).values()),
        bonuses=(*card.bonuses, *(bonus for each in card.levels[:level] for bonus in each.bonuses)),
        triggers=tuple(trigger for trigger in card.triggers if trigger.when != "enters"),
        levels=(),
        destiny=None,
        requires=None,
        second_cost=None,
        capacity=card.capacity * card.throne,
    )
    rules = [" ".join(card_text(now, lang)), *(_item_line(board, item, lang) for item in piece.items)]
    if card.type == "emperor" and (progress := progress_text(board, piece.owner, lang)):
        rules.append(f"{progress}.")
    return rules


def _strip(board: Board, stack: list[Piece], theme: Theme, lang: Language) -> Strip:
    piece, card = stack[0], board.card(stack[0])
    rules = passage([" ".join(_rules(board, piece, lang))], LEGIBLE, TEXT_ROOM).cut(_MOST_RULES)
    state, kind = " · ".join(_state(board, stack, lang)), legible(kind_text(card, lang))
    strip = Strip(
        art.icon_of(card),
        theme,
        art.label_of(card, lang),
        len(stack),
        kind,
        numbers_of(board, piece),
        rules,
        position=piece.position,
    )
    if strip.has_room_for(note := f"{kind} · {state}"):
        return strip._replace(note=note)
    return strip._replace(state=passage([state], LEGIBLE, TEXT_ROOM).cut(_MOST_STATE))


def _height(page: Page) -> int:
    return _HEAD + sum(part.height + GAP for part in page) + GAP


def pages_of(board: Board, location: Location, lang: Language) -> list[Page]:
    present, themes = sides(board, location), art.seat_themes(board.setup)
    notes = location_notes(board, location, lang) + ([] if present else [lang.say("Nobody is here.")])
    if debris := debris_at(board, location):
        notes.append(
            lang.say("Debris Field: {cards}", cards=", ".join(copies(*each) for each in debris.items()))
        )
    pages: list[Page] = [[passage(notes, LEGIBLE, STRIP - 8).cut(_MOST_NOTES)] if notes else []]
    for seat, stacks in present.items():
        side = Side(seat, lang.show(STANCES[stacks[0][0].stance]))
        for stack in stacks:
            strip = _strip(board, stack, themes[seat], lang)
            more: Page = [strip] if side in pages[-1] else [side, strip]
            if _height(pages[-1] + more) <= MOST_HEIGHT:
                pages[-1] += more
            else:
                pages.append([side, strip])
    return pages


def title_of(board: Board, names: Sequence[Name], location: Location, lang: Language) -> str:
    if title := title_at(board, location, lang):
        return title.text
    seat = EMPIRE_OF[location]
    room = 540 - width_of(lang.show(EMPIRE_NAME.given(player="")), 39)
    return lang.show(EMPIRE_NAME.given(player=fitted(drawable(names[seat], seat), 39, room)))


def _head(board: Board, title: str, location: Location, place: str) -> Image.Image:
    head, theme = blank(WIDTH, _HEAD, SEA), land_theme(board, location, art.seat_themes(board.setup))
    lands.draw_land(head, theme, (-40, -40, WIDTH + 40, _HEAD - 8))
    pen = Pen(WIDTH, _HEAD - 20, scale=2)
    face, y = art.title_face(title, 39, 540), pen.height / 2 + 3
    wide = min(width_of(title, 39, face), 540)
    plaques = [
        (12, y - 29, wide + 48, y + 29),
        *([(WIDTH - 214, y - 23, WIDTH - 12, y + 23)] if place else []),
    ]
    lands.plant(head, theme, (0, 0, WIDTH, _HEAD - 18), plaques)
    for plaque in plaques:
        pen.box(plaque, NIGHT, 14)
    pen.text(title, (30, y), 39, GOLD, 0, face, 540)
    if place:
        pen.text(fitted(place, LEGIBLE, 184), (WIDTH - 113, y), LEGIBLE, CREAM, fit=184)
    sprite(pen).stamp(head, 0, 0)
    return head


@on_drawing_thread
def draw_page(
    board: Board, names: Sequence[Name], location: Location, pages: list[Page], number: int, lang: Language
) -> Image.Image:
    picture, y = blank(WIDTH, _height(pages[number])), _HEAD + GAP
    place = lang.say("Page {page} of {pages}", page=number + 1, pages=len(pages)) if len(pages) > 1 else ""
    picture.paste(_head(board, title_of(board, names, location, lang), location, place))
    for part in pages[number]:
        if isinstance(part, Strip):
            drawn_strip(part).stamp(picture, MARGIN, y)
        elif isinstance(part, Side):
            middle = y + _SIDE / 2
            seat_marker(part.seat, 34).put(picture, 28, middle)
            x = 68 + caption(drawable(names[part.seat], part.seat), WHITE, NIGHT, 540, 32).put(
                picture, 54, middle, 0
            )
            caption(part.stance, MUTED, NIGHT, STRIP - x).put(picture, x, middle + 1, 0)
        else:
            pen = Pen(STRIP, part.height + GAP, NIGHT, scale=2)
            part.draw(pen, (4, 2), CREAM)
            sprite(pen).stamp(picture, MARGIN, y)
        y += part.height + GAP
    return picture
