"""The board picture: a header, the island, the Merfolk track, the face-up cards and the players."""

from collections.abc import Sequence

from PIL import Image

from engine.ethnos.rules.state import View
from engine.game import Event
from engine.language import Language
from engine.players import Name
from render.drawing.names import drawable
from render.drawing.thread import on_drawing_thread
from render.ethnos.pictures import face_up, header, kingdoms, players
from render.ethnos.pictures.changes import changes_in
from render.ethnos.pictures.layout import layout
from render.ethnos.pictures.pieces import blank
from render.presenter import Shape


@on_drawing_thread
def draw_board(
    view: View, names: Sequence[Name], recent: Sequence[Event], shape: Shape, lang: Language
) -> Image.Image:
    board, changes = view.board, changes_in(recent)
    labels = [drawable(name, seat) for seat, name in enumerate(names)]
    places = layout(board.setup, shape)
    picture = blank(*places.size)
    header.draw(picture, view, labels, changes, lang)
    kingdoms.draw(picture, places.island, board, changes, lang)
    if "merfolk" in board.setup.tribes:
        kingdoms.draw_track(picture, places.island.bottom, board, changes, lang)
    heading = face_up.draw(picture, places.face_up, board, changes, lang)
    beside = heading if places.offers.top == places.face_up.top else 0
    face_up.draw_offers(picture, places.offers, places.offers.width - beside, board, lang)
    players.draw(picture, places.players, view, labels, changes, lang)
    return picture
