"""What a move does or builds towards, for a hint. It is plain text, not escaped."""

from collections import Counter

from msgspec.structs import replace

from engine.ethos.cards.model import Amounts
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import Location
from engine.ethos.rules.stats import income
from engine.ethos.rules.terms import amounts_text
from render.ethos.text.actions import Words
from render.ethos.text.cards import card_text, housing_text
from render.ethos.text.outcomes import outcome_text
from render.markdown import copies


def move_name(words: Words, action: do.Action) -> str:
    lang = words.lang
    match action:
        case do.Start(card):
            return lang.say("Start with {card}", card=card)
        case do.Discard(card):
            return lang.say("Discard {card}", card=card)
        case do.Attack(unit, target, str(ability)):
            return lang.say(
                "Attack {target} with {unit}, using {ability}",
                target=words.target(target),
                unit=words.piece(unit),
                ability=words.with_price(ability, action),
            )
        case do.Attack(unit, target):
            return lang.say(
                "Attack {target} with {unit}", target=words.target(target), unit=words.piece(unit)
            )
        case do.Assault(target):
            return lang.say(
                "Attack {target} with up to {number} troops",
                target=words.target(target),
                number=words.troops(action),
            )
        case do.Retaliate(str()):
            return lang.say("Retaliate with {ability}", ability=words.label(action))
    return words.label(action)


def reason_lines(words: Words, action: do.Action) -> list[str]:
    return [line for line in _lines(words, action) if line]


def _lines(words: Words, action: do.Action) -> list[str]:
    view, board, lang = words.view, words.view.board, words.lang
    match action:
        case do.Keep() | do.Mulligan():
            resources = sum(view.cardset.cards[name].type == "resource" for name in view.hand)
            held = lang.say(
                "Resource cards pay for the rest, and you hold {held} in {hand}.",
                held=resources,
                hand=len(view.hand),
            )
            return (
                [held]
                if isinstance(action, do.Keep)
                else [held, lang.say("A mulligan draws you a new hand.")]
            )
        case do.Start(card):
            return [words.card(card)]
        case do.Discard(card):
            return [
                lang.say(
                    "You hold too many cards. You give up this one: {card}", card=words.card(card) or card
                )
            ]
        case do.End():
            stock = board.players[board.seat].stock
            return [
                lang.say("You draw, and the turn passes."),
                lang.say("You save {resources}.", resources=_amounts(words, stock))
                if any(stock.values())
                else "",
            ]
        case do.Regroup():
            return [lang.say("It ends this turn's fighting, so that you can play, make and move again.")]
        case do.Attack() | do.Assault() | do.Retaliate() | do.Endure():
            return [words.forecast(action)]
        case do.Move(_, to):
            return [_company(words, to), *_consequences(words, action)]
        case do.March(_, to):
            return [f"{words.hint(action)}.", _company(words, to), *_consequences(words, action)]
        case do.House(_, structure):
            home = board.card(board.pieces[structure])
            lines = [lang.say("Inside, opposing units cannot target it.")]
            if home.housing_bonus:
                lines.append(housing_text(home, lang))
            return lines
        case do.Build(card):
            # The move's name gives what it costs, and whatever it requires is met.
            rules = card_text(replace(view.cardset.cards[card], requires=None, second_cost=None), lang)
            return [" ".join(rules), *_consequences(words, action)]
        case do.Leave():
            return [
                lang.say("Outside, it can act this turn. It can come out only before you do anything else.")
            ]
        case do.Pass(_, card) | do.Play(card) | do.Make(_, card) | do.Buy(_, card):
            return [words.card(card), *_consequences(words, action)]
        case do.Sell(unit, card):
            return [
                lang.say("{unit} gives up {card}.", unit=words.piece(unit), card=card),
                *_consequences(words, action),
            ]
        case do.Use(unit, name):
            return [words.ability(unit, name), *_consequences(words, action)]
    return _consequences(words, action)


def _amounts(words: Words, amounts: Amounts) -> str:
    """In the order of the panel's own line."""
    return amounts_text(
        {kind: amounts[kind] for kind in words.view.cardset.resources if amounts.get(kind)}, words.lang
    )


def _company(words: Words, location: Location) -> str:
    board, lang, where = words.view.board, words.lang, words.where(location)
    rivals = Counter(piece.card for piece in board.at(location) if piece.owner != board.seat)
    if not rivals:
        return lang.say("No opposing card is {where}.", where=where)
    named = [copies(*each) for each in rivals.most_common(4)]
    if more := rivals.total() - sum(count for _, count in rivals.most_common(4)):
        # Translators: the end of a list of cards.
        named.append(lang.plural("{count} more", "{count} more", more))
    return lang.say("You would face {cards} {where}.", cards=lang.listed(named), where=where)


def _consequences(words: Words, action: do.Action) -> list[str]:
    """What changes beyond the card's own text, found by playing the move on a copy."""
    board, seat, lang = words.view.board, words.view.board.seat, words.lang
    outcome = preview(words.view, action).likely
    sentences = [outcome_text(outcome.events, seat, lang)]
    if (coming := income(outcome.board, seat)) != income(board, seat):
        sentences.append(
            lang.say("Your income becomes {resources} a turn.", resources=_amounts(words, coming))
        )
    if (stock := outcome.board.players[seat].stock) != board.players[seat].stock:
        sentences.append(lang.say("That leaves you {resources} to spend.", resources=_amounts(words, stock)))
    return [" ".join(filter(None, sentences))]
