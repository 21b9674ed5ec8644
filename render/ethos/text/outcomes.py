"""What came of an action, or would, for the player who takes it. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from engine.ethos.rules import events as saw
from engine.ethos.rules.state import EMPIRE_OF, Location, View
from engine.ethos.rules.terms import amounts, whither
from engine.game import Event
from engine.language import Language
from engine.messages import Message, msg, msg_plural
from render.ethos.text import fates
from render.ethos.text.cards import level_rules
from render.ethos.text.naming import yours
from render.ethos.text.wounds import marks_merged, wounds_in
from render.markdown import clipped, copies, length

# As foreseen, and as it happened.
_NEWS = {
    "you plunder": (msg("You plunder {resources}."), msg("You plundered {resources}.")),
    # Translators: "they" is one opponent.
    "they plunder": (msg("They plunder {resources}."), msg("They plundered {resources}.")),
    "ended": (msg("The game ends."), msg("The game ended.")),
    "gained": (msg("You gain {resources}."), msg("You gained {resources}.")),
    "levelled": (msg("You reach Ruler Level {level}."), msg("You reached Ruler Level {level}.")),
    "opened": (msg("{site} opens."), msg("{site} opened.")),
    "recalled": (msg("{card} returns to your hand."), msg("{card} returned to your hand.")),
    "summoned": (msg("You get {cards}."), msg("You got {cards}.")),
}
WHOLE = 4000  # characters: as good as no limit


def outcome_text(
    events: Sequence[Event], seat: int | None, lang: Language, *, limit: int = WHOLE, past: bool = False
) -> str:
    """What becomes of each card and of the player. Empty if nothing does.

    Past the limit, the least important sentences give way to a count of them. The first always stays.
    """
    cards = _fates(events, seat, past, lang)
    sentences = [*cards[:1], *_stakes(events, seat, past), *cards[1:], *_asides(events, seat, past, lang)]
    parts = [lang.show(sentence) for sentence in sentences]
    text = " ".join(parts)
    for kept in range(len(parts) - 1, 0, -1):
        if length(text) <= limit:
            break
        more = lang.plural("{count} more effect.", "{count} more effects.", len(parts) - kept)
        text = " ".join([*parts[:kept], more])
    return text


def _fates(events: Sequence[Event], seat: int | None, past: bool, lang: Language) -> list[Message | str]:
    """Opposing cards first, and those with the same fate together."""
    wounds = wounds_in(events)
    met = {piece: [fates.wounded(each, past)] for piece, each in wounds.items()}
    for event in marks_merged(events):
        match event:
            case saw.Affected(piece, keyword) if not (keyword == "heal" and piece in wounds):
                met.setdefault(piece, []).append(fates.marked(event, past))
            case saw.Moved(units, repelled=True):
                for unit in units:
                    met.setdefault(unit, []).append(fates.repelled(past))
    met |= {e.piece: [fates.fallen(_score(e, seat), past)] for e in events if isinstance(e, saw.Destroyed)}
    alike: dict[tuple[Message, bool], list[str]] = {}
    for piece in sorted(met, key=lambda piece: piece.owner == seat):
        for fate in dict.fromkeys(met[piece]):
            alike.setdefault((fate, piece.owner == seat), []).append(piece.card)
    return [
        fates.told(
            fate,
            yours(listed_cards(cards, lang), lang) if own else listed_cards(cards, lang),
            len(cards),
            lang,
        )
        for (fate, own), cards in alike.items()
    ]


def listed_cards(names: Iterable[str], lang: Language) -> str:
    return lang.listed(copies(*each) for each in Counter(names).items())


def _score(event: saw.Destroyed, seat: int | None) -> Message | None:
    if not event.points:
        return None
    if event.by == seat:
        return msg_plural("+{count} point to you", "+{count} points to you", event.points)
    # Translators: "them" is one opponent.
    return msg_plural("{count} point to them", "{count} points to them", event.points)


def _stakes(events: Sequence[Event], seat: int | None, past: bool) -> Iterator[Message]:
    for event in events:
        match event:
            case saw.Gained(gainer, loot, int(victim)) if seat in (gainer, victim):
                yield _NEWS["you plunder" if gainer == seat else "they plunder"][past].given(
                    resources=amounts(loot)
                )
            case saw.GameEnded():
                yield _NEWS["ended"][past]


def _asides(events: Sequence[Event], seat: int | None, past: bool, lang: Language) -> Iterator[Message]:
    for event in events:
        match event:
            case saw.Gained(gainer, resources, None) if gainer == seat:
                yield _NEWS["gained"][past].given(resources=amounts(resources))
            case saw.Levelled(ruler, level) if ruler == seat:
                yield _NEWS["levelled"][past].given(level=level)
            case saw.Discovered(_, location):
                yield _NEWS["opened"][past].given(site=location)
            case saw.Scrapped():
                yield fates.scrapped(event, past)
            case saw.Recalled(owner, card) if owner == seat:
                yield _NEWS["recalled"][past].given(card=card)
            case saw.Equipped(seller=None):
                yield fates.salvaged(event, past)
    # A unit that is made as the move itself is no consequence of it.
    if summoned := [e.piece.card for e in events[1:] if isinstance(e, saw.Made) and e.piece.owner == seat]:
        yield _NEWS["summoned"][past].given(cards=listed_cards(summoned, lang))


def forecast_text(
    events: Sequence[Event], seat: int | None, lang: Language, *, limit: int = WHOLE, past: bool = False
) -> str:
    clashes = [event for event in events if isinstance(event, saw.Clashed)]
    outcome = outcome_text(events, seat, lang, limit=limit, past=past) or lang.say("No damage.")
    if len(clashes) != 1 or sum(isinstance(event, saw.Attacked) for event in events) > 1:
        return outcome
    explained = f"{outcome} {fates.clash_text(clashes[0], lang)}"
    return explained if length(explained) <= limit else outcome


def played_text(events: Sequence[Event], view: View, lang: Language) -> str:
    """A move, for its maker. It stays on their panel as play goes on, so it tells only of the past.

    `view` is from just afterwards.
    """
    if not events and view.board.phase == "regroup" and view.board.step == "turn":
        return lang.say("You stopped attacking.")
    own = list(takewhile(lambda event: not isinstance(event, saw.TurnEnded), events))
    fought = any(isinstance(event, saw.Damaged | saw.Clashed) for event in own)
    told = forecast_text if fought else outcome_text
    parts = [_deed(own[0], lang) if own else "", told(own, view.seat, lang, limit=240, past=True)]
    if any(isinstance(event, saw.TurnEnded) and event.seat == view.seat for event in events):
        parts.append(lang.say("Your turn ended."))
    drawn = sum(event.count for event in events if isinstance(event, saw.Drew) and event.seat == view.seat)
    if drawn and view.hand:
        parts.append(lang.say("You drew {cards}.", cards=lang.listed(view.hand[-drawn:])))
    # The next Rest Phase is part of this move, so the panel's news will not have it.
    noted = {*wounds_in(own), *(event.piece for event in events if isinstance(event, saw.Destroyed))}
    later = [event for event in events[len(own) :] if getattr(event, "piece", None) in noted]
    if outcome := outcome_text(later, view.seat, lang, limit=100, past=True):
        parts.append(lang.say("In the Rest Phase that followed: {outcome}", outcome=outcome))
    for event in events:
        if isinstance(event, saw.Weakened) and event.piece.owner == view.seat and event.health:
            parts.append(lang.show(fates.weakened(yours(event.piece.card, lang), event.health)))
    parts.append(_level_reached(own, view, lang))
    return " ".join(filter(None, parts)) or lang.say("You chose to end your turn.")


def _level_reached(events: Sequence[Event], view: View, lang: Language) -> str:
    """The new Ruler Level's card text, since it may change their other cards' numbers."""
    levels = [e.level for e in events if isinstance(e, saw.Levelled) and e.seat == view.seat]
    if not levels or view.seat is None or view.board.ending:
        return ""
    emperor = view.board.ruler(view.seat)
    return "👑 " + clipped(
        level_rules(levels[-1], emperor.levels[levels[-1] - 1], emperor.culture, lang), 200
    )


def _deed(event: Event, lang: Language) -> str:
    match event:
        case saw.Kept():
            return lang.say("You kept your hand.")
        case saw.Mulliganed():
            return lang.say("You took a mulligan.")
        case saw.Played(_, card, None, _, saw.Ref() as host):
            return lang.say("You played {card} on {target}.", card=card, target=host.card)
        case saw.Played(_, card, _, _, saw.Ref() as host):
            return lang.say("You played {card} in place of {unit}.", card=card, unit=host.card)
        case saw.Played(_, card):
            return lang.say("You played {card}.", card=card)
        case saw.Built(piece):
            return lang.say("You built {card}.", card=piece.card)
        case saw.Made(piece):
            return lang.say("You made {card}.", card=piece.card)
        case saw.Equipped(unit, card):
            return lang.say("You bought {card} for {unit}.", card=card, unit=unit.card)
        case saw.Passed(_, card, unit):
            return lang.say("You passed {card} to {unit}.", card=card, unit=unit.card)
        case saw.Moved(units, _, to):
            cards = listed_cards((unit.card for unit in units), lang)
            return lang.say("You moved {cards} {whither}.", cards=cards, whither=_whither(to, units[0].owner))
        case saw.Housed(unit, structure):
            return lang.say("You housed {unit} in {structure}.", unit=unit.card, structure=structure.card)
        case saw.Left(unit, structure):
            return lang.say("{unit} came out of {structure}.", unit=unit.card, structure=structure.card)
        case saw.Sold(_, card, price):
            return lang.say("You sold {card} for {resources}.", card=card, resources=amounts(price))
        case saw.Used(unit, ability):
            return lang.say("{unit} used {ability}.", unit=unit.card, ability=ability)
        case saw.Attacked(_, target):
            return lang.say("You attacked {target}.", target=target.card)
        case saw.Retaliated(unit):
            return lang.say("{unit} retaliated.", unit=unit.card)
        case saw.Endured(unit):
            return lang.say("{unit} did not retaliate.", unit=unit.card)
        case saw.Discarded(_, card):
            return lang.say("You discarded {card}.", card=card)
    return ""


def _whither(location: Location, seat: int) -> Message:
    if location in EMPIRE_OF:
        return msg("to your Empire") if EMPIRE_OF[location] == seat else msg("to an opponent's Empire")
    return whither(location)
