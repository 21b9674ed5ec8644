"""Computer players. Each sees only its seat's view."""

from random import Random

from engine.errors import Refusal, not_deciding, quoted
from engine.ethnos.computer import planner, search
from engine.ethnos.rules.actions import Action, Discard, Draw, Keep, Pass, Take
from engine.ethnos.rules.bands import band_of, groups, kingdom_choices, leaders, marker_for
from engine.ethnos.rules.cards import fits, in_order
from engine.ethnos.rules.legal import can_recruit, legal
from engine.ethnos.rules.state import View


def choose(view: View, level: str, rng: Random) -> Action:
    if level not in LEVELS:
        raise Refusal(f"Ethnos has no computer player {quoted(level)}. It has: {', '.join(LEVELS)}.")
    if not view.deciding:
        raise not_deciding(over=view.board.step == "over")
    return _PLAYERS[level](view, rng)


def _random(view: View, rng: Random) -> Action:
    # A kind of move first: bands outnumber everything else, and only draws end an Age.
    kinds: dict[type, list[Action]] = {}
    for action in legal(view):
        kinds.setdefault(type(action), []).append(action)
    return rng.choice(rng.choice(list(kinds.values())))


def _easy(view: View, rng: Random) -> Action:
    """A beginner, who collects one group and likes markers, but overlooks prizes, abilities and Dragons."""
    board, hand = view.board, view.hand
    if board.step == "keep":
        return Keep(planner.best_to_keep(hand, board.owed))
    if board.step in ("place", "horde"):
        return _random(view, rng)
    kind, cards = next(iter(groups(hand).items()), ("", ()))
    bands = [
        band_of(cards, leader, to) for leader in leaders(cards) for to in kingdom_choices(board.setup, leader)
    ]
    placing = [band for band in bands if marker_for(board, board.seat, band)]
    enough = rng.randint(2, 3) if placing else 5
    if board.step == "turn" and can_recruit(board, hand) and len(cards) < enough:
        matching = [card for card in in_order(board.face_up) if fits(card, kind)]
        return Take(rng.choice(matching)) if matching else Draw()
    if not bands:
        return Pass() if board.step == "centaur" else Discard()
    return rng.choice(placing or bands)


_PLAYERS = {"random": _random, "easy": _easy, "normal": planner.choose, "hard": search.choose}
LEVELS = tuple(_PLAYERS)
