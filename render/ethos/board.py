"""The board picture: Empires to the north and south, the Battleground between, and sites off its shores."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from engine.ethos.checks import blockers
from engine.ethos.state import BATTLEGROUND, EMPIRES, Board, Location, View
from engine.game import Event
from render.drawing.colours import NIGHT
from render.drawing.names import drawable, fitted
from render.drawing.prose import legible
from render.drawing.sprites import Sprite
from render.ethos import banners, lands, ranks
from render.ethos.art import Theme, icon_of, seat_themes, site_icon
from render.ethos.changes import Changes, changes_in
from render.ethos.pieces import WIDTH, blank
from render.ethos.tokens import Token, grave, token_of
from render.ethos.wording import sides
from render.presenter import Name

_EMPIRE, _FIELD, _SITE = 478, 400, 208  # two heights, and a width
_NORTH = banners.HEADER
_MIDDLE = _NORTH + _EMPIRE
_SOUTH = _MIDDLE + _FIELD
HEIGHT = _SOUTH + _EMPIRE + banners.KEY
_MOST_GRAVES = 4


class Plot(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def empire_plots(seats: int) -> list[Plot]:
    """By seat, clockwise from the north-west."""
    north, south = (seats + 1) // 2, seats // 2
    return [
        *(Plot(WIDTH // north * at, _NORTH, WIDTH // north, _EMPIRE) for at in range(north)),
        *(Plot(WIDTH // south * at, _SOUTH, WIDTH // south, _EMPIRE) for at in reversed(range(south))),
    ]


def site_plots(board: Board) -> dict[Location, Plot]:
    """West, then east. Of three, the busiest has the west to itself."""
    west, east = (Plot(left, _MIDDLE, _SITE, _FIELD) for left in (0, WIDTH - _SITE))
    if len(board.sites) < 3:
        return dict(zip(board.sites, (west, east), strict=False))
    busiest = max(board.sites, key=lambda site: max(len(board.at(site)), 2))
    halves = [east._replace(top=top, height=_FIELD // 2) for top in (_MIDDLE, _MIDDLE + _FIELD // 2)]
    return {busiest: west} | dict(zip((s for s in board.sites if s != busiest), halves, strict=True))


def areas(board: Board) -> dict[Location, ranks.Area]:
    """Where each location's cards may stand."""
    found = {BATTLEGROUND: (_SITE + 14, _MIDDLE + 54, WIDTH - 2 * _SITE - 28, _FIELD - 80)}
    for seat, (left, top, width, height) in enumerate(empire_plots(board.setup.seats)):
        cloth = banners.banner_height(width, len(board.setup.cardset.resources))
        found[EMPIRES[seat]] = (
            left + 12,
            top + (cloth if top == _NORTH else 24),
            width - 24,
            height - cloth - 24,
        )
    for site, (left, top, width, height) in site_plots(board).items():
        found[site] = (left + 10, top + 42, width - 20, height - 44)
    return found


def tokens_at(board: Board, location: Location, themes: Sequence[Theme], changed: set[int]) -> list[Token]:
    """The host's buildings, then its units, then each visitor's cards."""
    tokens = []
    for seat, stacks in sides(board, location).items():
        own = [token_of(board, stack, themes[seat], changed) for stack in stacks if stack[0].inside is None]
        tokens += sorted(own, key=lambda token: token.unit)
    return tokens


def draw_board(view: View, names: Sequence[Name], recent: Sequence[Event]) -> Image.Image:
    board, changes, themes = view.board, changes_in(recent), seat_themes(view.board.setup)
    labels = [drawable(name, seat) for seat, name in enumerate(names)]
    picture = blank(WIDTH, HEIGHT, NIGHT)
    banners.heading(picture, view, labels)
    _paste(picture, banners.key(view.cardset.resources), 0, HEIGHT - banners.KEY)
    _middle(picture, board)
    for seat, plot in enumerate(empire_plots(board.setup.seats)):
        _empire(picture, view, seat, plot, labels[seat], themes[seat], changes)
    lands.plaque(BATTLEGROUND, 290, True).put(picture, WIDTH / 2, _MIDDLE + 34)
    for location, area in areas(board).items():
        fallen = [each.piece for each in changes.fallen if each.at == location][-_MOST_GRAVES:]
        graves = [grave(icon_of(view.cardset.cards[piece.card]), themes[piece.owner]) for piece in fallen]
        rows = ranks.arrange(tokens_at(board, location, themes, changes.pieces), graves, *area[2:])
        if location in board.sites and ranks.height(rows) <= area[3] - 112:  # clear of its landmark
            area = (area[0], area[1] + 112, area[2], area[3] - 112)
        ranks.stand(picture, rows, area, upward=area[1] > _SOUTH)
    return picture


def _paste(picture: Image.Image, tile: Sprite, left: int, top: int) -> None:
    picture.paste(tile.image, (left, top))


def _middle(picture: Image.Image, board: Board) -> None:
    _paste(picture, lands.land("field", WIDTH - 2 * _SITE, _FIELD, "all"), _SITE, _MIDDLE)
    for left in (0, WIDTH - _SITE)[len(board.sites) :]:
        _paste(picture, lands.open_sea(_SITE, _FIELD, not left), left, _MIDDLE)
    for name, (left, top, width, height) in site_plots(board).items():
        landmark = site_icon(board.setup.cardset.sites[name])
        _paste(picture, lands.land("meadow", width, height, "all", landmark), left, top)
        lands.bridge(across=True).put(picture, left or _SITE, top + height / 2)
        label = fitted(legible(name, f"Site {board.sites.index(name) + 1}"), 30, width - 20)
        lands.plaque(label, width - 2, False).put(picture, left + width / 2, top + 22)


def _empire(
    picture: Image.Image, view: View, seat: int, plot: Plot, label: str, theme: Theme, changes: Changes
) -> None:
    left, top, width, height = plot
    north, fallen = top == _NORTH, view.board.players[seat].fell
    _paste(
        picture,
        lands.land("ash" if fallen else theme, width, height, "south" if north else "north"),
        left,
        top,
    )
    cloth = banners.banner(view, seat, label, theme, width, changes)
    _paste(picture, cloth, left, top if north else top + height - cloth.image.height)
    x = min(max(left + width // 2, _SITE + 100), WIDTH - _SITE - 100)
    barred = bool(blockers(view.board, seat))
    lands.bridge(barred=barred).put(picture, x, _MIDDLE - 8 if north else _SOUTH - 4)
