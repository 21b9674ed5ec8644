"""A defeat and the final standings, in words."""

from collections.abc import Sequence

from engine.ethos.rules.state import STALEMATE_ROUNDS, Board, Ending
from engine.game import Result
from engine.language import Language
from engine.messages import Message, msg
from engine.players import Name
from render.ethos.text.labels import points_text
from render.players import alt_name, bold, by_place, place_label, winner_heading

ENDINGS: dict[Ending, Message] = {
    "conquest": msg("The game ends by conquest."),
    "points": msg("The point total is reached."),
    "round limit": msg("The round limit is reached, so points decide."),
    "stalemate": msg(
        "Nobody has scored for {rounds} rounds: a stalemate, so points decide.", rounds=STALEMATE_ROUNDS
    ),
    "resignation": msg("The game ends by resignation."),
}


def fate(board: Board, seat: int, result: Result | None, lang: Language) -> str:
    """What became of the seat's Emperor, which with points settles its place."""
    if result and result.decided_by[seat] == "absent":
        return lang.say("absent")
    if seat in board.resigned:
        return lang.say("resigned")
    if emperor := board.emperor(seat):
        if result and result.decided_by[seat] == "damage":
            return lang.say("{amount} damage dealt", amount=board.players[seat].deeds.get("damage", 0))
        return lang.say("{amount} Vitality left", amount=emperor.health)
    falls = sorted({player.fell for player in board.players} - {0})
    if len(falls) > 1:
        # Translators: the order in which Emperors were destroyed, as in "2nd to fall".
        return lang.say("{place} to fall", place=lang.ordinal(falls.index(board.players[seat].fell) + 1))
    return lang.say("defeated")


def verdict(board: Board, result: Result, lang: Language) -> str:
    if "damage" in result.decided_by:
        return lang.say("Level on points, so the damage dealt decided.")
    if "vitality" in result.decided_by:
        return lang.say("Level on points, so the Emperors' Vitality decided.")
    return lang.show(ENDINGS[board.ending]) if board.ending else ""


def closing_text(board: Board, result: Result, lang: Language) -> str:
    last_round = lang.say("Round {round}", round=board.round)
    return f"{last_round}. {verdict(board, result, lang)}"


def _score(board: Board, result: Result, seat: int, lang: Language) -> str:
    return f"{points_text(result.scores[seat], lang)}, {fate(board, seat, result, lang)}"


def standings_text(board: Board, result: Result, names: Sequence[Name], lang: Language) -> str:
    places = (
        f"{place_label(result.places[seat], lang)} {bold(names, seat)}: {_score(board, result, seat, lang)}"
        for seat in by_place(result)
    )
    return "\n".join(
        [winner_heading(result, names, lang), *places, f"-# {closing_text(board, result, lang)}"]
    )


def standings_alt(board: Board, result: Result, names: Sequence[Name], lang: Language) -> str:
    places = lang.listed(
        f"{lang.ordinal(result.places[seat])} {alt_name(names, seat)} ({_score(board, result, seat, lang)})"
        for seat in by_place(result)
    )
    return " ".join([lang.say("Final standings: {places}.", places=places), verdict(board, result, lang)])
