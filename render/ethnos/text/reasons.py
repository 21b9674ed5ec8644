"""What a move is called in a hint, and what it does or builds towards."""

from collections.abc import Sequence

from engine.ethnos.rules import actions as do
from engine.ethnos.rules.bands import (
    band_glory,
    band_of,
    groups,
    kingdom_choices,
    leaders,
    marker_for,
    target,
)
from engine.ethnos.rules.cards import COLOURS, KINGDOMS, TRIBE_OF, TRIBES, WILD, Card, Colour, fits, without
from engine.ethnos.rules.scoring import horde_glory, payout
from engine.ethnos.rules.state import Board, View
from engine.ethnos.sampling import preview, unseen
from engine.language import Language
from engine.messages import Message, msg, msg_as
from render.ethnos.text.preview import effect_lines
from render.ethnos.text.wording import band_text, card_name, cards_text, group_name, kingdom_name

_FIXED_NAMES: dict[type, Message] = {
    do.Draw: msg("Draw from the deck"),
    do.Pass: msg("Play no further band"),
    do.Pillage: msg_as("move", "Pillage"),
    do.Hold: msg("Hold your horde"),
    do.Discard: msg("Discard your hand"),
}
_MOST_KINGDOMS_NAMED = 3


def move_name(action: do.Action, lang: Language) -> str:
    match action:
        case do.Take(card):
            return lang.say("Take {card}", card=card_name(card, lang))
        case do.Band(to=str(kingdom)):
            return lang.say(
                "Play {band}, to {kingdom}", band=band_text(action, lang), kingdom=KINGDOMS[kingdom]
            )
        case do.Band():
            # Translators: {band} is such as "3 Elves led by Red Elf".
            return lang.say("Play {band}", band=band_text(action, lang))
        case do.Keep(()):
            return lang.say("Keep none")
        case do.Keep(cards):
            return lang.say("Keep {cards}", cards=cards_text(cards, lang))
        case do.Place(kingdom):
            return lang.say("Place the marker in {kingdom}", kingdom=kingdom_name(kingdom, lang))
    return lang.show(_FIXED_NAMES[type(action)])


def move_reason(view: View, action: do.Action, lang: Language) -> str:
    board = view.board
    match action:
        case do.Draw():
            return _draw_reason(view, lang)
        case do.Take(card):
            return _take_reason(view, card, lang)
        case do.Band():
            lines = effect_lines(view, action, preview(view, action), lang)
            if kingdom := marker_for(board, board.seat, action):
                lines[0] += f". {_marker_worth(board, kingdom, lang)}"
            if action.followers:
                lines.insert(0, lang.say("**Cards:** {cards}", cards=cards_text(action.cards, lang)))
            return "\n".join(lines)
        case do.Keep(cards):
            kept = [_prospect(board, *group, lang) for group in list(groups(cards).items())[:1]]
            return " ".join([*kept, _given_away(without(view.hand, cards), lang)])
        case do.Place(kingdom):
            # Translators: so many of your markers in a kingdom.
            yours = lang.say("That makes {number} of yours.", number=board.markers[kingdom][board.seat] + 1)
            return f"{yours} {_marker_worth(board, kingdom, lang)}"
        case do.Pillage():
            return lang.say(
                "You score {glory} Glory now, and the horde's markers return to your supply.",
                glory=_horde_worth(board),
            )
        case do.Hold():
            return lang.say(
                "The horde is worth {glory} Glory now. Held, it can grow in the next Age.",
                glory=_horde_worth(board),
            )
    return _given_away(view.hand, lang)


def _horde_worth(board: Board) -> int:
    return horde_glory(board, len(board.hordes[board.seat]))


def _given_away(cards: Sequence[Card], lang: Language) -> str:
    if not cards:
        return lang.say("You give nothing away.")
    return lang.say("You give away {cards}, face up for anyone.", cards=cards_text(cards, lang))


def _earnings(board: Board, cards: Sequence[Card]) -> tuple[set[int], list[Colour]]:
    """The Glory that the group would earn under each leader, and the kingdoms open to its marker."""
    bands = [
        band_of(cards, leader, kingdom)
        for leader in leaders(cards)
        for kingdom in kingdom_choices(board.setup, leader)
    ]
    open_to = {target(band) for band in bands if marker_for(board, board.seat, band)}
    return {band_glory(board.setup, band) for band in bands}, [
        colour for colour in COLOURS if colour in open_to
    ]


def _any_of(kingdoms: Sequence[Colour], lang: Language) -> str:
    if len(kingdoms) <= _MOST_KINGDOMS_NAMED:
        return lang.listed((kingdom_name(colour, lang) for colour in kingdoms), "or")
    # Translators: it always follows "place a marker in", as {kingdoms}, in place of a list of 4 to 6.
    return lang.say("any of {number} kingdoms", number=len(kingdoms))


def _prospect(board: Board, kind: str, cards: Sequence[Card], lang: Language) -> str:
    """What the group would earn if it were played as it stands."""
    glories, kingdoms = _earnings(board, cards)
    where, group, glory = _any_of(kingdoms, lang), group_name(kind, len(cards), lang), max(glories)
    if len(cards) == 1 and kingdoms:
        # Translators: "it" is a card.
        return lang.say("Even alone, it could place a marker in {kingdoms}.", kingdoms=where)
    if len(cards) == 1:
        return lang.say("Alone, it places no marker.")
    match len(glories) > 1, bool(kingdoms):
        case True, True:
            return lang.say(
                "As a band, {group} would earn up to {glory} Glory and place a marker in {kingdoms}.",
                group=group,
                glory=glory,
                kingdoms=where,
            )
        case True, False:
            return lang.say(
                "As a band, {group} would earn up to {glory} Glory and place no marker.",
                group=group,
                glory=glory,
            )
        case False, True:
            return lang.say(
                "As a band, {group} would earn {glory} Glory and place a marker in {kingdoms}.",
                group=group,
                glory=glory,
                kingdoms=where,
            )
    # Translators: {group} is such as "3 Elves" or "3 red cards".
    return lang.say(
        "As a band, {group} would earn {glory} Glory and place no marker.", group=group, glory=glory
    )


def _growth(board: Board, cards: Sequence[Card], lang: Language) -> str:
    """What the group stands to gain from one more card, if anything."""
    # A copy of one of its own, so that the gain needs no new leader, nor a Skeleton's bonus.
    another = min(leaders(cards), key=lambda card: TRIBE_OF[card] == "skeleton")
    if TRIBE_OF[another] == "skeleton":
        return ""  # the next card may be another Skeleton or only of its colour, and those earn differently
    (glories, kingdoms), (more, further) = _earnings(board, cards), _earnings(board, [*cards, another])
    opened, glory = [kingdom for kingdom in further if kingdom not in kingdoms], max(more)
    if opened and glory > max(glories):
        return lang.say(
            "With one more card, the band could earn {glory} Glory and place a marker in {kingdoms}.",
            glory=glory,
            kingdoms=_any_of(opened, lang),
        )
    if opened:
        return lang.say(
            "With one more card, the band could place a marker in {kingdoms}.", kingdoms=_any_of(opened, lang)
        )
    if glory > max(glories):
        return lang.say("With one more card, the band could earn {glory} Glory.", glory=glory)
    return ""


def _take_reason(view: View, card: Card, lang: Language) -> str:
    joined = [(kind, cards) for kind, cards in groups((*view.hand, card)).items() if card in cards]
    if not joined:
        # Translators: in this and the next few, "it" is a card.
        return lang.say("It is wild, so it adds to whichever band you play.")
    kind, cards = joined[0]
    lines = [lang.say("It starts a new band.")] if len(cards) == 1 else []
    lines.append(_prospect(view.board, kind, cards, lang))
    if len(view.hand) + 1 < view.board.setup.numbers.hand_limit:
        lines.append(_growth(view.board, cards, lang))
    if card != WILD and len(joined) > 1 and len(joined[1][1]) > 1:
        lines.append(
            lang.say("It also makes {group}.", group=group_name(joined[1][0], len(joined[1][1]), lang))
        )
    kinds = [kind] if len(cards) > 1 else _kinds_in(cards)
    if more := _joining(without(view.board.face_up, [card]), kinds):
        lines.append(lang.say("Still face up, to go with it: {cards}.", cards=cards_text(more, lang)))
    return " ".join(filter(None, lines))


def _kinds_in(cards: Sequence[Card]) -> list[str]:
    return [kind for kind in (*COLOURS, *TRIBES) if any(fits(card, kind) for card in cards if card != WILD)]


def _joining(cards: Sequence[Card], kinds: Sequence[str]) -> list[Card]:
    return [card for card in cards if card == WILD or any(fits(card, kind) for kind in kinds)]


def _draw_reason(view: View, lang: Language) -> str:
    lines = _draw_odds(view, lang)
    if view.board.dragons == view.board.setup.numbers.dragons - 1:
        lines.append(
            lang.say(
                "There is a 1 in {number} chance of the last Dragon, which ends the Age.",
                number=view.deck_size,
            )
        )
    return " ".join(filter(None, lines))


def _draw_odds(view: View, lang: Language) -> list[str]:
    board, found, hidden = view.board, groups(view.hand), unseen(view)
    if not found:
        return [lang.say("You have no band to build on yet, and nobody sees a card that you draw.")]
    size = max(map(len, found.values()))
    singles = size == 1 + view.hand.count(WILD)
    kinds = _kinds_in(view.hand) if singles else [kind for kind, cards in found.items() if len(cards) == size]
    useful, cards = len(_joining(hidden, kinds)), len(hidden)
    if singles:
        odds = lang.plural(
            "Of the {total} cards that you have not seen, {count} would go with a card of yours.",
            "Of the {total} cards that you have not seen, {count} would go with a card of yours.",
            useful,
            total=cards,
        )
    else:
        # Translators: {groups} is such as "3 Elves or 3 red cards".
        odds = lang.plural(
            "Of the {total} cards that you have not seen, {count} would add to your {groups}.",
            "Of the {total} cards that you have not seen, {count} would add to your {groups}.",
            useful,
            total=cards,
            groups=lang.listed((group_name(kind, size, lang) for kind in kinds), "or"),
        )
    lines = [odds]
    if board.face_up and not _joining(board.face_up, kinds):
        # Translators: no face-up card would go with the player's cards.
        lines.append(lang.say("Nothing face up does."))
    if useful and len(kinds) == 1:
        lines.append(_growth(board, found[kinds[0]], lang))
    return lines


def _marker_worth(board: Board, kingdom: Colour, lang: Language) -> str:
    seat, tokens, before = board.seat, board.setup.tokens[kingdom], board.markers[kingdom]
    after = [count + (other == seat) for other, count in enumerate(before)]
    was, now = (payout(board, markers, tokens, board.age)[seat] for markers in (before, after))
    if now > was:
        # Translators: "it" is a marker, and "there" a kingdom.
        return lang.say(
            "As things stand, it lifts your Glory there this Age from {was} to {now}.", was=was, now=now
        )
    rival = max(count for other, count in enumerate(before) if other != seat)
    return lang.say(
        "Your best rival there has {number}; as things stand, your Glory there this Age stays {glory}.",
        number=rival,
        glory=now,
    )
