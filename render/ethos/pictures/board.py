"""The board picture: Empires to the north and south, the Battleground between, and sites off its shores."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from engine.ethos.rules.checks import blockers
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, Board, Location, View
from engine.game import Event
from engine.players import Name
from render.drawing.names import drawable, fitted
from render.drawing.prose import legible
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import banners, lands, ranks
from render.ethos.pictures.art import Theme, icon_of, seat_themes, site_icon
from render.ethos.pictures.changes import Changes, changes_in
from render.ethos.pictures.pieces import WIDTH, blank
from render.ethos.pictures.tokens import Grave, Token, token_of
from render.ethos.text.wording import sides

HEIGHT = 1500
_SITE = 208  # wide
_NORTH, _FOOT = banners.HEADER, HEIGHT - banners.KEY
_FIELDS = (400, 284, 520)  # heights of the Battleground: the usual, then those for a crowd on either side
_EMPIRE = (_FOOT - _NORTH - min(_FIELDS)) // 2  # an Empire is painted this tall, and cut to fit
_LANDMARK = 112
_MOST_GRAVES = 4


class Plot(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def plots(board: Board, field: int) -> dict[Location, Plot]:
    """Empires run clockwise from the north-west. Of three sites, the busiest has the west to itself."""
    deep = (_FOOT - _NORTH - field) // 2
    middle, north, south = _NORTH + deep, (board.setup.seats + 1) // 2, board.setup.seats // 2
    empires = [Plot(WIDTH // north * at, _NORTH, WIDTH // north, deep) for at in range(north)]
    empires += [Plot(WIDTH // south * at, middle + field, WIDTH // south, deep) for at in range(south)][::-1]
    west, east = (Plot(left, middle, _SITE, field) for left in (0, WIDTH - _SITE))
    sites, islets = list(board.sites), [west, east]
    if len(sites) > 2:
        sites.sort(key=lambda site: -max(len(board.at(site)), 2))
        islets[1:] = (east._replace(top=top, height=field // 2) for top in (middle, middle + field // 2))
    return {
        BATTLEGROUND: Plot(_SITE, middle, WIDTH - 2 * _SITE, field),
        **dict(zip(EMPIRES, empires, strict=False)),
        **dict(zip(sites, islets, strict=False)),
    }


def _area(board: Board, location: Location, plot: Plot) -> ranks.Area:
    """Where its cards may stand."""
    left, top, width, height = plot
    if location == BATTLEGROUND:
        return left + 14, top + 54, width - 28, height - 80
    if location not in EMPIRE_OF:
        return left + 10, top + 42, width - 20, height - 44
    cloth = banners.banner_height(width, len(board.setup.cardset.resources))
    return left + 12, top + (cloth if top == _NORTH else 24), width - 24, height - cloth - 24


def tokens_at(board: Board, location: Location, themes: Sequence[Theme], changed: set[int]) -> list[Token]:
    """The host's buildings, then its units, then each visitor's cards."""
    tokens = []
    board = replace(board, pieces={piece.id: piece for piece in board.at(location)})  # far less to search
    for seat, stacks in sides(board, location).items():
        own = [token_of(board, stack, themes[seat], changed) for stack in stacks if stack[0].inside is None]
        tokens += sorted(own, key=lambda token: token.unit)
    return tokens


class Plan(NamedTuple):
    plots: dict[Location, Plot]
    rows: dict[Location, ranks.Rows]

    @property
    def cramped(self) -> int:
        return sum(map(ranks.cramped, self.rows.values()))


def plan(board: Board, themes: Sequence[Theme], changes: Changes) -> Plan:
    """The usual map, unless another lets more cards keep their full-sized numbers."""
    cards, standing = board.setup.cardset.cards, {}
    for location in board.locations:
        fallen = [each.piece for each in changes.fallen if each.at == location][-_MOST_GRAVES:]
        graves = tuple(Grave(icon_of(cards[piece.card]), themes[piece.owner]) for piece in fallen)
        standing[location] = tuple(tokens_at(board, location, themes, changes.pieces)), graves
    plans = []
    for field in _FIELDS:
        lots = plots(board, field)
        rows = {at: ranks.arrange(*standing[at], *_area(board, at, lot)[2:]) for at, lot in lots.items()}
        plans.append(Plan(lots, rows))
        if not plans[-1].cramped:
            break
    return min(plans, key=lambda each: each.cramped)


@on_drawing_thread
def draw_board(view: View, names: Sequence[Name], recent: Sequence[Event]) -> Image.Image:
    board, changes, themes = view.board, changes_in(recent), seat_themes(view.board.setup)
    labels = [drawable(name, seat) for seat, name in enumerate(names)]
    picture, (lots, rows) = blank(WIDTH, HEIGHT), plan(board, themes, changes)
    _middle(picture, board, lots)
    for seat, theme in enumerate(themes):
        plot = lots[EMPIRES[seat]]
        _empire(picture, board, seat, plot, theme)
        cloth = banners.banner(view, seat, labels[seat], theme, plot.width, changes).image
        picture.paste(cloth, (plot.left, _NORTH if plot.top == _NORTH else _FOOT - cloth.height))
    lands.plaque(BATTLEGROUND, 290, True).put(picture, WIDTH / 2, lots[BATTLEGROUND].top + 34)
    for location, plot in lots.items():
        left, top, width, height = _area(board, location, plot)
        clear = _LANDMARK * (location in board.sites and ranks.height(rows[location]) <= height - _LANDMARK)
        southern = plot.top + plot.height == _FOOT
        ranks.stand(picture, rows[location], (left, top + clear, width, height - clear), upward=southern)
    picture.paste(blank(WIDTH, _NORTH))  # over the far side of the northern Empires
    banners.heading(picture, view, labels)
    picture.paste(banners.key(view.cardset.resources).image, (0, _FOOT))
    return picture


def _middle(picture: Image.Image, board: Board, lots: dict[Location, Plot]) -> None:
    field = lots[BATTLEGROUND]
    picture.paste(lands.land("field", field.width, field.height, "all").image, field[:2])
    for left in (0, WIDTH - _SITE)[len(board.sites) :]:
        picture.paste(lands.open_sea(_SITE, field.height, not left).image, (left, field.top))
    for number, name in enumerate(board.sites, 1):
        left, top, width, height = lots[name]
        landmark = site_icon(board.setup.cardset.sites[name])
        picture.paste(lands.land("meadow", width, height, "all", landmark).image, (left, top))
        lands.bridge(across=True).put(picture, left or _SITE, top + height / 2)
        label = fitted(legible(name, f"Site {number}"), 30, width - 20)
        lands.plaque(label, width - 2, False).put(picture, left + width / 2, top + 22)


def _empire(picture: Image.Image, board: Board, seat: int, plot: Plot, theme: Theme) -> None:
    """Its far side runs under the heading or the key."""
    left, top, width, height = plot
    north = top == _NORTH
    land = lands.land(
        "ash" if board.players[seat].fell else theme, width, _EMPIRE, "south" if north else "north"
    )
    picture.paste(land.image, (left, top + height - _EMPIRE if north else top))
    x = min(max(left + width // 2, _SITE + 100), WIDTH - _SITE - 100)
    lands.bridge(barred=bool(blockers(board, seat))).put(picture, x, top + height - 8 if north else top - 4)
