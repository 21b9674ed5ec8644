"""A move's events as lines for the log: what was done, then all that came of it, in one line."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from engine.ethos.cards.model import CardSet
from engine.ethos.rules import events as saw
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.events import Ref
from engine.ethos.rules.state import EMPIRES, Location
from engine.game import Event
from engine.players import Name
from render.ethos.text.results import ENDINGS
from render.ethos.text.wording import TYPE_EMOJI, VITALITY, place_name, stacked, within
from render.ethos.text.wounds import Wounds, marks_merged, wounds_in
from render.markdown import counted, listed, plain
from render.players import bold, called

_HEADLINES = (saw.Levelled, saw.Defeated, saw.GameEnded)
_AFFECTED = {
    "heal": "healed {}",
    "burn": "caught Burn {}",
    "empower": "gained {} Vigor",
    "shield": "gained Shield {}",
    "recharge": "regained {} Verve",
    "stun": "got Stunned",
    "rally": "rallied",
    "grow": "grew",
}


def lines(events: Sequence[Event], cardset: CardSet, names: Sequence[Name]) -> list[str]:
    told = (_Teller(cardset, names).line(scene) for scene in _scenes(events))
    return [line for line in told if line]


def _scenes(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Each scene is an event and what came of it."""
    scene: list[Event] = []
    headlines: list[list[Event]] = []
    for event in events:
        if isinstance(event, saw.TurnBegan | saw.Built) and scene:
            if isinstance(event, saw.Built) and event.razed:  # the razing came first
                scene.insert(0, event)
                continue
            yield from (scene, *headlines)
            scene, headlines = [], []
        if isinstance(event, _HEADLINES):
            headlines.append([event])
        else:
            scene.append(event)
    yield from filter(None, (scene, *headlines))


class _Teller:
    def __init__(self, cardset: CardSet, names: Sequence[Name]) -> None:
        self.cardset, self.names = cardset, names

    def line(self, scene: list[Event]) -> str:
        first, *rest = marks_merged(scene)
        wounds = wounds_in(scene)
        # A card's healing is told with its wounds.
        rest = [event for event in rest if not (_is_healing(event) and event.piece in wounds)]
        if isinstance(first, saw.TurnBegan):
            # Income, growth and recovery come every turn, and the board shows them.
            news = self._outcomes([event for event in rest if not _is_routine(event)], wounds)
            return within([f"🌅 {self._who(first.seat)}'s Rest Phase:", *news], 900, " ") if news else ""
        deed = self._deed(first, rest)
        if not deed:
            return within(self._outcomes([first, *rest], wounds), 900, " ")
        rest = [event for event in rest if not self._goes_without_saying(first, event)]
        if isinstance(first, saw.Attacked | saw.Endured):
            target = first.target if isinstance(first, saw.Attacked) else first.unit
            on_target = [event for event in rest if getattr(event, "piece", None) == target]
            rest = [event for event in rest if event not in on_target]
            deed = f"{deed[:-1]}: {_toll(on_target, wounds.get(target), self.names)}." if on_target else deed
        return within([deed, *self._outcomes(rest, wounds, _fighters(scene))], 900, " ")

    def _goes_without_saying(self, deed: Event, event: Event) -> bool:
        match deed, event:
            case saw.Played(card=card), saw.Gained():
                return self.cardset.cards[card].type == "resource"
            case saw.Built(razed=razed), saw.Destroyed(piece):
                return piece == razed
            case (saw.Sold(), saw.Gained()) | (saw.Attacked(), saw.Attacked()):
                return True
            case saw.Attacked() | saw.Retaliated() | saw.Endured(), saw.Affected(keyword=keyword):
                return keyword in ("heal", "recharge")  # Reap and Drain would double a battle's log
        return False

    def _who(self, seat: int) -> str:
        return bold(self.names, seat)

    def _whose(self, piece: Ref) -> str:
        return f"{called(self.names, piece.owner)}'s {plain(piece.card)}"

    def _where(self, seat: int, at: Location | None) -> str:
        return "" if at in (None, EMPIRES[seat]) else f" in {place_name(at or '', self.names)}"

    def _emoji(self, card: str) -> str:
        return TYPE_EMOJI[self.cardset.cards[card].type]

    def _deed(self, event: Event, rest: list[Event]) -> str:
        """Empty for bookkeeping."""
        who = self._who
        match event:
            case saw.Kept(seat):
                return f"✋ {who(seat)} kept their hand."
            case saw.Mulliganed(seat):
                return f"🔄 {who(seat)} took a mulligan."
            case saw.Discarded(seat, card):
                return f"🗑️ {who(seat)} discarded {plain(card)}."
            case saw.Played(seat, card, piece, at, on):
                host = "" if on is None else plain(on.card) if on.owner == seat else self._whose(on)
                how = f" {'in place of' if piece else 'on'} {host}" if host else self._where(seat, at)
                return f"{self._emoji(card)} {who(seat)} played {plain(card)}{how}."
            case saw.Built(piece, at, razed):
                how = self._where(piece.owner, at) + (f", razing {plain(razed.card)}" if razed else "")
                return f"🏛️ {who(piece.owner)} built {plain(piece.card)}{how}."
            case saw.Made(piece, at):
                return f"🪖 {who(piece.owner)} made {plain(piece.card)}{self._where(piece.owner, at)}."
            case saw.Equipped(unit, card):
                return f"{self._emoji(card)} {who(unit.owner)} bought {plain(card)} for {plain(unit.card)}."
            case saw.Moved(units, _, to):
                seat = units[0].owner
                goal = "home" if to == EMPIRES[seat] else f"to {place_name(to, self.names)}"
                return f"👣 {who(seat)} moved {_cards(units)} {goal}."
            case saw.Housed(unit, structure):
                return f"🚪 {who(unit.owner)} housed {plain(unit.card)} in {plain(structure.card)}."
            case saw.Left(unit, structure):
                return f"🚪 {who(unit.owner)}'s {plain(unit.card)} left {plain(structure.card)}."
            case saw.Passed(unit, card, to):
                return f"🤝 {who(unit.owner)}'s {plain(unit.card)} passed {plain(card)} to {plain(to.card)}."
            case saw.Sold(unit, card, price):
                return f"💰 {who(unit.owner)} sold {plain(card)} for {plain(amounts_text(price))}."
            case saw.Used(unit, ability, target):
                how = f" on {plain(target.card)}" if target and target != unit else ""
                return f"✨ {who(unit.owner)}'s {plain(unit.card)} used {plain(ability)}{how}."
            case saw.Attacked(unit, target, ability):
                units = (unit, *(each.unit for each in rest if isinstance(each, saw.Attacked)))
                how = f" with {plain(ability)}" if ability else ""
                return f"⚔️ {who(unit.owner)}'s {_cards(units)} attacked {self._whose(target)}{how}."
            case saw.Retaliated(unit, _, ability):
                how = f" with {plain(ability)}" if ability else ""
                return f"↪️ {who(unit.owner)}'s {plain(unit.card)} retaliated{how}."
            case saw.Endured(unit):
                return f"🧱 {who(unit.owner)}'s {plain(unit.card)} did not retaliate."
            case saw.Levelled(seat, level):
                return f"👑 {who(seat)} reached Ruler Level {level}."
            case saw.Defeated(seat):
                return f"💀 {who(seat)} is defeated."
            case saw.GameEnded(ending):
                return f"🏁 {ENDINGS[ending]}"
        return ""

    def _outcomes(
        self, events: Sequence[Event], wounds: dict[Ref, Wounds], involved: Sequence[Ref] = ()
    ) -> list[str]:
        """Sentences in order, with one for all the blows that a card took."""
        said: dict[object, str] = {}
        alike: dict[str, list[Ref]] = {}

        def name(piece: Ref) -> str:
            twin = any(other.card == piece.card and other.owner != piece.owner for other in involved)
            return self._whose(piece) if twin else plain(piece.card)

        def together(predicate: str, *pieces: Ref) -> None:
            alike.setdefault(predicate, []).extend(pieces)
            said[predicate] = f"{_cards(alike[predicate])} {predicate}."

        for at, event in enumerate(events):
            match event:
                case saw.Damaged(piece, amount) if _only_blasted(wounds[piece]):
                    if amount:
                        together(f"took {amount} from Blast", piece)
                case saw.Recounted(piece) if _only_blasted(wounds[piece]):
                    pass
                case saw.Damaged(piece) | saw.Recounted(piece):
                    said[piece] = f"{name(piece)} {_hurt(wounds[piece])}."
                case saw.Destroyed(piece):
                    said.pop(piece, None)
                    said[piece] = f"💥 {name(piece)} fell{_score(event, self.names)}."
                case saw.Affected(piece):
                    together(_affected(event), piece)
                case saw.Made(piece):
                    together("appeared", piece)
                case saw.Left(unit):
                    together("came out", unit)
                case saw.Attacked(unit):  # an assault goes on after an answer
                    together("attacked next", unit)
                case saw.Moved(units, _, to):
                    together(f"fell back to {place_name(to, self.names)}", *units)
                case _:
                    said[at] = self._aside(event)
        return [sentence for sentence in said.values() if sentence]

    def _aside(self, event: Event) -> str:
        match event:
            case saw.Clashed(_, _, attack, retaliation):
                return f"Clash, {attack} against {retaliation}."
            case saw.Gained(seat, resources, plundered):
                verb = "gained" if plundered is None else "plundered"
                return f"{called(self.names, seat)} {verb} {plain(amounts_text(resources))}."
            case saw.Drew(seat, count) if count > 1:
                return f"{called(self.names, seat)} drew {count}."
            case saw.Equipped(unit, card):
                return f"{plain(unit.card)} salvaged {plain(card)}."
            case saw.Scrapped(_, card, worn_out):
                return f"{plain(card)} wore out." if worn_out else f"The old {plain(card)} was scrapped."
            case saw.Recalled(seat, card):
                return f"{called(self.names, seat)} recalled {plain(card)}."
            case saw.Discovered(_, location):
                return f"🧭 {plain(location)} is now open."
        return ""


def _is_healing(event: Event) -> TypeGuard[saw.Affected]:
    return isinstance(event, saw.Affected) and event.keyword == "heal"


def _only_blasted(wounds: Wounds) -> bool:
    return wounds.causes == {"blast"} and not wounds.healed


def _is_routine(event: Event) -> bool:
    return isinstance(event, saw.Affected) or (isinstance(event, saw.Gained) and event.plundered is None)


def _fighters(scene: Sequence[Event]) -> list[Ref]:
    blows = (event for event in scene if isinstance(event, saw.Attacked | saw.Retaliated))
    return [side for blow in blows for side in (blow.unit, blow.target)]


def _cards(pieces: Sequence[Ref]) -> str:
    names = stacked(piece.card for piece in pieces)
    return listed(names) if len(names) <= 4 else counted(len(pieces), "unit")


def _toll(events: Sequence[Event], wounds: Wounds | None, names: Sequence[Name]) -> str:
    """What an attack did to its target."""
    for event in events:
        if isinstance(event, saw.Destroyed):
            return f"💥 destroyed{_score(event, names)}"
    marks = [_affected(event) for event in events if isinstance(event, saw.Affected)]
    return f"it {listed(dict.fromkeys([_hurt(wounds), *marks] if wounds else marks))}"


def _score(event: saw.Destroyed, names: Sequence[Name]) -> str:
    if event.by is None or not event.points:
        return ""
    return f" (+{counted(event.points, 'point')} to {called(names, event.by)})"


def _affected(event: saw.Affected) -> str:
    return _AFFECTED[event.keyword].format(event.amount)


def _hurt(wounds: Wounds) -> str:
    left = f"{VITALITY}{wounds.left} left"
    if not wounds.taken:
        if wounds.healed:
            return f"healed {wounds.healed} ({left})"
        if not wounds.causes:
            return f"has {left}"
        return f"prevented all {wounds.prevented}" if wounds.prevented else "was unhurt"
    cause = next(iter(wounds.causes)) if len(wounds.causes) == 1 else None
    deeds = [f"took {wounds.taken} from {cause.title()}" if cause else f"took {wounds.taken}"]
    if wounds.healed:
        deeds.append(f"healed {wounds.healed}")
    return (
        f"{listed(deeds)} ({wounds.prevented} prevented, {left})"
        if wounds.prevented
        else f"{listed(deeds)} ({left})"
    )
