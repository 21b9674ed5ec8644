"""One of every kind of Ethos picture, for the contact sheet."""

from collections.abc import Iterator

from engine.ethos.cards.cardset import built_in
from engine.language import ENGLISH
from render.ethos.pictures.extras import card_picture, close_up, deck_picture
from tests.render.ethos.tables import GAME, NAMES, SHOW, crowded, played


def samples() -> Iterator[tuple[str, bytes]]:
    for seats in (2, 4, 6):
        moves, names = played(seats), NAMES[:seats]
        for moment, at in (("early", len(moves) // 8), ("late", len(moves) * 3 // 4)):
            view, events = moves[at]
            for shape in ("tall", "wide"):
                yield f"Ethos, {seats} players, {moment}, {shape}", SHOW.board(view, names, events, shape).png
    yield "Ethos, the fullest board", SHOW.board(GAME.view(crowded(30, 29), None), NAMES, ()).png
    duel, cardset = played(2), built_in()
    yield "Ethos hand", SHOW.hand(duel[1][0]).png
    yield "Ethos close-up", close_up(duel[len(duel) // 2][0], NAMES, "Empire 1", 0, ENGLISH).picture.png
    for name in ("Maelis Greenmother", "Dawnbreaker"):
        yield f"Ethos card, {name}", card_picture(cardset.cards[name], cardset, ENGLISH).png
    deck = next(iter(cardset.starters.values()))
    yield "Ethos deck", deck_picture(deck.name, deck, cardset, ENGLISH).png
    yield "Ethos standings", SHOW.standings(played(6)[-1][0], NAMES).picture.png
