"""A seating's fairness report."""

from club.leagues.seating.fairness import Fairness
from render.markdown import listed


def fairness_lines(report: Fairness, spread: bool = False) -> list[str]:
    """Plain text. `spread` if the seating took more repeats to share them among more pairs."""
    sizes = listed(f"{count} of {size} players" for size, count in report.tables.items())
    lines = [f"Tables: {sizes or 'none'}.", f"Repeat meetings: {_repeats(report, spread)}"]
    if report.odd_tables[1]:
        lines.append(f"Tables that are not of {report.size}: {_each(report.odd_tables)}.")
        if report.odd_tables[1] - report.odd_tables[0] > 1:
            lines[-1] += " They are not shared evenly, as avoiding repeats comes first."
    if report.byes[1]:
        lines.append(f"Byes: {_each(report.byes)}.")
    return [*lines, f"Going first: {_each(report.starts)}."]


def _repeats(report: Fairness, spread: bool) -> str:
    if not report.repeats:
        return "none. Nobody meets twice."
    if report.repeats == report.unavoidable:
        claim = "the fewest possible"
    elif spread:
        claim = "spread over more pairs rather than kept to the fewest"
    else:
        claim = "the fewest found" + (
            f" (no seating has under {report.unavoidable})" * bool(report.unavoidable)
        )
    most = "twice" if report.most_meetings == 2 else f"{report.most_meetings} times"
    return f"{report.repeats}, {claim}. No pair meets more than {most}."


def _each(spread: tuple[int, int]) -> str:
    least, most = spread
    return f"{least} each" if least == most else f"{least} to {most} each"
