"""A move's events as lines for the log: what was done, then all that came of it, in one line."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from engine.ethos.cards.model import CardSet
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import Ref
from engine.ethos.rules.state import Location
from engine.ethos.rules.terms import amounts_text
from engine.game import Event
from engine.language import Language
from engine.messages import Message, msg_plural
from engine.players import Name
from render.ethos.text import fates
from render.ethos.text.deeds import DeedTeller
from render.ethos.text.wording import within
from render.ethos.text.wounds import Wounds, marks_merged, wounds_in
from render.markdown import plain
from render.players import bold

_HEADLINES = (saw.Levelled, saw.Defeated, saw.GameEnded)
_BLASTED = msg_plural("{cards} took {amount} from Blast.", "{cards} took {amount} from Blast.", 0)
_APPEARED = msg_plural("{cards} appeared.", "{cards} appeared.", 0)
_CAME_OUT = msg_plural("{cards} came out.", "{cards} came out.", 0)
_ATTACKED_NEXT = msg_plural("{cards} attacked next.", "{cards} attacked next.", 0)
_FELL_BACK = msg_plural("{cards} fell back {whither}.", "{cards} fell back {whither}.", 0)


def lines(events: Sequence[Event], cardset: CardSet, names: Sequence[Name], lang: Language) -> list[str]:
    return list(filter(None, map(_Teller(cardset, names, lang).line, _scenes(events))))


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


class _Teller(DeedTeller):
    def line(self, scene: list[Event]) -> str:
        first, *rest = marks_merged(scene)
        wounds = wounds_in(scene)
        # A card's healing is told with its wounds.
        rest = [event for event in rest if not (_is_healing(event) and event.piece in wounds)]
        if isinstance(first, saw.TurnBegan):
            # Income, growth and recovery come every turn, and the board shows them.
            if not (news := self._outcomes([event for event in rest if not _is_routine(event)], wounds)):
                return ""
            heading = self.lang.say("{player}'s Rest Phase:", player=bold(self.names, first.seat))
            return within([f"🌅 {heading}", *news], 900, " ")
        if isinstance(first, saw.Attacked | saw.Endured):
            attackers = [event.unit for event in scene if isinstance(event, saw.Attacked)]
            toll, rest = self._toll(
                first.target if isinstance(first, saw.Attacked) else first.unit, rest, wounds
            )
            deed = (
                self.attack(first, attackers, toll)
                if isinstance(first, saw.Attacked)
                else self.endurance(first, toll)
            )
        elif not (deed := self.deed(first)):
            return within(self._outcomes([first, *rest], wounds), 900, " ")
        rest = [event for event in rest if not self._goes_without_saying(first, event)]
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

    def _toll(self, target: Ref, events: list[Event], wounds: dict[Ref, Wounds]) -> tuple[str, list[Event]]:
        """What an attack did to its target, if that is quickly said, and the events left to tell."""
        on_target = [event for event in events if getattr(event, "piece", None) == target]
        if fall := next((event for event in on_target if isinstance(event, saw.Destroyed)), None):
            score = self._score(fall)
            # Translators: of an attack's target, after a colon.
            toll = "💥 " + self.lang.say("destroyed")
            return f"{toll} ({self.lang.show(score)})" if score else toll, [
                event for event in events if event not in on_target
            ]
        hurt = wounds.get(target)
        if not hurt or not hurt.taken or hurt.healed or hurt.cause:
            return "", events
        # Translators: of an attack's target, after a colon. {amount} is damage.
        toll = self.lang.say("it took {amount} ({left})", amount=hurt.taken, left=fates.remainder(hurt))
        return toll, [event for event in events if event not in on_target or isinstance(event, saw.Affected)]

    def _score(self, event: saw.Destroyed) -> Message | None:
        if event.by is None or not event.points:
            return None
        return msg_plural(
            "+{count} point to {player}",
            "+{count} points to {player}",
            event.points,
            player=self.player(event.by),
        )

    def _outcomes(
        self, events: Sequence[Event], wounds: dict[Ref, Wounds], involved: Sequence[Ref] = ()
    ) -> list[str]:
        """Sentences in order, with one for all the blows that a card took."""
        said: dict[object, str] = {}
        alike: dict[Message, list[Ref]] = {}

        def told(fate: Message, piece: Ref, *others: Ref, at: Location | None = None) -> str:
            twin = any(other.card == piece.card and other.owner != piece.owner for other in involved)
            # The line's opening has numbered the fighters already.
            cards = (self.cards if piece in involved else self._identified)([piece, *others])
            if twin and not others:
                cards = self.owned(piece.owner, cards)
            if at:
                cards = f"{cards} {self.where(at)}"
            return fates.told(fate, cards, 1 + len(others), self.lang)

        def together(fate: Message, *pieces: Ref) -> None:
            alike.setdefault(fate, []).extend(pieces)
            said[fate] = told(fate, *alike[fate])

        for at, event in enumerate(events):
            match event:
                case saw.Damaged(piece, amount) if _only_blasted(wounds[piece]):
                    if amount:
                        together(_BLASTED.given(amount=amount), piece)
                case saw.Recounted(piece) if _only_blasted(wounds[piece]):
                    pass
                case saw.Damaged(piece) | saw.Recounted(piece):
                    said[piece] = told(fates.wounded_in_full(wounds[piece]), piece)
                case saw.Destroyed(piece):
                    said.pop(piece, None)
                    fate = fates.fallen(self._score(event), past=True)
                    said[piece] = f"💥 {told(fate, piece, at=None if involved else event.at)}"
                case saw.Affected(piece):
                    together(fates.marked(event, past=True), piece)
                case saw.Made(piece):
                    together(_APPEARED, piece)
                case saw.Left(unit):
                    together(_CAME_OUT, unit)
                case saw.Attacked(unit):  # an assault goes on after an answer
                    together(_ATTACKED_NEXT, unit)
                case saw.Moved(units, _, to):
                    together(_FELL_BACK.given(whither=self.whither(to)), *units)
                case _:
                    said[at] = self._aside(event)
        return [sentence for sentence in said.values() if sentence]

    def _aside(self, event: Event) -> str:
        lang, player = self.lang, self.player
        match event:
            case saw.Clashed():
                return fates.clash_text(event, lang)
            case saw.Gained(seat, gained, plundered):
                resources = plain(amounts_text(gained, lang))
                if plundered is None:
                    return lang.say("{player} gained {resources}.", player=player(seat), resources=resources)
                return lang.say("{player} plundered {resources}.", player=player(seat), resources=resources)
            case saw.Drew(seat, count) if count > 1:
                # Translators: a number of cards, two or more.
                return lang.say("{player} drew {number}.", player=player(seat), number=count)
            case saw.Equipped():
                return lang.show(fates.salvaged(event, past=True), plain)
            case saw.Scrapped():
                return lang.show(fates.scrapped(event, past=True), plain)
            case saw.Held(seat):
                return "🚩 " + lang.say("{player} held the Battleground, for 1 point.", player=player(seat))
            case saw.Weakened(emperor, health) if health:
                return lang.show(fates.weakened(self.owned(emperor.owner, plain(emperor.card)), health))
            case saw.Recalled(seat, card):
                return lang.say("{player} recalled {card}.", player=player(seat), card=plain(card))
            case saw.Discovered(_, location):
                return "🧭 " + lang.say("{site} is now open.", site=plain(location))
        return ""


def _is_healing(event: Event) -> TypeGuard[saw.Affected]:
    return isinstance(event, saw.Affected) and event.keyword == "heal"


def _only_blasted(wounds: Wounds) -> bool:
    return wounds.cause == "blast" and not wounds.healed


def _is_routine(event: Event) -> bool:
    return isinstance(event, saw.Affected) or (isinstance(event, saw.Gained) and event.plundered is None)


def _fighters(scene: Sequence[Event]) -> list[Ref]:
    blows = (event for event in scene if isinstance(event, saw.Attacked | saw.Retaliated))
    return [side for blow in blows for side in (blow.unit, blow.target)]
