"""The `normal` computer player: it plays its best band, unless a few more cards are worth their turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from engine.ethnos.computer.worth import Worth
from engine.ethnos.rules.actions import Action, Band, Discard, Draw, Hold, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.bands import band_of, glory_for, groups, leaders, names_kingdom
from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF, WILD, Card, in_order, without
from engine.ethnos.rules.legal import can_recruit
from engine.ethnos.rules.state import View
from engine.ethnos.sampling import unseen

# In Glory, and tuned by self-play.
TURN = 2.1  # what a turn earns on average
GIFT = 0.45  # a card left face up for the rivals
CONTESTED = 0.1  # the extra cost, in turns, of each later take, which a rival may get to first
LOOKAHEAD = 4  # cards


def choose(view: View, rng: Random) -> Action:
    board = view.board
    match board.step:
        case "keep":
            return Keep(best_to_keep(view.hand, board.owed))
        case "place":
            return Place(Worth(view).best_kingdom)
        case "horde":
            # A horde scores more for each marker the larger it is, and the last Age pillages anyway.
            grows = len(board.hordes[board.seat]) < 5 and board.supply[board.seat] > 5
            return Hold() if grows else Pillage()
    planner = _Planner(view)
    value, band = planner.best_band(view.hand)
    if board.step == "centaur":
        return band or Pass()
    if not can_recruit(board, view.hand):
        return band or Discard()
    plans = list(planner.plans())
    best = max((worth for worth, _ in plans), default=0.0)
    if band and value >= max(best, planner.turn):
        return band
    return rng.choice([action for worth, action in plans if worth == best] or [Draw()])


def best_to_keep(hand: Sequence[Card], count: int) -> tuple[Card, ...]:
    """The cards of the largest groups."""
    kept: list[Card] = []
    while len(kept) < count:
        left = without(hand, kept)
        kept += next(iter(groups(left).values()), left)
    return in_order(kept[:count])


def by_kind(cards: Sequence[Card]) -> dict[str, list[Card]]:
    """The cards of each colour and each tribe, less wild Skeletons."""
    kinds: dict[str, list[Card]] = {}
    for card in cards:
        if card != WILD:
            kinds.setdefault(COLOUR_OF[card], []).append(card)
            kinds.setdefault(TRIBE_OF[card], []).append(card)
    return kinds


class _Planner:
    def __init__(self, view: View) -> None:
        self.view, self.setup, self.worth = view, view.board.setup, Worth(view)
        # Turns are cheap when the Age is too near its end to begin another band.
        self.turn = TURN * self.worth.age_lasts(4)
        self._led: dict[tuple[Card, int, int], float] = {}

    def value(self, leader: Card, size: int, skeletons: int, left: int) -> float:
        """A band's Glory, marker and ability, less the `left` cards that it gives away."""
        key = leader, size, left
        if key not in self._led:
            kingdom = self.worth.kingdom(leader, size)
            marker = self.worth.markers[kingdom] if kingdom else 0.0
            given = max(0, left - size) if TRIBE_OF[leader] == "elf" else left
            self._led[key] = marker + self.worth.ability(leader, size, left) - GIFT * given
        return self._led[key] + glory_for(self.setup, leader, size, skeletons)

    def best_band(self, hand: Sequence[Card], chain: bool = True) -> tuple[float, Band | None]:
        best: tuple[float, Band | None] = (0.0, None)
        wilds = [WILD] * hand.count(WILD)
        for group in by_kind(hand).values():
            cards = group + wilds
            size, skeletons = len(cards), _skeletons(cards)
            for leader in leaders(group):
                value = self.value(leader, size, skeletons, len(hand) - size)
                if chain:
                    value += self._second_band(leader, size, without(hand, cards))
                if best[1] is None or value > best[0]:
                    to = self.worth.kingdom(leader, size) if names_kingdom(self.setup, leader) else None
                    best = value, band_of(cards, leader, to)
        return best

    def _second_band(self, leader: Card, size: int, left: Sequence[Card]) -> float:
        if TRIBE_OF[leader] != "centaur" or not self.worth.kingdom(leader, size):
            return 0.0
        value, band = self.best_band(left, chain=False)
        return value + GIFT * len(left) if band else 0.0

    def plans(self) -> Iterator[tuple[float, Action]]:
        """For each band that a few more cards would make: its worth less those turns, and the first step."""
        hand, face_up = self.view.hand, in_order(self.view.board.face_up)
        held, offered = by_kind(hand), by_kind(face_up)
        hidden = Counter(unseen(self.view))
        matches: Counter[str] = Counter()
        for card, copies in hidden.items():
            if card != WILD:
                matches[COLOUR_OF[card]] += copies
                matches[TRIBE_OF[card]] += copies
        for kind in {**held, **offered}:
            cards = held.get(kind, []) + [WILD] * hand.count(WILD)
            # Cards that also match the hand in their other way come first.
            on_offer = sorted(
                offered.get(kind, []),
                key=lambda card: -len(held.get(COLOUR_OF[card], ())) - len(held.get(TRIBE_OF[card], ())),
            )
            on_offer += [WILD] * face_up.count(WILD)
            luck = (matches[kind] + hidden[WILD] / 2) / max(1, hidden.total())
            for leader in leaders(cards + on_offer):
                takes = on_offer if leader in cards else [leader, *without(on_offer, [leader])]
                yield self._plan(leader, cards, takes, luck), Take(takes[0]) if takes else Draw()

    def _plan(self, leader: Card, cards: list[Card], takes: list[Card], luck: float) -> float:
        """The best of growing `cards` by takes, and then by draws that each match with chance `luck`."""
        hand = self.view.hand
        size, skeletons = len(cards), _skeletons(cards)
        left, turns, cost, best = float(len(hand) - size), 0.0, 0.0, -100.0
        rest = without(hand, cards)
        for step in range(LOOKAHEAD):
            if step < len(takes):
                turns += 1
                cost += 1 + CONTESTED * step
                skeletons += TRIBE_OF[takes[step]] == "skeleton"
            elif luck:
                misses = 1 / luck - 1
                turns, left = turns + 1 + misses, left + misses
                cost += 1  # a miss pays for its turn, as the start of some other band
                skeletons += TRIBE_OF[leader] == "skeleton"
            else:
                break
            size += 1
            if step and size + left > self.setup.numbers.hand_limit:
                break
            value = self.value(leader, size, skeletons, round(left)) + self._second_band(leader, size, rest)
            best = max(best, value * self.worth.age_lasts(turns) - self.turn * cost)
        return best


def _skeletons(cards: Sequence[Card]) -> int:
    return sum(TRIBE_OF[card] == "skeleton" for card in cards)
