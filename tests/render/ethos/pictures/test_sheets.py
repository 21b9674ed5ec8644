import msgspec

from engine.games import GAMES
from render.drawing.colours import NIGHT
from render.drawing.pen import Pen
from render.ethos.pictures import sheets
from render.ethos.pictures.faces import IN_HAND, draw_face
from render.ethos.pictures.pieces import sprite


def test_a_face_stretched_to_its_row_is_the_face_drawn_that_tall():
    cards = GAMES["ethos"].start({}, 2, bytes(16)).board.setup.cardset.cards.values()
    for height, card in {IN_HAND.height(card): card for card in cards}.items():
        pen = Pen(IN_HAND.width, height + 75, NIGHT, scale=2)
        draw_face(pen, card, IN_HAND, (0, 0), pen.height)
        stretched = sheets._stretched(sheets._held(msgspec.json.encode(card), 1), pen.height)
        assert stretched.tobytes() == sprite(pen).image.tobytes(), card.name
