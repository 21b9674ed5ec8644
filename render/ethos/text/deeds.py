"""What a player did, as the sentence that opens a line of the log."""

from collections.abc import Sequence

from engine.ethos.cards.model import CardSet
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import Ref
from engine.ethos.rules.state import EMPIRES, Location
from engine.ethos.rules.terms import amounts_text
from engine.game import Event
from engine.language import Language
from engine.messages import Message, msg, msg_plural
from engine.players import Name
from render.ethos.text.labels import units_text
from render.ethos.text.naming import Naming, theirs
from render.ethos.text.results import ENDINGS
from render.ethos.text.wording import TYPE_EMOJI, stacked
from render.markdown import plain
from render.players import bold

# By whether it used an ability, and whether its toll follows.
_ATTACKS = {
    (False, False): msg_plural("{cards} attacked {target}.", "{cards} attacked {target}.", 0),
    (False, True): msg_plural("{cards} attacked {target}: {toll}.", "{cards} attacked {target}: {toll}.", 0),
    (True, False): msg("{cards} attacked {target} with {ability}."),
    (True, True): msg("{cards} attacked {target} with {ability}: {toll}."),
}


class DeedTeller(Naming):
    def __init__(self, cardset: CardSet, names: Sequence[Name], lang: Language) -> None:
        super().__init__(names, lang)
        self.cardset = cardset

    def cards(self, pieces: Sequence[Ref]) -> str:
        names = stacked(piece.card for piece in pieces)
        return self.lang.listed(names) if len(names) <= 4 else units_text(len(pieces), self.lang)

    def _numbered(self, piece: Ref) -> str:
        """As the board and the menus tell it from its like. A player has only one Emperor."""
        name = plain(piece.card)
        return name if self.cardset.cards[piece.card].type == "emperor" else f"{name} #{piece.id}"

    def _identified(self, pieces: Sequence[Ref]) -> str:
        return self._numbered(pieces[0]) if len(pieces) == 1 else self.cards(pieces)

    def attack(self, event: saw.Attacked, attackers: Sequence[Ref], toll: str) -> str:
        target = self.owned(event.target.owner, self._numbered(event.target))
        sentence = _ATTACKS[bool(event.ability), bool(toll)].given(
            cards=self._actor(*attackers),
            count=len(attackers),
            target=f"{target} {self.where(event.at)}" if event.at else target,
            ability=plain(event.ability or ""),
            toll=toll,
        )
        return f"⚔️ {self.lang.show(sentence)}"

    def endurance(self, event: saw.Endured, toll: str) -> str:
        sentence = msg("{unit} did not retaliate: {toll}.") if toll else msg("{unit} did not retaliate.")
        return self._by_unit("🧱", event.unit, sentence, toll=toll)

    def deed(self, event: Event) -> str:
        """Any but an attack or its endurance. Empty for bookkeeping."""
        by, by_unit = self._by_player, self._by_unit
        match event:
            case saw.Kept(seat):
                return by("✋", seat, msg("{player} kept their hand."))
            case saw.Mulliganed(seat):
                return by("🔄", seat, msg("{player} took a mulligan."))
            case saw.Discarded(seat, card):
                return by("🗑️", seat, msg("{player} discarded {card}."), card=plain(card))
            case saw.Played(seat, card):
                return by(self._emoji(card), seat, self._played(event), card=plain(card))
            case saw.Built(piece):
                return by("🏛️", piece.owner, self._built(event), card=plain(piece.card))
            case saw.Made(piece, at):
                where = self._away(piece.owner, at)
                sentence = msg("{player} made {card} {where}.") if where else msg("{player} made {card}.")
                return by("🪖", piece.owner, sentence, card=plain(piece.card), where=where)
            case saw.Equipped(unit, card):
                sentence = msg(
                    "{player} bought {card} for {unit}.", card=plain(card), unit=self._numbered(unit)
                )
                return by(self._emoji(card), unit.owner, sentence)
            case saw.Moved(units, _, to):
                home = to == EMPIRES[units[0].owner]
                sentence = (
                    msg("{player} moved {cards} home.") if home else msg("{player} moved {cards} {whither}.")
                )
                cards = self._identified(units)
                return by("👣", units[0].owner, sentence, cards=cards, whither=self.whither(to))
            case saw.Housed(unit, home_card):
                sentence = msg("{player} housed {unit} in {structure}.")
                return by(
                    "🚪", unit.owner, sentence, unit=self._numbered(unit), structure=plain(home_card.card)
                )
            case saw.Left(unit, structure):
                return by_unit(
                    "🚪", unit, msg("{unit} came out of {structure}."), structure=plain(structure.card)
                )
            case saw.Passed(unit, card, to):
                sentence = msg(
                    "{unit} passed {card} to {target}.", card=plain(card), target=self._numbered(to)
                )
                return by_unit("🤝", unit, sentence)
            case saw.Sold(unit, card, price):
                sentence = msg("{player} sold {card} for {resources}.", card=plain(card))
                return by("💰", unit.owner, sentence, resources=plain(amounts_text(price, self.lang)))
            case saw.Used(unit, ability, target) if target and target != unit:
                sentence = msg("{unit} used {ability} on {target}.", target=self._numbered(target))
                return by_unit("✨", unit, sentence, ability=plain(ability))
            case saw.Used(unit, ability):
                return by_unit("✨", unit, msg("{unit} used {ability}."), ability=plain(ability))
            case saw.Retaliated(unit, _, str(ability)):
                return by_unit("↪️", unit, msg("{unit} retaliated with {ability}."), ability=plain(ability))
            case saw.Retaliated(unit):
                return by_unit("↪️", unit, msg("{unit} retaliated."))
            case saw.Levelled(seat, level):
                return by("👑", seat, msg("{player} reached Ruler Level {level}.", level=level))
            case saw.Defeated(seat):
                return by("💀", seat, msg("{player} is defeated."))
            case saw.GameEnded(ending):
                return f"🏁 {self.lang.show(ENDINGS[ending])}"
        return ""

    def _played(self, event: saw.Played) -> Message:
        if (on := event.on) is None:
            where = self._away(event.seat, event.at)
            return (
                msg("{player} played {card} {where}.", where=where)
                if where
                else msg("{player} played {card}.")
            )
        if event.piece:
            return msg("{player} played {card} in place of {unit}.", unit=self._numbered(on))
        host = self._numbered(on)
        target = host if on.owner == event.seat else self.owned(on.owner, host)
        return msg("{player} played {card} on {target}.", target=target)

    def _built(self, event: saw.Built) -> Message:
        where = self._away(event.piece.owner, event.at)
        if event.razed is None:
            return (
                msg("{player} built {card} {where}.", where=where) if where else msg("{player} built {card}.")
            )
        if where:
            return msg(
                "{player} built {card} {where}, razing {structure}.",
                where=where,
                structure=plain(event.razed.card),
            )
        return msg("{player} built {card}, razing {structure}.", structure=plain(event.razed.card))

    def _by_player(self, emoji: str, seat: int, sentence: Message, **arguments: str) -> str:
        return f"{emoji} {self.lang.show(sentence.given(player=bold(self.names, seat), **arguments))}"

    def _by_unit(self, emoji: str, unit: Ref, sentence: Message, **arguments: str) -> str:
        return f"{emoji} {self.lang.show(sentence.given(unit=self._actor(unit), **arguments))}"

    def _actor(self, *units: Ref) -> str:
        return theirs(bold(self.names, units[0].owner), self._identified(units), self.lang)

    def _away(self, seat: int, at: Location | None) -> str:
        """Empty at home, which goes without saying."""
        return "" if at is None or at == EMPIRES[seat] else self.where(at)

    def _emoji(self, card: str) -> str:
        return TYPE_EMOJI[self.cardset.cards[card].type]
