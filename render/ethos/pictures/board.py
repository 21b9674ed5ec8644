"""The board picture: the Empires to the north and south, and the Battleground and the sites between."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, Location, View
from engine.game import Event
from engine.language import Language
from engine.players import Name
from render.drawing.colours import NIGHT
from render.drawing.names import drawable
from render.drawing.prose import legible
from render.drawing.sizes import MOST_HEIGHT
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import banners, lands
from render.ethos.pictures.art import Theme, icon_of, seat_themes, site_icon
from render.ethos.pictures.changes import Changes, changes_in
from render.ethos.pictures.key import draw_key
from render.ethos.pictures.layout import ABOVE, BELOW, SIDE, Plot, plan
from render.ethos.pictures.pieces import SEA, blank, fill
from render.ethos.pictures.plates import drawn_token
from render.ethos.pictures.ranks import Contents, placed
from render.ethos.pictures.tags import Grave, Title, drawn_tag
from render.ethos.pictures.tokens import Token, tokens_at
from render.ethos.text.naming import BATTLEGROUND_NAME

_MOST_GRAVES = 4
_MOST_SEA = 12  # below a land that has room to spare


def title_at(board: Board, location: Location, lang: Language) -> Title | None:
    if location in EMPIRE_OF:
        return None
    if location == BATTLEGROUND:
        return Title(lang.show(BATTLEGROUND_NAME), "crossed-swords")
    name = legible(location, lang.say("Site {number}", number=board.sites.index(location) + 1))
    return Title(name, site_icon(board.setup.cardset.sites[location]))


def land_theme(board: Board, location: Location, themes: Sequence[Theme]) -> Theme:
    if location in EMPIRE_OF:
        return "ash" if board.players[EMPIRE_OF[location]].fell else themes[EMPIRE_OF[location]]
    return "field" if location == BATTLEGROUND else "meadow"


def contents_of(
    board: Board, themes: Sequence[Theme], changes: Changes, lang: Language
) -> dict[Location, Contents]:
    cards, found = board.setup.cardset.cards, {}
    for location in board.locations:
        fallen = [each.piece for each in changes.fallen if each.at == location][-_MOST_GRAVES:]
        graves = tuple(Grave(icon_of(cards[piece.card]), themes[piece.owner]) for piece in fallen)
        here = replace(board, pieces={piece.id: piece for piece in board.at(location)})  # far less to search
        tokens = tuple(tokens_at(here, location, themes, changes.pieces, lang))
        found[location] = Contents(title_at(board, location, lang), tokens, graves)
    return found


@on_drawing_thread
def draw_board(
    view: View, names: Sequence[Name], recent: Sequence[Event], width: int, lang: Language
) -> Image.Image:
    board, changes, themes = view.board, changes_in(recent), seat_themes(view.board.setup)
    labels = [drawable(name, seat) for seat, name in enumerate(names)]
    plots, key_rows = plan(board, contents_of(board, themes, changes, lang), width)
    picture = blank(width, MOST_HEIGHT, SEA)
    for location, plot in plots.items():
        seat = EMPIRE_OF.get(location)
        _location(picture, plot, land_theme(board, location, themes), 0 if seat is None else banners.BANNER)
        if seat is not None:
            cloth = banners.banner(view, seat, labels[seat], themes[seat], plot.width - 4, changes, lang)
            cloth.stamp(picture, plot.left + 2, plot.top)
    fill(picture, NIGHT, (0, 0, width, banners.HEADING))
    banners.heading(picture, board, labels, lang)
    if key_rows:
        draw_key(picture, board, key_rows, lang)
    return picture


def _location(picture: Image.Image, plot: Plot, theme: Theme, banner: int) -> None:
    left, top, width, height, block = plot
    spare = height - banner - ABOVE - block.height - BELOW
    sea = min(spare // 3, _MOST_SEA)
    right, shore = left + width, top + height - sea
    lands.draw_land(picture, theme, (left, top, right, shore))
    things = list(
        placed(block, left + SIDE, top + banner + ABOVE, width - 2 * SIDE, block.height + spare - sea)
    )
    boxes = [(x, y, x + place.width, y + place.style.height) for place, x, y in things]
    lands.plant(picture, theme, (left + 14, top + banner + 4, right - 14, shore - BELOW - 2), boxes)
    for (what, style, wide), x, y in things:
        drawn = drawn_token(what, style, wide) if isinstance(what, Token) else drawn_tag(what)
        drawn.stamp(picture, x, y)
