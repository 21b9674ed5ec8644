"""What a player's controls call actions, their costs and their outcomes. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.ethos import actions as do
from engine.ethos import events as saw
from engine.ethos.cards import STANDARD_ATTACK, UNITS
from engine.ethos.checks import amounts_text, assailants, marchers, named
from engine.ethos.menu import cost
from engine.ethos.preview import preview
from engine.ethos.state import BATTLEGROUND, EMPIRE_OF, Location, View
from engine.ethos.stats import ability_of, stack
from engine.ethos.text import ability_text, card_text
from engine.game import Event
from render.ethos.wording import copies, item_names, numbers_text, printed_numbers
from render.markdown import clipped
from render.presenter import Name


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
        numbers = printed_numbers(card) if card.type in UNITS else ""
        return " ".join(filter(None, [numbers, *card_text(card)]))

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
                    f" on {piece(on)}" if on else f" in {place(at)}" if at else ""
                )
            case do.Build(card, at, raze):
                return f"Build {card}{price}{f', razing {piece(raze)},' if raze else ''} in {place(at)}"
            case do.Make(_, card):
                return f"Make {card}{price}"
            case do.Buy(_, card, unit):
                return f"Buy {card}{price} for {piece(unit)}"
            case do.Move(unit, to, count):
                return f"Move {copies(self.view.board.pieces[unit].card, count)} to {place(to)}"
            case do.March(origin, to):
                return (
                    f"March {len(marchers(self.view.board, self.view.board.seat, origin, to))} to {place(to)}"
                )
            case do.House(unit) | do.Pass(unit) | do.Sell(unit) | do.Use(unit):
                return f"{piece(unit)}: {self.short_label(action)}"
            case do.Leave(unit):
                return f"Bring out {piece(unit)}"
            case do.Attack(_, target) | do.Assault(target):
                return f"{self.short_label(action)} → {piece(target)}"
            case do.Retaliate(ability):
                return f"{ability or STANDARD_ATTACK.name}{price}"
            case do.Start(card) | do.Discard(card):
                return card
        return _FIXED_LABELS[type(action)]

    def short_label(self, action: do.Action) -> str:
        """Among others that share its card, its unit or its target."""
        board, piece, place = self.view.board, self.piece, self.place
        match action:
            case do.Play(_, _, int(unit)) | do.Buy(_, _, unit):
                return self.stack(unit)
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
                return f"All {len(assailants(board, board.seat, board.pieces[target].at))} troops"
        return self.label(action)

    def hint(self, action: do.Action) -> str:
        """What its label leaves out, in a line."""
        board = self.view.board
        match action:
            case do.Attack() | do.Assault() | do.Retaliate() | do.Endure():
                likely, unanswered = self._outcomes(action)
                return likely if likely == unanswered else f"Likely: {likely}"
            case do.Use(unit, name):
                ability = ability_of(board, board.pieces[unit], name)
                assert ability is not None
                return ability_text(ability).partition("): ")[2]
            case do.Move(unit) | do.Pass(unit) | do.Sell(unit) | do.House(unit) | do.Leave(unit):
                return self.whereabouts(unit)
            case do.March(origin, to):
                troops = Counter(unit.card for unit in marchers(board, board.seat, origin, to))
                return f"From {self.place(origin)}: {', '.join(copies(*each) for each in troops.items())}"
        return self.card(name) if (name := getattr(action, "card", "")) else ""

    def forecast(self, action: do.Action) -> str:
        """An attack's outcome both ways, where the defender has a choice."""
        likely, unanswered = self._outcomes(action)
        return likely if likely == unanswered else f"Likely: {likely} Unanswered: {unanswered}"

    def _outcomes(self, action: do.Action) -> tuple[str, str]:
        foreseen = preview(self.view, action)
        likely, unanswered = (
            outcome_text(outcome.events, self.view.seat) or "No damage."
            for outcome in (foreseen.likely, foreseen.unanswered)
        )
        return likely, unanswered


_FIXED_LABELS: dict[type, str] = {
    do.Keep: "Keep this hand",
    do.Mulligan: "Mulligan",
    do.Endure: "Endure",
    do.Regroup: "Stop attacking",
    do.End: "End turn",
}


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


_FALLS = "falls"
_UNCOUNTED = ("stun", "rally", "grow")


def played_text(events: Sequence[Event], view: View) -> str:
    """A move, for its maker. `view` is from just afterwards."""
    own = list(takewhile(lambda event: not isinstance(event, saw.TurnEnded), events))
    parts = [_deed(own[0]) if own else "", outcome_text(own, view.seat)]
    drawn = sum(event.count for event in events if isinstance(event, saw.Drew) and event.seat == view.seat)
    if drawn and view.hand:
        parts.append(f"You drew {', '.join(view.hand[-drawn:])}.")
    if any(isinstance(event, saw.TurnEnded) and event.seat == view.seat for event in events):
        parts.append("Your turn is over.")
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
