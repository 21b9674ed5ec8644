"""What came of an action, or would, for the player who takes it. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from engine.ethos.rules import events as saw
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Location, View
from engine.game import Event
from render.ethos.text.wording import VITALITY
from render.ethos.text.wounds import Wounds, wounds_in
from render.markdown import copies, counted, length, listed

_MARKS = {
    "heal": "heals {}",
    "burn": "gets Burn {}",
    "empower": "gains {} Vigor",
    "shield": "gets Shield {}",
    "recharge": "regains {} Verve",
    "stun": "is Stunned",
    "rally": "rallies",
    "grow": "grows",
}
WHOLE = 4000  # characters: as good as no limit


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def outcome_text(events: Sequence[Event], seat: int | None, limit: int = WHOLE) -> str:
    """What became of each card and of the player. Empty if nothing did.

    Past the limit, the least important parts give way to a count of them. The first always stays.
    """
    fates = _fates(events, seat)
    parts = [*fates[:1], *_stakes(events, seat), *fates[1:], *_asides(events, seat)]
    text = "; ".join(parts)
    for kept in range(len(parts) - 1, 0, -1):
        if length(text) < limit:
            break
        text = "; ".join([*parts[:kept], counted(len(parts) - kept, "more effect")])
    return f"{capital(text)}." if text else ""


def _fates(events: Sequence[Event], seat: int | None) -> list[str]:
    """Opposing cards first, and those with the same fate together."""
    wounds = wounds_in(events)
    fates = {piece: [_hurt(each)] for piece, each in wounds.items()}
    for event in events:
        match event:
            case saw.Affected(piece, keyword, amount) if not (keyword == "heal" and piece in wounds):
                fates.setdefault(piece, []).append(_MARKS[keyword].format(amount))
            case saw.Moved(units, repelled=True):
                for unit in units:
                    fates.setdefault(unit, []).append("is driven back")
    fates |= {event.piece: [_falls(event, seat)] for event in events if isinstance(event, saw.Destroyed)}
    alike: dict[str, list[str]] = {}
    for piece in sorted(fates, key=lambda piece: piece.owner == seat):
        name = f"your {piece.card}" if piece.owner == seat else piece.card
        alike.setdefault(listed(dict.fromkeys(fates[piece])), []).append(name)
    return [
        f"{names[0]} {fate}" if len(names) == 1 else f"{_stacked(names)}: each {fate}"
        for fate, names in alike.items()
    ]


def _stacked(names: Iterable[str]) -> str:
    return listed(copies(*each) for each in Counter(names).items())


def _hurt(wounds: Wounds) -> str:
    left = f"({VITALITY}{wounds.left} left)"
    if wounds.taken and wounds.healed:
        return f"takes {wounds.taken} and heals {wounds.healed} {left}"
    if wounds.healed:
        return f"heals {wounds.healed} {left}"
    if wounds.taken:
        return f"takes {wounds.taken} {left}"
    if wounds.prevented:
        return f"prevents all {wounds.prevented} damage {left}"
    return f"takes no damage {left}" if wounds.causes else f"has {VITALITY}{wounds.left} left"


def _falls(event: saw.Destroyed, seat: int | None) -> str:
    if not event.points:
        return "falls"
    points = counted(event.points, "point")
    return f"falls (+{points})" if event.by == seat else f"falls ({points} to them)"


def _stakes(events: Sequence[Event], seat: int | None) -> Iterator[str]:
    for event in events:
        match event:
            case saw.Gained(gainer, loot, int()) if gainer == seat:
                yield f"you plunder {amounts_text(loot)}"
            case saw.Gained(_, loot, int(victim)) if victim == seat:
                yield f"they plunder {amounts_text(loot)}"
            case saw.GameEnded():
                yield "the game ends"


def _asides(events: Sequence[Event], seat: int | None) -> Iterator[str]:
    for event in events:
        match event:
            case saw.Gained(gainer, resources, None) if gainer == seat:
                yield f"you gain {amounts_text(resources)}"
            case saw.Levelled(ruler, level) if ruler == seat:
                yield f"you reach Ruler Level {level}"
            case saw.Discovered(_, location):
                yield f"{location} opens"
            case saw.Scrapped(_, card, worn_out):
                yield f"{card} wears out" if worn_out else f"{card} is scrapped"
            case saw.Recalled(owner, card) if owner == seat:
                yield f"{card} returns to your hand"
            case saw.Equipped(unit, card, None):
                yield f"{unit.card} salvages {card}"
    # A unit that is made as the move itself is no consequence of it.
    if summoned := [e.piece.card for e in events[1:] if isinstance(e, saw.Made) and e.piece.owner == seat]:
        yield f"you get {_stacked(summoned)}"


def forecast_text(events: Sequence[Event], seat: int | None, limit: int = WHOLE) -> str:
    clashes = [event for event in events if isinstance(event, saw.Clashed)]
    outcome = outcome_text(events, seat, limit) or "No damage."
    if len(clashes) != 1 or sum(isinstance(event, saw.Attacked) for event in events) > 1:
        return outcome
    explained = f"{outcome} Clash, {clashes[0].attack} against {clashes[0].retaliation}."
    return explained if length(explained) <= limit else outcome


def played_text(events: Sequence[Event], view: View) -> str:
    """A move, for its maker. `view` is from just afterwards."""
    if not events and view.board.phase == "regroup":
        return "Combat is over, and you can build again."
    own = list(takewhile(lambda event: not isinstance(event, saw.TurnEnded), events))
    fought = any(isinstance(event, saw.Damaged | saw.Clashed) for event in own)
    parts = [_deed(own[0]) if own else "", (forecast_text if fought else outcome_text)(own, view.seat, 240)]
    drawn = sum(event.count for event in events if isinstance(event, saw.Drew) and event.seat == view.seat)
    if drawn and view.hand:
        parts.append(f"You drew {listed(view.hand[-drawn:])}.")
    if own and view.board.encounter and not view.deciding:
        parts.append("The defender must now answer.")
    if any(isinstance(event, saw.TurnEnded) and event.seat == view.seat for event in events):
        parts.append("Your turn is over.")
    # The next Rest Phase may already have changed a card that was just hit.
    hit = wounds_in(own)
    if later := [event for event in events[len(own) :] if getattr(event, "piece", None) in hit]:
        parts.append(f"Next Rest Phase: {outcome_text(later, view.seat, 100)}")
    return " ".join(filter(None, parts)) or "You must discard a card to end your turn."


def _deed(event: Event) -> str:
    match event:
        case saw.Kept():
            return "You kept your hand."
        case saw.Mulliganed():
            return "You took a mulligan, and have a new hand."
        case saw.Played(_, card, None, _, saw.Ref() as host):
            return f"You played {card} on {host.card}."
        case saw.Played(_, card, _, _, saw.Ref() as host):
            return f"You played {card} in place of {host.card}."
        case saw.Played(_, card):
            return f"You played {card}."
        case saw.Built(piece):
            return f"You built {piece.card}."
        case saw.Made(piece):
            return f"You made {piece.card}."
        case saw.Equipped(unit, card):
            return f"You bought {card} for {unit.card}."
        case saw.Passed(_, card, unit):
            return f"You passed {card} to {unit.card}."
        case saw.Moved(units, _, to):
            return f"You moved {_stacked(unit.card for unit in units)} to {_place(to, units[0].owner)}."
        case saw.Housed(unit, structure):
            return f"You housed {unit.card} in {structure.card}."
        case saw.Left(unit, structure):
            return f"{unit.card} came out of {structure.card}."
        case saw.Sold(_, card, price):
            return f"You sold {card} for {amounts_text(price)}."
        case saw.Used(unit, ability):
            return f"{unit.card} used {ability}."
        case saw.Attacked(_, target):
            return f"You attacked {target.card}."
        case saw.Retaliated(unit):
            return f"{unit.card} retaliated."
        case saw.Endured(unit):
            return f"{unit.card} did not retaliate."
        case saw.Discarded(_, card):
            return f"You discarded {card}."
    return ""


def _place(location: Location, seat: int) -> str:
    if location in EMPIRE_OF:
        return "your Empire" if EMPIRE_OF[location] == seat else "an opponent's Empire"
    return "the Battleground" if location == BATTLEGROUND else location
