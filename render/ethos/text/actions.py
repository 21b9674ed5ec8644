"""What a player's controls call actions, their costs and their outcomes. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.ethos.cards.model import UNITS
from engine.ethos.menu import cost
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import amounts_text, assailants, marchers, named
from engine.ethos.rules.legal import replaced
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, Location, View
from engine.ethos.rules.stats import ability_of, stack
from engine.players import Name
from render.ethos.text.cards import ability_text, card_text
from render.ethos.text.outcomes import WHOLE, capital, forecast_text, outcome_text
from render.ethos.text.wording import item_names, numbers_text, printed_numbers
from render.markdown import clipped, copies, length


@dataclass
class Words:
    """As the view's seat would say things."""

    view: View
    names: Sequence[Name]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.view.seat else f"{clipped(self.names[seat].shown, 16)}'s"

    def place(self, location: Location) -> str:
        if location in EMPIRE_OF:
            return f"{self.whose(EMPIRE_OF[location])} Empire"
        return "the Battleground" if location == BATTLEGROUND else location

    def piece(self, id: int) -> str:
        return named(self.view.board.pieces[id])

    def target(self, id: int) -> str:
        """With its owner, unless that is the viewer or goes without saying."""
        board = self.view.board
        owner = board.pieces[id].owner
        return f"{self.whose(owner)} " * (owner != self.view.seat and board.setup.seats > 2) + self.piece(id)

    def stack(self, id: int) -> str:
        """Its name, its numbers, and how many are like it."""
        board = self.view.board
        piece = board.pieces[id]
        count = len(stack(board, piece))
        return f"{copies(piece.card, count) if count > 1 else named(piece)} {numbers_text(board, piece)}"

    def whereabouts(self, id: int) -> str:
        piece = self.view.board.pieces[id]
        items = f", with {', '.join(item_names(piece.items))}" if piece.items else ""
        return f"{'Housed in' if piece.inside else 'In'} {self.place(piece.at)}{items}"

    def card(self, name: str) -> str:
        card = self.view.cardset.cards[name]
        unit = [capital(card.unit_class or ""), printed_numbers(card)] if card.type in UNITS else []
        return " ".join(filter(None, [*unit, *card_text(card)]))

    def ability(self, unit: int, name: str) -> str:
        """What it does, without its name and cost."""
        ability = ability_of(self.view.board, self.view.board.pieces[unit], name)
        assert ability is not None
        return ability_text(ability).partition("): ")[2]

    def loss(self, action: do.Action) -> str:
        """What the action destroys of the player's own. Empty if nothing."""
        board = self.view.board
        if old := replaced(board, action):
            unit, item = old
            return f"This scraps the {item_names([item])[0]} that {named(unit)} has now."
        match action:
            case do.Build(_, _, int(structure)):
                return f"This destroys your {self.piece(structure)}."
            case do.Play(card, _, int(id)) if self.view.cardset.cards[card].destiny:
                return f"This sends your {self.piece(id)} to the Graveyard, and {card} takes its place."
        return ""

    def price(self, action: do.Action) -> str:
        """In brackets after a space, or nothing if it is free."""
        taken = cost(self.view, action)
        parts = [amounts_text(taken.resources)] * bool(taken.resources)
        parts += [f"{taken.verve} Verve"] * bool(taken.verve) + ["the scroll"] * bool(taken.scroll)
        parts += ["Ultimate"] * (taken.use == "ultimate")
        return f" ({', '.join(parts)})" if parts else ""

    def label(self, action: do.Action) -> str:
        """The whole action, with its cost ahead of any detail that a phone may cut off."""
        price, piece, place = self.price(action), self.piece, self.place
        match action:
            case do.Play(card, at, on):
                return f"Play {card}{price}" + (
                    f" on {self.target(on)}" if on else f" in {place(at)}" if at else ""
                )
            case do.Build(card, at, raze):
                return f"Build {card}{price}{f', razing {piece(raze)},' if raze else ''} in {place(at)}"
            case do.Make(_, card):
                return f"Make {card}{price}"
            case do.Buy(_, card, unit):
                return f"Buy {card}{price} for {piece(unit)}"
            case do.Move(unit, to, 1):
                return f"Move {piece(unit)} to {place(to)}"
            case do.Move(unit, to, count):
                return f"Move {copies(self.view.board.pieces[unit].card, count)} to {place(to)}"
            case do.March(origin, to):
                troops = len(marchers(self.view.board, self.view.board.seat, origin, to))
                back = to == BATTLEGROUND and EMPIRE_OF.get(origin) != self.view.seat
                return f"March {troops} {'back ' * back}to {place(to)}"
            case do.House(unit) | do.Pass(unit) | do.Sell(unit) | do.Use(unit):
                return f"{piece(unit)}: {self.short_label(action)}"
            case do.Leave(unit):
                return f"Bring out {piece(unit)}"
            case do.Attack(_, target) | do.Assault(target):
                return f"{self.short_label(action)} → {self.target(target)}"
            case do.Retaliate(ability):
                return f"{ability or 'Retaliate'}{price}"
            case do.Start(card) | do.Discard(card):
                return card
        return _FIXED_LABELS[type(action)]

    def short_label(self, action: do.Action) -> str:
        """Among others that share its card, its unit or its target."""
        board, piece, place = self.view.board, self.piece, self.place
        match action:
            case do.Play(_, _, int(unit)) | do.Buy(_, _, unit):
                host = board.pieces[unit]
                away = f", in {place(host.at)}" * (host.at != EMPIRES[board.seat])
                return f"{self.target(unit)} {numbers_text(board, host)}{away}"
            case do.Play(_, str(at)):
                return f"In {place(at)}"
            case do.Build(_, at, raze):
                return (
                    f"{f'Raze {piece(raze)}' if raze else 'Pay in full'}{self.price(action)}, in {place(at)}"
                )
            case do.Make(structure):
                return f"{piece(structure)}, in {place(board.pieces[structure].at)}"
            case do.Move(unit, to, count):
                alike = len(stack(board, board.pieces[unit]))
                return f"{'To' if alike == 1 else f'{count} to' if count < alike else 'All to'} {place(to)}"
            case do.House(_, structure):
                return f"House in {piece(structure)}"
            case do.Pass(_, card, to):
                return f"Pass {card} to {piece(to)}"
            case do.Sell(_, card):
                return f"Sell {card} for {amounts_text(cost(self.view, action).refund)}"
            case do.Use(_, ability, target):
                return f"{ability}{self.price(action)}" + (f" on {piece(target)}" if target else "")
            case do.Attack(unit, _, ability):
                return f"{piece(unit)}: {ability}{self.price(action)}" if ability else piece(unit)
            case do.Assault(target):
                return f"Up to {len(assailants(board, board.seat, board.pieces[target].at))} troops"
        return self.label(action)

    def hint(self, action: do.Action, limit: int = WHOLE) -> str:
        """What its label leaves out, in a line. An outcome is shortened to the limit, but never cut."""
        board = self.view.board
        match action:
            case do.Attack() | do.Assault() | do.Retaliate() | do.Endure():
                likely, unanswered = self._outcomes(action, limit - length("Likely: "))
                return likely if likely == unanswered else f"Likely: {likely}"
            case do.Use(unit, name):
                outcome = outcome_text(preview(self.view, action).likely.events, self.view.seat, limit)
                return outcome or self.ability(unit, name)
            case do.Move(unit) | do.Pass(unit) | do.Sell(unit) | do.House(unit) | do.Leave(unit):
                return self.whereabouts(unit)
            case do.March(origin, to):
                troops = Counter(unit.card for unit in marchers(board, board.seat, origin, to))
                return f"From {self.place(origin)}: {', '.join(copies(*each) for each in troops.items())}"
        return self.card(name) if (name := getattr(action, "card", "")) else ""

    def forecast(self, action: do.Action, limit: int = WHOLE) -> str:
        """An attack's outcome both ways, where the defender has a choice."""
        likely, unanswered = self._outcomes(action, limit)
        return likely if likely == unanswered else f"Likely: {likely} Unanswered: {unanswered}"

    def _outcomes(self, action: do.Action, limit: int) -> tuple[str, str]:
        foreseen, seat = preview(self.view, action), self.view.seat
        likely = forecast_text(foreseen.likely.events, seat, limit)
        if foreseen.unanswered is foreseen.likely:
            return likely, likely
        return likely, forecast_text(foreseen.unanswered.events, seat, limit)


_FIXED_LABELS: dict[type, str] = {
    do.Keep: "Keep this hand",
    do.Mulligan: "Mulligan",
    do.Endure: "Endure",
    do.Regroup: "Stop attacking, and regroup",
    do.End: "End turn",
}
