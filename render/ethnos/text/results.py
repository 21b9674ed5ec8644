"""An Age's scoring and the final standings, in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.ethnos.rules.events import AgeScored, Score
from engine.ethnos.rules.scoring import band_sizes, markers_placed
from engine.ethnos.rules.state import Board
from engine.game import Result
from engine.language import Language
from engine.messages import msg
from engine.players import Name
from render.ethnos.text.wording import numeral, source_name
from render.markdown import clipped
from render.players import alt_name, bold, by_place, place_label, winner_heading

_TIE_BREAKS = {
    "markers": msg("Tie broken by most markers in the kingdoms."),
    "bands": msg("Tie broken by the largest bands of the last Age."),
    "shared": msg("Level on Glory, markers and bands: the place is shared."),
}
_MOST_BANDS_SHOWN = 4


def with_giants(scored: AgeScored) -> AgeScored:
    """With a line for the Glory that Giants won during the Age, so that the lines add up to all of it."""
    if not any(scored.giant_bands):
        return scored
    return replace(scored, scores=(*scored.scores, Score("giant bands", scored.giant_bands)), giant_bands=())


def gains(scored: AgeScored) -> list[int]:
    return [sum(score.glory[seat] for score in scored.scores) for seat in range(len(scored.totals))]


def by_glory(scored: AgeScored) -> list[int]:
    return sorted(range(len(scored.totals)), key=lambda seat: -scored.totals[seat])


def _items(scored: AgeScored, seat: int, lang: Language) -> str:
    won = (score for score in scored.scores if score.glory[seat])
    items = ", ".join(f"{source_name(score.source, lang)} {score.glory[seat]}" for score in won)
    return items or lang.say_as("Glory won", "nothing")


def age_title(scored: AgeScored, lang: Language) -> str:
    return lang.say("Age {age} scoring", age=numeral(scored.age))


def age_text(scored: AgeScored, names: Sequence[Name], lang: Language) -> str:
    scored = with_giants(scored)
    lines = [f"## {age_title(scored, lang)}"]
    for seat in by_glory(scored):
        lines += [
            lang.say(
                "{player}: **{glory}** Glory (+{gain})",
                player=bold(names, seat),
                glory=scored.totals[seat],
                gain=gains(scored)[seat],
            ),
            f"-# {_items(scored, seat, lang)}",
        ]
    return "\n".join(lines)


def age_alt(scored: AgeScored, names: Sequence[Name], lang: Language) -> str:
    scored = with_giants(scored)
    sentences = [lang.say("Glory after Age {age}.", age=numeral(scored.age))]
    sentences += (
        # Translators: {items} is such as "Rhea 4, Bands 6", or "nothing".
        lang.say(
            "{player} has {glory}, winning {items}.",
            player=alt_name(names, seat),
            glory=scored.totals[seat],
            items=_items(scored, seat, lang),
        )
        for seat in by_glory(scored)
    )
    return clipped(" ".join(sentences), 1024)


def resigned_label(lang: Language) -> str:
    # Translators: this and the next few are short notes beside a player's name, and must suit any gender.
    return lang.say_as("note", "resigned")


def decider(board: Board, result: Result, seat: int, lang: Language) -> str:
    """The seat's figure in whatever settled its place, if Glory did not."""
    match result.decided_by[seat]:
        case "resigned":
            return resigned_label(lang)
        case "absent":
            return lang.say_as("note", "absent")
        case "markers":
            return lang.plural("{count} marker", "{count} markers", markers_placed(board, seat))
        case "bands":
            return _deciding_bands(board, seat, lang)
        case "shared":
            return lang.say_as("note", "shared place")
    return ""


def _deciding_bands(board: Board, seat: int, lang: Language) -> str:
    sizes = band_sizes(board, seat)
    if not sizes:
        return lang.say_as("note", "no bands")
    shown = ", ".join(map(str, sizes[:_MOST_BANDS_SHOWN]))
    shown += "…" if len(sizes) > _MOST_BANDS_SHOWN else ""
    return lang.say_as("note", "bands {sizes}", sizes=shown)


def tie_breaks(result: Result, lang: Language) -> list[str]:
    return [lang.show(text) for rule, text in _TIE_BREAKS.items() if rule in result.decided_by]


def _ending(board: Board, lang: Language) -> str:
    if len(board.resigned) == board.setup.seats - 1:
        return lang.say("The game ends by resignation.")
    return lang.say("The game ends with the scoring of Age {age}.", age=numeral(board.age))


def standings_text(board: Board, result: Result, names: Sequence[Name], lang: Language) -> str:
    lines = [winner_heading(result, names, lang)]
    for seat in by_place(result):
        score = lang.say("{player}: {glory} Glory", player=bold(names, seat), glory=result.scores[seat])
        line, note = f"{place_label(result.places[seat], lang)} {score}", decider(board, result, seat, lang)
        lines.append(f"{line} ({note})" if note else line)
    return "\n".join(lines + [f"-# {text}" for text in tie_breaks(result, lang) or [_ending(board, lang)]])


def standings_alt(result: Result, names: Sequence[Name], lang: Language) -> str:
    places = (
        lang.say(
            "{place} {player} with {glory} Glory",
            place=lang.ordinal(result.places[seat]),
            player=alt_name(names, seat),
            glory=result.scores[seat],
        )
        for seat in by_place(result)
    )
    return " ".join(
        [lang.say("Final standings: {places}.", places=lang.listed(places)), *tie_breaks(result, lang)]
    )
