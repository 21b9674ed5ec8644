"""An Age's scoring and the final standings, in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.ethnos.rules.events import AgeScored, Score
from engine.ethnos.rules.scoring import band_sizes, markers_placed
from engine.ethnos.rules.state import Board
from engine.game import Result
from engine.players import Name
from render.ethnos.text.wording import age_name, source_name
from render.markdown import clipped, counted, listed
from render.players import alt_name, bold, by_place, ordinal, place_label, winner_heading

_TIE_BREAKS = {
    "markers": "Tie broken by most markers in the kingdoms.",
    "bands": "Tie broken by the largest bands of the last Age.",
    "shared": "Level on Glory, markers and bands: the place is shared.",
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


def _items(scored: AgeScored, seat: int) -> str:
    won = [f"{source_name(score.source)} {score.glory[seat]}" for score in scored.scores if score.glory[seat]]
    return ", ".join(won) or "nothing"


def age_text(scored: AgeScored, names: Sequence[Name]) -> str:
    scored = with_giants(scored)
    lines = [f"## {age_name(scored.age)} scoring"]
    for seat in by_glory(scored):
        total = f"**{scored.totals[seat]}** Glory (+{gains(scored)[seat]})"
        lines.append(f"{bold(names, seat)}: {total}\n-# {_items(scored, seat)}")
    return "\n".join(lines)


def age_alt(scored: AgeScored, names: Sequence[Name]) -> str:
    scored = with_giants(scored)
    seats = (
        f"{alt_name(names, s)} has {scored.totals[s]}, winning {_items(scored, s)}." for s in by_glory(scored)
    )
    return clipped(f"Glory after {age_name(scored.age)}. {' '.join(seats)}", 1024)


def decider(board: Board, result: Result, seat: int) -> str:
    """The seat's figure in whatever settled its place, if Glory did not."""
    match result.decided_by[seat]:
        case "resigned":
            return "resigned"
        case "absent":
            return "absent"
        case "markers":
            return counted(markers_placed(board, seat), "marker")
        case "bands":
            return _deciding_bands(board, seat)
        case "shared":
            return "shared place"
    return ""


def _deciding_bands(board: Board, seat: int) -> str:
    sizes = band_sizes(board, seat)
    more = "…" * (len(sizes) > _MOST_BANDS_SHOWN)
    return f"bands {', '.join(map(str, sizes[:_MOST_BANDS_SHOWN]))}{more}" if sizes else "no bands"


def tie_breaks(result: Result) -> list[str]:
    return [text for rule, text in _TIE_BREAKS.items() if rule in result.decided_by]


def _ending(board: Board) -> str:
    if len(board.resigned) == board.setup.seats - 1:
        return "The game ends by resignation."
    return f"The game ends with the scoring of {age_name(board.age)}."


def standings_text(board: Board, result: Result, names: Sequence[Name]) -> str:
    lines = [winner_heading(result, names)]
    for seat in by_place(result):
        line = f"{place_label(result.places[seat])} {bold(names, seat)}: {result.scores[seat]} Glory"
        note = decider(board, result, seat)
        lines.append(f"{line} ({note})" if note else line)
    return "\n".join(lines + [f"-# {text}" for text in tie_breaks(result) or [_ending(board)]])


def standings_alt(result: Result, names: Sequence[Name]) -> str:
    places = (
        f"{ordinal(result.places[s])} {alt_name(names, s)} with {result.scores[s]} Glory"
        for s in by_place(result)
    )
    return " ".join([f"Final standings: {listed(places)}.", *tie_breaks(result)])
