"""What came of an action, or would, for the player who takes it. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from engine.ethos.rules import events as saw
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import View
from engine.game import Event
from render.ethos.text.wording import copies

_FALLS = "falls"
_UNCOUNTED = ("stun", "rally", "grow")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def outcome_text(events: Sequence[Event], seat: int | None) -> str:
    """What became of each card, opposing ones first. Empty if nothing did."""
    lost: Counter[saw.Ref] = Counter()
    fates: dict[saw.Ref, list[str]] = {}
    health: dict[saw.Ref, int] = {}
    news = []
    for event in events:
        match event:
            case saw.Damaged(piece, amount, left) if amount:
                lost[piece], health[piece] = lost[piece] + amount, left
                fates.setdefault(piece, [])
            case saw.Affected(piece, keyword, amount):
                fates.setdefault(piece, []).append(
                    keyword.title() + f" {amount}" * (keyword not in _UNCOUNTED)
                )
            case saw.Destroyed(piece):
                fates[piece] = [_FALLS]
            case saw.Gained(gainer, resources) if gainer == seat and resources:
                news.append(f"you gain {amounts_text(resources)}")
            case saw.Levelled(ruler, level) if ruler == seat:
                news.append(f"you reach Ruler Level {level}")
            case saw.Discovered(_, location):
                news.append(f"{location} opens")
            case saw.GameEnded():
                news.append("the game ends")

    def fate(piece: saw.Ref) -> str:
        hurt = [f"takes {lost[piece]} (❤️{health[piece]} left)"] if lost[piece] else []
        marks = [f"gets {', '.join(dict.fromkeys(fates[piece]))}"] if fates[piece] else []
        told = _FALLS if _FALLS in fates[piece] else " and ".join(hurt + marks)
        return f"{'your ' * (piece.owner == seat)}{piece.card} {told}"

    told = Counter(map(fate, sorted(fates, key=lambda piece: piece.owner == seat)))
    parts = [*(copies(*each) for each in told.items()), *news]
    return f"{capital('; '.join(parts))}." if parts else ""


def forecast_text(events: Sequence[Event], seat: int | None) -> str:
    clashes = [event for event in events if isinstance(event, saw.Clashed)]
    prevented = sum(event.prevented for event in events if isinstance(event, saw.Damaged))
    outcome = outcome_text(events, seat) or (
        f"No damage: {prevented} is prevented." if prevented else "No damage."
    )
    if len(clashes) != 1 or sum(isinstance(event, saw.Attacked) for event in events) > 1:
        return outcome
    return f"{outcome} Clash, {clashes[0].attack} against {clashes[0].retaliation}."


def played_text(events: Sequence[Event], view: View) -> str:
    """A move, for its maker. `view` is from just afterwards."""
    if not events and view.board.phase == "regroup":
        return "Combat is over, and you can build again."
    own = list(takewhile(lambda event: not isinstance(event, saw.TurnEnded), events))
    fought = any(isinstance(event, saw.Damaged | saw.Clashed) for event in own)
    parts = [_deed(own[0]) if own else "", (forecast_text if fought else outcome_text)(own, view.seat)]
    drawn = sum(event.count for event in events if isinstance(event, saw.Drew) and event.seat == view.seat)
    if drawn and view.hand:
        parts.append(f"You drew {', '.join(view.hand[-drawn:])}.")
    if any(isinstance(event, saw.TurnEnded) and event.seat == view.seat for event in events):
        parts.append("That ended your turn.")
    return " ".join(filter(None, parts)) or "Done."


def _deed(event: Event) -> str:
    match event:
        case saw.Played(_, card):
            return f"Played {card}."
        case saw.Built(piece) | saw.Made(piece):
            return f"{type(event).__name__} {piece.card}."
        case saw.Equipped(unit, card) | saw.Passed(_, card, unit):
            return f"{unit.card} has {card}."
        case saw.Moved(units):
            return f"Moved {', '.join(copies(*each) for each in Counter(u.card for u in units).items())}."
        case saw.Housed(unit, structure):
            return f"Housed {unit.card} in {structure.card}."
        case saw.Left(unit):
            return f"{unit.card} came out."
        case saw.Sold(_, card, price):
            return f"Sold {card} for {amounts_text(price)}."
        case saw.Used(_, ability):
            return f"Used {ability}."
        case saw.Attacked(_, target):
            return f"Attacked {target.card}."
        case saw.Retaliated() | saw.Endured():
            return f"{type(event).__name__}."
        case saw.Discarded(_, card):
            return f"Discarded {card}."
    return ""
