"""What a player's controls call actions, their costs and their outcomes. It is plain text, not escaped."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.ethos.cards.model import UNITS
from engine.ethos.menu import cost
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules import terms
from engine.ethos.rules.checks import assailants, marchers, named
from engine.ethos.rules.events import Used
from engine.ethos.rules.legal import replaced
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, View
from engine.ethos.rules.stats import ability_of, stack
from engine.game import Event
from engine.language import Language
from engine.messages import Argument, Message, msg, msg_as
from engine.players import Name
from render.ethos.text.cards import card_text
from render.ethos.text.effects import ability_rules, verve_text
from render.ethos.text.naming import Naming
from render.ethos.text.outcomes import WHOLE, forecast_text, outcome_text
from render.ethos.text.wording import item_name, numbers_text, printed_numbers
from render.markdown import clipped, copies, length

_FIXED_LABELS: dict[type, Message] = {
    do.Keep: msg("Keep this hand"),
    do.Mulligan: msg_as("button", "Mulligan"),
    do.Endure: msg_as("button", "Endure"),
    do.Regroup: msg("Stop attacking, and regroup"),
    do.End: msg("End turn"),
}
_LIKELY = msg("Likely: {outcome}")


def does_nothing(view: View, use: do.Use, foreseen: Sequence[Event]) -> bool:
    ability = ability_of(view.board, view.board.pieces[use.unit], use.ability)
    assert ability is not None
    draws = any(effect.do == "draw" for effect in ability.effects)  # which a preview leaves out
    return not draws and all(isinstance(event, Used) for event in foreseen)


class Words(Naming):
    """As the view's seat would say things."""

    def __init__(self, view: View, names: Sequence[Name], lang: Language) -> None:
        super().__init__(names, lang)
        self.view, self.viewer = view, view.seat

    def player(self, seat: int) -> str:
        return clipped(self.names[seat].shown, 16)

    def escaped(self, text: str) -> str:
        return text

    def explain(self, objection: Message) -> str:
        """With each Empire called by its player's name, not by its number."""
        places: dict[Argument, str] = {}
        for empire in EMPIRES[: self.view.board.setup.seats]:
            places |= {terms.where(empire): self.where(empire), terms.whither(empire): self.whither(empire)}
        arguments = tuple((name, places.get(value, value)) for name, value in objection.arguments)
        return self.lang.show(replace(objection, arguments=arguments))

    def piece(self, id: int) -> str:
        return named(self.view.board.pieces[id])

    def target(self, id: int) -> str:
        return self._with_owner(id, self.piece(id))

    def stack(self, id: int) -> str:
        """Its name, its numbers, and how many are like it."""
        return f"{self._stack_name(id)} {numbers_text(self.view.board, self.view.board.pieces[id])}"

    def owned_stack(self, id: int) -> str:
        board = self.view.board
        return f"{self._with_owner(id, self._stack_name(id))} {numbers_text(board, board.pieces[id])}"

    def _stack_name(self, id: int) -> str:
        piece = self.view.board.pieces[id]
        count = len(stack(self.view.board, piece))
        return copies(piece.card, count) if count > 1 else named(piece)

    def _with_owner(self, id: int, name: str) -> str:
        """Unless that is the viewer, or goes without saying."""
        board = self.view.board
        owner = board.pieces[id].owner
        return self.owned(owner, name) if owner != self.viewer and board.setup.seats > 2 else name

    def whereabouts(self, id: int) -> str:
        piece, lang = self.view.board.pieces[id], self.lang
        parts = [
            lang.say("Housed {where}", where=self.where(piece.at))
            if piece.inside
            else self.label_in(piece.at)
        ]
        if piece.items:
            parts.append(
                lang.say("with {cards}", cards=", ".join(item_name(item, lang) for item in piece.items))
            )
        return ", ".join(parts)

    def card(self, name: str) -> str:
        card = self.view.cardset.cards[name]
        unit = [self.lang.show(terms.kind_name(card.unit_class or "")), printed_numbers(card)]
        return " ".join(filter(None, [*(unit if card.type in UNITS else ()), *card_text(card, self.lang)]))

    def ability(self, unit: int, name: str) -> str:
        """What it does, without its name and cost."""
        ability = ability_of(self.view.board, self.view.board.pieces[unit], name)
        assert ability is not None
        return ability_rules(ability, self.lang)

    def loss(self, action: do.Action) -> str:
        """What the action destroys of the player's own. Empty if nothing."""
        lang = self.lang
        if old := replaced(self.view.board, action):
            unit, item = old
            return lang.say(
                "This scraps the {card} that {unit} has now.", card=item_name(item, lang), unit=named(unit)
            )
        match action:
            case do.Build(_, _, int(structure)):
                return lang.say("This destroys your {structure}.", structure=self.piece(structure))
            case do.Play(card, _, int(id)) if self.view.cardset.cards[card].destiny:
                return lang.say(
                    "This sends your {unit} to the Graveyard, and {card} takes its place.",
                    unit=self.piece(id),
                    card=card,
                )
        return ""

    def with_price(self, name: str, action: do.Action) -> str:
        """The name, then what the action costs in brackets, unless it is free."""
        taken, lang = cost(self.view, action), self.lang
        parts = [terms.amounts_text(taken.resources, lang)] if taken.resources else []
        if taken.verve:
            parts.append(verve_text(taken.verve, lang))
        if taken.scroll:
            # Translators: in a list of what an ability costs.
            parts.append(lang.say("the scroll"))
        if taken.use == "ultimate":
            parts.append(lang.show(terms.POSITIONS["ultimate"]))
        return f"{name} ({', '.join(parts)})" if parts else name

    def label(self, action: do.Action) -> str:
        """The whole action, with its cost ahead of any detail that a phone may cut off."""
        board, lang, piece = self.view.board, self.lang, self.piece
        card = self.with_price(name, action) if (name := getattr(action, "card", "")) else ""
        match action:
            case do.Play(_, _, int(on)):
                # Translators: this and its like label buttons and menus. {card} has its cost: "Axe (2 ore)".
                return lang.say("Play {card} on {target}", card=card, target=self.target(on))
            case do.Play(_, str(at)):
                return lang.say("Play {card} {where}", card=card, where=self.where(at))
            case do.Play():
                return lang.say("Play {card}", card=card)
            case do.Build(_, at, int(raze)):
                return lang.say(
                    "Build {card}, razing {structure}, {where}",
                    card=card,
                    structure=piece(raze),
                    where=self.where(at),
                )
            case do.Build(_, at):
                return lang.say("Build {card} {where}", card=card, where=self.where(at))
            case do.Make():
                return lang.say("Make {card}", card=card)
            case do.Buy(_, _, unit):
                return lang.say("Buy {card} for {unit}", card=card, unit=piece(unit))
            case do.Move(unit, to, count):
                cards = piece(unit) if count == 1 else copies(board.pieces[unit].card, count)
                return lang.say("Move {cards} {whither}", cards=cards, whither=self.whither(to))
            case do.March(origin, to):
                back = to == BATTLEGROUND and EMPIRE_OF.get(origin) != self.viewer
                # Translators: {number} counts units, two or more.
                march = msg("March {number} back {whither}") if back else msg("March {number} {whither}")
                return lang.show(
                    march.given(number=len(marchers(board, board.seat, origin, to)), whither=self.whither(to))
                )
            case do.House(unit) | do.Pass(unit) | do.Sell(unit) | do.Use(unit):
                return f"{piece(unit)}: {self.short_label(action)}"
            case do.Leave(unit):
                return lang.say("Bring out {unit}", unit=piece(unit))
            case do.Attack(_, target) | do.Assault(target):
                return f"{self.short_label(action)} → {self.target(target)}"
            case do.Retaliate(ability):
                return self.with_price(ability or lang.say_as("button", "Retaliate"), action)
            case do.Start() | do.Discard():
                return action.card
        return lang.show(_FIXED_LABELS[type(action)])

    def short_label(self, action: do.Action) -> str:
        """Among others that share its card, its unit or its target."""
        board, lang, piece = self.view.board, self.lang, self.piece
        match action:
            case do.Play(_, _, int(unit)) | do.Buy(_, _, unit):
                host = board.pieces[unit]
                label = f"{self.target(unit)} {numbers_text(board, host)}"
                return label if host.at == EMPIRES[board.seat] else f"{label}, {self.where(host.at)}"
            case do.Play(_, str(at)):
                return self.label_in(at)
            case do.Build(_, at, raze):
                way = lang.say("Raze {structure}", structure=piece(raze)) if raze else lang.say("Pay in full")
                return f"{self.with_price(way, action)}, {self.where(at)}"
            case do.Make(structure):
                return f"{piece(structure)}, {self.where(board.pieces[structure].at)}"
            case do.Move(unit, to, count):
                if (alike := len(stack(board, board.pieces[unit]))) == 1:
                    return self.label_to(to)
                # Translators: all the like units in a stack move.
                return (
                    f"{count} {self.whither(to)}"
                    if count < alike
                    else lang.say("All {whither}", whither=self.whither(to))
                )
            case do.House(_, structure):
                return lang.say("House in {structure}", structure=piece(structure))
            case do.Pass(_, card, to):
                return lang.say("Pass {card} to {unit}", card=card, unit=piece(to))
            case do.Sell(_, card):
                refund = terms.amounts(cost(self.view, action).refund)
                return lang.say("Sell {card} for {resources}", card=card, resources=refund)
            case do.Use(_, ability, target):
                priced = self.with_price(ability, action)
                return (
                    lang.say("{ability} on {target}", ability=priced, target=piece(target))
                    if target
                    else priced
                )
            case do.Attack(unit, _, ability):
                return f"{piece(unit)}: {self.with_price(ability, action)}" if ability else piece(unit)
            case do.Assault():
                return lang.say("Up to {number} troops", number=self.troops(action))
        return self.label(action)

    def troops(self, assault: do.Assault) -> int:
        board = self.view.board
        return len(assailants(board, board.seat, board.pieces[assault.target].at))

    def hint(self, action: do.Action, limit: int = WHOLE) -> str:
        """What its label leaves out, in a line. An outcome is shortened to the limit, but never cut."""
        board, lang = self.view.board, self.lang
        match action:
            case do.Attack() | do.Assault() | do.Retaliate() | do.Endure():
                likely, unanswered = self._outcomes(
                    action, limit - length(lang.show(_LIKELY.given(outcome="")))
                )
                return likely if likely == unanswered else lang.show(_LIKELY.given(outcome=likely))
            case do.Use(unit, name):
                events = preview(self.view, action).likely.events
                if does_nothing(self.view, action, events):
                    return lang.say("No effect.")
                return outcome_text(events, self.viewer, lang, limit=limit) or self.ability(unit, name)
            case do.Move(unit) | do.Pass(unit) | do.Sell(unit) | do.House(unit) | do.Leave(unit):
                return self.whereabouts(unit)
            case do.March(origin, to):
                troops = Counter(unit.card for unit in marchers(board, board.seat, origin, to))
                cards = ", ".join(copies(*each) for each in troops.items())
                # Translators: the units that would march, and where they start.
                return lang.say("Now {where}: {cards}", where=self.where(origin), cards=cards)
        return self.card(name) if (name := getattr(action, "card", "")) else ""

    def forecast(self, action: do.Action, limit: int = WHOLE) -> str:
        """An attack's outcome both ways, where the defender has a choice."""
        likely, unanswered = self._outcomes(action, limit)
        if likely == unanswered:
            return likely
        # Translators: what an attack does if the defender does not retaliate.
        otherwise = self.lang.say("Unanswered: {outcome}", outcome=unanswered)
        return f"{self.lang.show(_LIKELY.given(outcome=likely))} {otherwise}"

    def _outcomes(self, action: do.Action, limit: int) -> tuple[str, str]:
        foreseen = preview(self.view, action)
        likely = forecast_text(foreseen.likely.events, self.viewer, self.lang, limit=limit)
        if foreseen.unanswered is foreseen.likely:
            return likely, likely
        return likely, forecast_text(foreseen.unanswered.events, self.viewer, self.lang, limit=limit)
