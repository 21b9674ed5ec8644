"""A seating's fairness report."""

from club.leagues.seating.fairness import Fairness
from engine.language import Language
from engine.messages import msg


def fairness_lines(report: Fairness, spread: bool, lang: Language) -> list[str]:
    """Plain text. `spread` if the seating took more repeats to share them among more pairs."""
    # Translators: how many tables are of one size, as in "Tables: 3 of 4 players and 1 of 3 players."
    sizes = [
        lang.say("{tables} of {size} players", tables=count, size=size)
        for size, count in report.tables.items()
    ]
    lines = [
        lang.say("Tables: {sizes}.", sizes=lang.listed(sizes)) if sizes else lang.say("Tables: none."),
        _repeats(report, spread, lang),
    ]
    if report.odd_tables[1]:
        lines.append(
            lang.say(
                "Tables that are not of {size}: {each}.",
                size=report.size,
                each=_each(report.odd_tables, lang),
            )
        )
        if report.odd_tables[1] - report.odd_tables[0] > 1:
            lines[-1] += " " + lang.say("They are not shared evenly, as avoiding repeats comes first.")
    if report.byes[1]:
        lines.append(lang.say("Byes: {each}.", each=_each(report.byes, lang)))
    return [*lines, lang.say("Going first: {each}.", each=_each(report.starts, lang))]


def _repeats(report: Fairness, spread: bool, lang: Language) -> str:
    if not report.repeats:
        return lang.say("Repeat meetings: none. Nobody meets twice.")
    if report.repeats == report.unavoidable:
        claim = msg("Repeat meetings: {repeats}, the fewest possible.")
    elif spread:
        claim = msg("Repeat meetings: {repeats}, spread over more pairs rather than kept to the fewest.")
    elif report.unavoidable:
        claim = msg(
            "Repeat meetings: {repeats}, the fewest found (no seating has under {least}).",
            least=report.unavoidable,
        )
    else:
        claim = msg("Repeat meetings: {repeats}, the fewest found.")
    if report.most_meetings == 2:
        most = lang.say("No pair meets more than twice.")
    else:
        most = lang.say("No pair meets more than {times} times.", times=report.most_meetings)
    return f"{lang.show(claim.given(repeats=report.repeats))} {most}"


def _each(spread: tuple[int, int], lang: Language) -> str:
    least, most = spread
    if least == most:
        # Translators: for each player, as in "Byes: 1 each."
        return lang.say("{number} each", number=least)
    return lang.say("{least} to {most} each", least=least, most=most)
