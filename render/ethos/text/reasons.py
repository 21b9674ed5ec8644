"""What a move does or builds towards, for a hint. It is plain text, not escaped."""

from collections import Counter

from msgspec.structs import replace

from engine.ethos.cards.model import Amounts
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import Location
from engine.ethos.rules.stats import income
from render.ethos.text.actions import Words
from render.ethos.text.cards import bonus_text, card_text
from render.ethos.text.outcomes import outcome_text
from render.markdown import copies, listed


def move_name(words: Words, action: do.Action) -> str:
    match action:
        case do.Start(card):
            return f"Start with {card}"
        case do.Discard(card):
            return f"Discard {card}"
        case do.Attack(unit, target, ability):
            using = f", using {ability}{words.price(action)}" if ability else ""
            return f"Attack {words.target(target)} with {words.piece(unit)}{using}"
        case do.Assault(target):
            return f"Attack {words.target(target)} with {words.short_label(action).lower()}"
        case do.Retaliate(str()):
            return f"Retaliate with {words.label(action)}"
    return words.label(action)


def reason_lines(words: Words, action: do.Action) -> list[str]:
    return [line for line in _lines(words, action) if line]


def _lines(words: Words, action: do.Action) -> list[str]:
    view, board = words.view, words.view.board
    match action:
        case do.Keep() | do.Mulligan():
            resources = sum(view.cardset.cards[name].type == "resource" for name in view.hand)
            held = f"Resource cards pay for the rest, and you hold {resources} in {len(view.hand)}."
            return [held, "A mulligan draws you a new one." * isinstance(action, do.Mulligan)]
        case do.Start(card):
            return [words.card(card)]
        case do.Discard(card):
            return [f"You hold too many cards. You give up this one: {words.card(card) or card}"]
        case do.End():
            stock = board.players[board.seat].stock
            return [
                "You draw, and the turn passes.",
                f"You save {_amounts(words, stock)}." * any(stock.values()),
            ]
        case do.Regroup():
            return ["It ends this turn's fighting, so that you can play, make and move again."]
        case do.Attack() | do.Assault() | do.Retaliate() | do.Endure():
            return [words.forecast(action)]
        case do.Move(_, to):
            return [_company(words, to), *_consequences(words, action)]
        case do.March(_, to):
            return [f"{words.hint(action)}.", _company(words, to), *_consequences(words, action)]
        case do.House(_, structure):
            home = board.card(board.pieces[structure])
            lines = ["Inside, opposing units cannot target it."]
            if home.housing_bonus:
                lines.append(f"With {home.quorum} housed: {bonus_text(home.housing_bonus, home.culture)}.")
            return lines
        case do.Build(card):
            # The move's name gives what it costs, and whatever it requires is met.
            rules = card_text(replace(view.cardset.cards[card], requires=None, second_cost=None))
            return [" ".join(rules), *_consequences(words, action)]
        case do.Leave():
            return ["Outside, it can act this turn. It can come out only before you do anything else."]
        case do.Pass(_, card) | do.Play(card) | do.Make(_, card) | do.Buy(_, card):
            return [words.card(card), *_consequences(words, action)]
        case do.Sell(unit, card):
            return [f"{words.piece(unit)} gives up {card}.", *_consequences(words, action)]
        case do.Use(unit, name):
            return [words.ability(unit, name), *_consequences(words, action)]
    return _consequences(words, action)


def _amounts(words: Words, amounts: Amounts) -> str:
    """In the order of the panel's own line."""
    return amounts_text({kind: amounts[kind] for kind in words.view.cardset.resources if amounts.get(kind)})


def _company(words: Words, location: Location) -> str:
    board = words.view.board
    rivals = Counter(piece.card for piece in board.at(location) if piece.owner != board.seat)
    if not rivals:
        return f"No opposing card is in {words.place(location)}."
    named = [copies(*each) for each in rivals.most_common(4)]
    if more := rivals.total() - sum(count for _, count in rivals.most_common(4)):
        named.append(f"{more} more")
    return f"In {words.place(location)} you would face {listed(named)}."


def _consequences(words: Words, action: do.Action) -> list[str]:
    """What changes beyond the card's own text, found by playing the move on a copy."""
    board, seat = words.view.board, words.view.board.seat
    outcome = preview(words.view, action).likely
    sentences = [outcome_text(outcome.events, seat)]
    if (coming := income(outcome.board, seat)) != income(board, seat):
        sentences.append(f"Your income becomes {_amounts(words, coming)} a turn.")
    if (stock := outcome.board.players[seat].stock) != board.players[seat].stock:
        sentences.append(f"That leaves you {_amounts(words, stock)} to spend.")
    return [" ".join(filter(None, sentences))]
