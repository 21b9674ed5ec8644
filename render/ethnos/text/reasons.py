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
from engine.ethnos.rules.cards import COLOURS, KINGDOMS, PLURALS, TRIBE_OF, WILD, Card, Colour, fits, without
from engine.ethnos.rules.scoring import horde_glory, payout
from engine.ethnos.rules.state import Board, View
from engine.ethnos.sampling import preview, unseen
from render.ethnos.text.wording import band_text, card_name, cards_text, kingdom_name, preview_text
from render.markdown import counted, listed


def move_name(action: do.Action) -> str:
    match action:
        case do.Take(card):
            return f"Take {card_name(card)}"
        case do.Band():
            return f"Play {band_text(action)}" + (f", to {KINGDOMS[action.to]}" if action.to else "")
        case do.Keep(cards):
            return f"Keep {cards_text(cards)}"
        case do.Place(kingdom):
            return f"Place the marker in {kingdom_name(kingdom)}"
    return _FIXED_NAMES[type(action)]


_FIXED_NAMES: dict[type, str] = {
    do.Draw: "Draw from the deck",
    do.Pass: "Play no further band",
    do.Pillage: "Pillage",
    do.Hold: "Hold your horde",
    do.Discard: "Discard your hand",
}


def move_reason(view: View, action: do.Action) -> str:
    board = view.board
    match action:
        case do.Draw():
            return _draw_reason(view)
        case do.Take(card):
            return _take_reason(view, card)
        case do.Band():
            # Its first line names the band, as the hint's heading does.
            lines = preview_text(view, action, preview(view, action)).splitlines()[1:]
            if kingdom := marker_for(board, board.seat, action):
                lines[0] += f". {_marker_worth(board, kingdom)}"
            return "\n".join([f"**Cards:** {cards_text(action.cards)}"] * bool(action.followers) + lines)
        case do.Keep(cards):
            kept = [_prospect(board, *group) for group in list(groups(cards).items())[:1]]
            return " ".join([*kept, _given_away(without(view.hand, cards))])
        case do.Place(kingdom):
            markers = board.markers[kingdom][board.seat] + 1
            return f"That makes {markers} of yours. {_marker_worth(board, kingdom)}"
        case do.Pillage():
            return (
                f"You score {_horde_worth(board)} Glory now, and the horde's markers return to your supply."
            )
        case do.Hold():
            return f"The horde is worth {_horde_worth(board)} Glory now. Held, it can grow in the next Age."
    return _given_away(view.hand)


def _horde_worth(board: Board) -> int:
    return horde_glory(board, len(board.hordes[board.seat]))


def _given_away(cards: Sequence[Card]) -> str:
    return f"You give away {cards_text(cards)}, face up for anyone." if cards else "You give nothing away."


def _group_name(kind: str, size: int) -> str:
    if kind in COLOURS:
        return counted(size, f"{kind} card")
    return f"{size} {(kind if size == 1 else PLURALS[kind]).title()}"


def _earnings(board: Board, cards: Sequence[Card]) -> tuple[set[int], list[str]]:
    """The Glory that the group would earn under each leader, and the kingdoms open to its marker."""
    bands = [
        band_of(cards, leader, kingdom)
        for leader in leaders(cards)
        for kingdom in kingdom_choices(board.setup, leader)
    ]
    open_to = {target(band) for band in bands if marker_for(board, board.seat, band)}
    kingdoms = [kingdom_name(colour) for colour in COLOURS if colour in open_to]
    return {band_glory(board.setup, band) for band in bands}, kingdoms


def _any_of(kingdoms: Sequence[str]) -> str:
    return listed(kingdoms, "or") if len(kingdoms) <= 3 else f"any of {len(kingdoms)} kingdoms"


def _prospect(board: Board, kind: str, cards: Sequence[Card]) -> str:
    """What the group would earn if it were played as it stands."""
    glories, kingdoms = _earnings(board, cards)
    where = _any_of(kingdoms)
    if len(cards) == 1:
        return (
            f"Even alone, it could place a marker in {where}." if kingdoms else "Alone, it places no marker."
        )
    marker = f"place a marker in {where}" if kingdoms else "place no marker"
    glory = f"{'up to ' * (len(glories) > 1)}{max(glories)} Glory"
    return f"As a band, {_group_name(kind, len(cards))} would earn {glory} and {marker}."


def _growth(board: Board, cards: Sequence[Card]) -> list[str]:
    """What the group stands to gain from one more card, if anything."""
    # A copy of one of its own, so that the gain needs no new leader, nor a Skeleton's bonus.
    another = min(leaders(cards), key=lambda card: TRIBE_OF[card] == "skeleton")
    (glories, kingdoms), (more, further) = _earnings(board, cards), _earnings(board, [*cards, another])
    opened = [kingdom for kingdom in further if kingdom not in kingdoms]
    gains = [f"earn {max(more)} Glory"] * (max(more) > max(glories))
    gains += [f"place a marker in {_any_of(opened)}"] * bool(opened)
    return [f"With one more card, the band could {listed(gains)}."] * bool(gains)


def _take_reason(view: View, card: Card) -> str:
    joined = [(kind, cards) for kind, cards in groups((*view.hand, card)).items() if card in cards]
    if not joined:
        return "It is wild, so it adds to whichever band you play."
    kind, cards = joined[0]
    lines = ["It starts a new band."] * (len(cards) == 1) + [_prospect(view.board, kind, cards)]
    if len(view.hand) + 1 < view.board.setup.numbers.hand_limit:
        lines += _growth(view.board, cards)
    if card != WILD and len(joined) > 1 and len(joined[1][1]) > 1:
        lines.append(f"It also makes {_group_name(joined[1][0], len(joined[1][1]))}.")
    kinds = [kind] if len(cards) > 1 else _kinds_in(cards)
    if more := _joining(without(view.board.face_up, [card]), kinds):
        lines.append(f"Still face up, to go with it: {cards_text(more)}.")
    return " ".join(lines)


def _kinds_in(cards: Sequence[Card]) -> list[str]:
    return [kind for kind in (*COLOURS, *PLURALS) if any(fits(card, kind) for card in cards if card != WILD)]


def _joining(cards: Sequence[Card], kinds: Sequence[str]) -> list[Card]:
    return [card for card in cards if card == WILD or any(fits(card, kind) for kind in kinds)]


def _draw_reason(view: View) -> str:
    board, found, hidden = view.board, groups(view.hand), unseen(view)
    lines = ["You have no band to build on yet, and nobody sees a card that you draw."]
    if found:
        size = max(map(len, found.values()))
        kinds = [kind for kind, cards in found.items() if len(cards) == size]
        aim = f"add to your {listed((_group_name(kind, size) for kind in kinds), 'or')}"
        if size == 1 + view.hand.count(WILD):
            kinds, aim = _kinds_in(view.hand), "go with a card of yours"
        useful = len(_joining(hidden, kinds))
        lines = [f"Of the {counted(len(hidden), 'card')} that you have not seen, {useful} would {aim}."]
        lines += ["Nothing face up does."] * bool(board.face_up and not _joining(board.face_up, kinds))
        if useful and len(kinds) == 1:
            lines += _growth(board, found[kinds[0]])
    if board.dragons == board.setup.numbers.dragons - 1:
        lines.append(f"There is a 1 in {view.deck_size} chance of the last Dragon, which ends the Age.")
    return " ".join(lines)


def _marker_worth(board: Board, kingdom: Colour) -> str:
    seat, tokens, before = board.seat, board.setup.tokens[kingdom], board.markers[kingdom]
    after = [count + (other == seat) for other, count in enumerate(before)]
    was, now = (payout(board, markers, tokens, board.age)[seat] for markers in (before, after))
    if now > was:
        return f"As things stand, it lifts your Glory there this Age from {was} to {now}."
    rival = max(count for other, count in enumerate(before) if other != seat)
    return f"Your best rival there has {rival}; as things stand, your Glory there this Age stays {now}."
