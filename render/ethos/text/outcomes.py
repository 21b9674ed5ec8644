"""What came of an action, or would, for the player who takes it. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from engine.ethos.rules import events as saw
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Location, View
from engine.game import Event
from render.ethos.text.wording import VITALITY
from render.ethos.text.wounds import Wounds, marks_merged, wounds_in
from render.markdown import copies, counted, length, listed

# As foreseen, and as it happened.
_PHRASES = {
    "heal": ("heals {amount}", "healed {amount}"),
    "burn": ("gets Burn {amount}", "got Burn {amount}"),
    "empower": ("gains {amount} Vigor", "gained {amount} Vigor"),
    "shield": ("gets Shield {amount}", "got Shield {amount}"),
    "recharge": ("regains {amount} Verve", "regained {amount} Verve"),
    "stun": ("is Stunned", "was Stunned"),
    "rally": ("rallies", "rallied"),
    "grow": ("grows", "grew"),
    "repelled": ("is driven back", "was driven back"),
    "hit and healed": (
        "takes {taken} and heals {healed} ({left} left)",
        "took {taken} and healed {healed} ({left} left)",
    ),
    "healed": ("heals {healed} ({left} left)", "healed {healed} ({left} left)"),
    "hit": ("takes {taken} ({left} left)", "took {taken} ({left} left)"),
    "prevented": (
        "prevents all {prevented} damage ({left} left)",
        "prevented all {prevented} damage ({left} left)",
    ),
    "unhurt": ("takes no damage ({left} left)", "took no damage ({left} left)"),
    "recounted": ("has {left} left", "had {left} left"),
    "fell": ("falls", "fell"),
    "fell to you": ("falls (+{points} to you)", "fell (+{points} to you)"),
    "fell to them": ("falls ({points} to them)", "fell ({points} to them)"),
    "you plunder": ("you plunder {loot}", "you plundered {loot}"),
    "they plunder": ("they plunder {loot}", "they plundered {loot}"),
    "ended": ("the game ends", "the game ended"),
    "gained": ("you gain {resources}", "you gained {resources}"),
    "levelled": ("you reach Ruler Level {level}", "you reached Ruler Level {level}"),
    "opened": ("{location} opens", "{location} opened"),
    "worn out": ("{card} wears out", "{card} wore out"),
    "scrapped": ("the old {card} is scrapped", "the old {card} was scrapped"),
    "recalled": ("{card} returns to your hand", "{card} returned to your hand"),
    "salvaged": ("{unit} salvages {card}", "{unit} salvaged {card}"),
    "summoned": ("you get {units}", "you got {units}"),
}
WHOLE = 4000  # characters: as good as no limit


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _say(phrase: str, past: bool, **arguments: object) -> str:
    return _PHRASES[phrase][past].format(**arguments)


def outcome_text(events: Sequence[Event], seat: int | None, limit: int = WHOLE, past: bool = False) -> str:
    """What becomes of each card and of the player. Empty if nothing does.

    Past the limit, the least important parts give way to a count of them. The first always stays.
    """
    fates = _fates(events, seat, past)
    parts = [*fates[:1], *_stakes(events, seat, past), *fates[1:], *_asides(events, seat, past)]
    text = "; ".join(parts)
    for kept in range(len(parts) - 1, 0, -1):
        if length(text) < limit:
            break
        text = "; ".join([*parts[:kept], counted(len(parts) - kept, "more effect")])
    return f"{capital(text)}." if text else ""


def _fates(events: Sequence[Event], seat: int | None, past: bool) -> list[str]:
    """Opposing cards first, and those with the same fate together."""
    wounds = wounds_in(events)
    fates = {piece: [_hurt(each, past)] for piece, each in wounds.items()}
    for event in marks_merged(events):
        match event:
            case saw.Affected(piece, keyword, amount) if not (keyword == "heal" and piece in wounds):
                fates.setdefault(piece, []).append(_say(keyword, past, amount=amount))
            case saw.Moved(units, repelled=True):
                for unit in units:
                    fates.setdefault(unit, []).append(_say("repelled", past))
    fates |= {e.piece: [_falls(e, seat, past)] for e in events if isinstance(e, saw.Destroyed)}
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


def _hurt(wounds: Wounds, past: bool) -> str:
    if wounds.healed:
        phrase = "hit and healed" if wounds.taken else "healed"
    elif wounds.taken or wounds.prevented:
        phrase = "hit" if wounds.taken else "prevented"
    else:
        phrase = "unhurt" if wounds.causes else "recounted"
    left = f"{VITALITY}{wounds.left}"
    return _say(phrase, past, taken=wounds.taken, healed=wounds.healed, prevented=wounds.prevented, left=left)


def _falls(event: saw.Destroyed, seat: int | None, past: bool) -> str:
    phrase = "fell" if not event.points else "fell to you" if event.by == seat else "fell to them"
    return _say(phrase, past, points=counted(event.points, "point"))


def _stakes(events: Sequence[Event], seat: int | None, past: bool) -> Iterator[str]:
    for event in events:
        match event:
            case saw.Gained(gainer, loot, int()) if gainer == seat:
                yield _say("you plunder", past, loot=amounts_text(loot))
            case saw.Gained(_, loot, int(victim)) if victim == seat:
                yield _say("they plunder", past, loot=amounts_text(loot))
            case saw.GameEnded():
                yield _say("ended", past)


def _asides(events: Sequence[Event], seat: int | None, past: bool) -> Iterator[str]:
    for event in events:
        match event:
            case saw.Gained(gainer, resources, None) if gainer == seat:
                yield _say("gained", past, resources=amounts_text(resources))
            case saw.Levelled(ruler, level) if ruler == seat:
                yield _say("levelled", past, level=level)
            case saw.Discovered(_, location):
                yield _say("opened", past, location=location)
            case saw.Scrapped(_, card, worn_out):
                yield _say("worn out" if worn_out else "scrapped", past, card=card)
            case saw.Recalled(owner, card) if owner == seat:
                yield _say("recalled", past, card=card)
            case saw.Equipped(unit, card, None):
                yield _say("salvaged", past, unit=unit.card, card=card)
    # A unit that is made as the move itself is no consequence of it.
    if summoned := [e.piece.card for e in events[1:] if isinstance(e, saw.Made) and e.piece.owner == seat]:
        yield _say("summoned", past, units=_stacked(summoned))


def forecast_text(events: Sequence[Event], seat: int | None, limit: int = WHOLE, past: bool = False) -> str:
    clashes = [event for event in events if isinstance(event, saw.Clashed)]
    outcome = outcome_text(events, seat, limit, past) or "No damage."
    if len(clashes) != 1 or sum(isinstance(event, saw.Attacked) for event in events) > 1:
        return outcome
    explained = f"{outcome} Clash, {clashes[0].attack} against {clashes[0].retaliation}."
    return explained if length(explained) <= limit else outcome


def played_text(events: Sequence[Event], view: View) -> str:
    """A move, for its maker. It stays on their panel as play goes on, so it tells only of the past.

    `view` is from just afterwards.
    """
    if not events and view.board.phase == "regroup" and view.board.step == "turn":
        return "You stopped attacking."
    own = list(takewhile(lambda event: not isinstance(event, saw.TurnEnded), events))
    fought = any(isinstance(event, saw.Damaged | saw.Clashed) for event in own)
    told = forecast_text if fought else outcome_text
    parts = [_deed(own[0]) if own else "", told(own, view.seat, 240, past=True)]
    if any(isinstance(event, saw.TurnEnded) and event.seat == view.seat for event in events):
        parts.append("Your turn ended.")
    drawn = sum(event.count for event in events if isinstance(event, saw.Drew) and event.seat == view.seat)
    if drawn and view.hand:
        parts.append(f"You drew {listed(view.hand[-drawn:])}.")
    # The next Rest Phase is part of this move, so the panel's news will not have it.
    noted = {*wounds_in(own), *(event.piece for event in events if isinstance(event, saw.Destroyed))}
    if later := [event for event in events[len(own) :] if getattr(event, "piece", None) in noted]:
        parts.append(f"In the Rest Phase that followed: {outcome_text(later, view.seat, 100, past=True)}")
    return " ".join(filter(None, parts)) or "You chose to end your turn."


def _deed(event: Event) -> str:
    match event:
        case saw.Kept():
            return "You kept your hand."
        case saw.Mulliganed():
            return "You took a mulligan."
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
