"""What counts towards a seat's prospects, as numbers. Cards are read as data, so any set can be judged."""

from math import sqrt  # IEEE 754 fixes its result, unlike those of exp, log and pow

from engine.ethos.cards.model import PEASANT, STRUCTURES, Card
from engine.ethos.computer.worth import total
from engine.ethos.rules.battleground import skirmishers
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, Board, Location, Piece
from engine.ethos.rules.stats import income, occupants

# A set with larger numbers is scaled down until its Emperors have about this much Vitality.
_EMPEROR_VITALITY = 22.5
_HOLDINGS = (
    "troops", "heroes", "punch", "bulk", "wounds", "verve", "keywords", "powers", "growth", "scrolls",
    "attachments", "tired", "peasants", "builders", "housed", "housing bonuses", "structures", "walls",
    "makers", "best make", "throne",
)  # fmt: skip


class _Force:
    """One seat's units in one location, housed ones aside. The Emperor lends its blow but not its bulk."""

    __slots__ = ("bulk", "punch", "ready", "rested")

    def __init__(self) -> None:
        self.punch = self.bulk = 0.0
        self.ready = 0.0  # the punch that can strike in its owner's coming turn
        self.rested = 0.0  # the punch that can retaliate

    @property
    def power(self) -> float:
        """By Lanchester's law an army is worth what it deals times what it can take."""
        return sqrt(self.punch * self.bulk)


_NOBODY = _Force()


class _Side:
    def __init__(self, board: Board, seat: int, scale: float) -> None:
        self.seat, self.emperor = seat, board.pieces[seat + 1]
        self.forces: dict[Location, _Force] = {}
        self.holdings = dict.fromkeys(_HOLDINGS, 0.0)
        cards = board.setup.cardset.cards
        for piece in board.owned(seat):
            card = cards[piece.card]
            if card.type in STRUCTURES:
                self._add_structure(board, piece, card, scale)
            else:
                self._add_unit(board, piece, card, scale)
        self.life = max(self.emperor.health - _burning(self.emperor), 0) * scale
        self.shelter = board.pieces[self.emperor.inside].health * scale if self.emperor.inside else 0.0
        self.power = sqrt(self.holdings["punch"] * self.holdings["bulk"])

    def at(self, location: Location) -> _Force:
        return self.forces.get(location, _NOBODY)

    def _add_structure(self, board: Board, piece: Piece, card: Card, scale: float) -> None:
        held, cards = self.holdings, board.setup.cardset.cards
        held["structures"] += 1
        held["walls"] += piece.health * scale
        held["attachments"] += len(piece.items)
        if card.throne:
            held["throne"] = 1
        if card.housing_bonus and occupants(board, piece) >= card.quorum:
            held["housing bonuses"] += 1
        if made := [
            cards[name].vigor + cards[name].vitality for name in card.makes if cards[name].type == "unit"
        ]:
            held["makers"] += 1
            held["best make"] = max(held["best make"], max(made) * scale)

    def _add_unit(self, board: Board, unit: Piece, card: Card, scale: float) -> None:
        held, stats = self.holdings, unit.stats
        keywords, punch, health = stats.keywords, stats.vigor, unit.health
        for ability in card.abilities:
            if ability.attack and ability.verve <= stats.verve:
                punch = max(punch, ability.damage + (stats.magic if ability.magical else stats.vigor))
        bulk = max(health - _burning(unit), 0) if unit.burn else health
        for item in unit.items:
            worn = board.card(item)
            held["scrolls" if worn.type == "scroll" else "attachments"] += 1
            if worn.type == "armor":
                bulk += worn.vigor * item.uses // 2
        if card.type == "emperor":
            bulk = 0
        elif card.unit_class == PEASANT:
            held["peasants"] += 1
            if unit.inside is None and unit.at == EMPIRES[self.seat]:
                held["builders"] = 1
        else:
            if keywords:
                bulk += 2 * keywords.get("tough", 0)
                held["keywords"] += len(keywords)
                held["growth"] += max(keywords.get("grow", 0) - unit.growth, 0) * scale
            held["troops"] += 1
            held["heroes"] += card.type == "hero"
            held["punch"] += (punch - unit.boost) * scale
            held["bulk"] += bulk * scale
            held["wounds"] += unit.damage * scale
            held["verve"] += unit.verve / stats.verve if stats.verve else 0
            held["powers"] += len(card.abilities) + len(card.triggers) + len(card.bonuses)
        if unit.inside is not None:
            held["housed"] += 1
            return
        force = self.forces.get(unit.at) or self.forces.setdefault(unit.at, _Force())
        blow = punch * scale
        force.punch += blow
        force.bulk += bulk * scale
        if unit.position == "rested":
            force.rested += blow
            force.ready += blow
        elif unit.position == "action" and self.seat != board.active:
            force.ready += blow
        else:
            held["tired"] += blow


def _burning(piece: Piece) -> int:
    return piece.burn * (piece.burn + 1) // 2


def features(board: Board) -> dict[int, dict[str, float]]:
    """For each seat that is still standing, as a turn begins."""
    cards, emperors = board.setup.cardset.cards, board.setup.emperors
    scale = _EMPEROR_VITALITY * len(emperors) / sum(cards[name].vitality for name in emperors)
    sides = [_Side(board, seat, scale) for seat in board.clockwise(board.active)]
    found, troops = {}, skirmishers(board)
    for place, side in enumerate(sides):
        rivals = sides[place + 1 :] + sides[:place]
        found[side.seat] = side.holdings | _realm(board, side) | _war(side, rivals, place)
        found[side.seat] |= _field(board, side, rivals, troops)
    return found


def _realm(board: Board, side: _Side) -> dict[str, float]:
    player, rules, cardset = board.players[side.seat], board.setup.rules, board.setup.cardset
    earned, moving = income(board, side.seat), side.seat == board.active
    scale = 12 / cardset.stock_cap
    # Whoever is moving has had this turn's income, and the others are about to.
    funds = [
        min(player.stock.get(name, 0) + (0 if moving else earned.get(name, 0)), cardset.stock_cap)
        for name in cardset.resources
    ]
    early = 8 / (8 + board.round)
    goal = min(player.points / rules.points, 1) if rules.mode == "points" else 0
    last = min(filter(None, (rules.round_limit, board.stalemate_round)), default=None)
    closing = 1 / (1 + max(last - board.round, 0)) if last else 0
    lead = player.points - max(board.players[seat].points for seat in board.clockwise(side.seat)[1:])
    return {
        "early": early,
        "income": sum(earned.values()) * scale,
        "early income": sum(earned.values()) * scale * early,
        "spread of income": total(sqrt(amount * scale) for amount in earned.values()),
        "funds": total(sqrt(amount * scale) for amount in funds),
        "level": min(player.level, 4),
        "goal": goal,
        "near goal": goal * goal * goal,
        "closing lead": closing * lead / (abs(lead) + 3),
    }


def _field(board: Board, side: _Side, rivals: list[_Side], troops: list[int]) -> dict[str, float]:
    """Its hold on the Battleground, where the rules reward that."""
    counts = float(board.rulings.holding)
    lead = troops[side.seat] - max(troops[rival.seat] for rival in rivals)
    holding = counts * (lead > 0)
    return {
        "holding counts": counts,
        "holding": holding,
        "skirmishers": counts * troops[side.seat],
        "lead in the field": counts * lead / (abs(lead) + 2),
        "wearing down": holding / (1 + min(rival.life for rival in rivals)),
    }


def _war(side: _Side, rivals: list[_Side], place: int) -> dict[str, float]:
    home, field, court = side.at(EMPIRES[side.seat]), side.at(BATTLEGROUND), side.emperor.at
    moving, share = place == 0, 1 / len(rivals)
    raiding = exploring = strike = edge = exposed = 0.0
    for at, force in side.forces.items():
        if at != BATTLEGROUND and at != EMPIRES[side.seat]:
            if at not in EMPIRE_OF:
                exploring += force.power
            elif any(rival.emperor.at == at for rival in rivals):
                raiding += force.power
        for rival in rivals:
            if facing := rival.forces.get(at):
                strike += min(max(force.ready - 0.5 * facing.rested, 0), facing.bulk)
                exposed += min(max(facing.ready - 0.5 * force.rested, 0), force.bulk)
                ours, theirs = force.power, facing.power
                edge += (ours - theirs) * min(ours, theirs) / (ours + theirs + 1)
    siege = total(rival.at(court).ready for rival in rivals)
    looming = total(rival.at(BATTLEGROUND).punch for rival in rivals) * share
    cover = side.life + side.shelter + 1
    rival_power = total(rival.power for rival in rivals) * share
    return {
        "moving": moving,
        "wait": place * share,
        "crowd": 1 - share,
        "life": side.life,
        "last life": sqrt(side.life),
        "shelter": side.shelter,
        "emperor abroad": court != EMPIRES[side.seat],
        "power": side.power,
        "share of power": (side.power + 3) / (side.power + rival_power + 6),
        "rivals' power": rival_power,
        "rivals' life": total(rival.life for rival in rivals) * share,
        "home": home.power,
        "home rested": home.rested,
        "field": field.power,
        "field rested": field.rested,
        "bars the way": field.rested > 0,
        "raiding": raiding,
        "exploring": exploring,
        "strike": strike,
        "first strike": strike * moving,
        "exposed": exposed,
        "edge": edge,
        "siege": min(siege / cover, 1.5),
        "siege now": min(rivals[-place].at(court).ready / cover, 1.5) if place else 0,
        "unopposed siege": min(max(siege - side.at(court).power, 0) / cover, 1.5),
        "looming": min(max(looming + siege - home.power - field.power, 0) / cover, 1.5),
        "threat": max(min(side.at(r.emperor.at).ready / (r.life + r.shelter + 1), 1.5) for r in rivals),
    }
