"""The table and the hand in words."""

from collections import Counter
from collections.abc import Sequence

from engine.ethos.cards.model import UNITS, Card
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.combat import declared
from engine.ethos.rules.state import HAND_SIZE, Board, Rules, View
from engine.ethos.rules.stats import income
from engine.players import Name
from render.ethos.text.cards import DEEDS
from render.ethos.text.wording import (
    KEY,
    TYPE_EMOJI,
    VITALITY,
    fullest,
    location_lines,
    price,
    printed_numbers,
    rules_lines,
    stacked,
    within,
)
from render.markdown import clipped, copies, counted, plain
from render.players import alt_name, bold

_LATE = 10  # rounds before the limit, from which it is worth a mention


def mode_text(rules: Rules) -> str:
    return f"Point Match to {rules.points}" if rules.mode == "points" else "Conquest"


def round_text(board: Board) -> str:
    limit = board.setup.rules.round_limit
    return f"Round {board.round}" + f" of {limit}" * (limit - board.round < _LATE)


def phase_text(board: Board) -> str:
    if board.step == "over":
        return "Game over"
    return "Setting up" if board.step in ("temple", "mulligan") else f"{board.phase.title()} Phase"


def status(view: View) -> str:
    board, rules = view.board, view.board.setup.rules
    parts = [f"**{round_text(board)}**", phase_text(board), mode_text(rules)]
    if board.cease_fire and board.step != "over":
        parts.append(f"🕊️ Cease Fire to the end of round {rules.cease_fire}")
    return " · ".join(parts)


def prompt(view: View) -> str:
    board = view.board
    if encounter := board.encounter:
        attacker, target = (plain(board.pieces[id].card) for id in (encounter.attacker, encounter.target))
        how = plain(declared(board, encounter).name) if encounter.ability else "attack"
        return f"answer {attacker}'s {how} on {target}"
    if board.step == "turn":
        return {"combat": "attack, or regroup", "regroup": "build or move, then end the turn"}.get(
            board.phase, "build, then end the turn" if board.cease_fire else "build, move and attack"
        )
    return {
        "temple": "choose a starting temple",
        "mulligan": "keep the hand, or take a mulligan",
        "discard": f"discard one card, for holding over {HAND_SIZE}",
        "over": "the game is over",
    }[board.step]


def ruler(board: Board, seat: int) -> Card:
    """The seat's Emperor, standing or not."""
    return board.setup.cardset.cards[board.setup.emperors[seat]]


def progress_text(board: Board, seat: int) -> str:
    """Towards the next Ruler Level: "field 2/4 units". Empty at the last."""
    player = board.players[seat]
    return " and ".join(
        f"{DEEDS[deed][0]} {min(player.deeds.get(deed, 0), n)}/{n} {DEEDS[deed][2]}"
        for level in ruler(board, seat).levels[player.level :][:1]
        for deed, n in level.needs.items()
    )


def _player_lines(view: View, names: Sequence[Name], seat: int, detail: int) -> list[str]:
    board, player, emperor = view.board, view.board.players[seat], view.board.emperor(seat)
    who = "▶️ " * (seat == board.seat and board.step != "over") + bold(names, seat)
    points = counted(player.points, "point") + ", resigned" * (seat in board.resigned)
    if emperor is None:
        return [f"{who}: defeated, {points}"]
    lines = [
        f"{who}: 👑 {VITALITY}{emperor.health}/{emperor.stats.vitality}, Level {player.level}, {points}, "
        f"{view.hand_sizes[seat]} in hand. Stock: {plain(clipped(amounts_text(player.stock), 100))}"
    ]
    if detail > 2:
        more = [f"Income: {plain(amounts_text(income(board, seat)))}"]
        more.append(f"Index {view.index_sizes[seat]}, Graveyard {sum(player.graveyard.values())}")
        if progress := progress_text(board, seat):
            more.append(f"Next level: {progress}")
        lines.append(f"-# {' · '.join(more)}")
    return lines


def table_text(view: View, names: Sequence[Name]) -> str:
    board = view.board

    def version(detail: int, brief: Sequence[str] = ()) -> list[str]:
        lines = [status(view)]
        for seat in range(board.setup.seats):
            lines += _player_lines(view, names, seat, detail)
        for location in board.locations:
            lines += location_lines(board, names, location, 1 if location in brief else detail)
        shortened = ". Some locations are in brief: a close-up has the rest." * (detail < 2 or bool(brief))
        return [*lines, KEY + shortened]

    # Where there can be a fight, the numbers matter most, so peaceful locations are shortened first.
    quietest = sorted(board.locations, key=lambda at: (len({piece.owner for piece in board.at(at)}), at))
    plans = [(3, 0), *((2, count) for count in range(len(quietest) + 1)), (0, 0)]
    return fullest((version(detail, quietest[:count] if detail else ()) for detail, count in plans), 4000)


def board_alt(view: View, names: Sequence[Name]) -> str:
    board, parts = view.board, []
    units = Counter(piece.owner for piece in board.pieces.values() if board.card(piece).type in UNITS)
    for seat, player in enumerate(board.players):
        standing = "defeated"
        if emperor := board.emperor(seat):
            army = counted(units[seat] - 1, "other unit")
            standing = f"Emperor at {emperor.health} Vitality, Level {player.level}, {army}"
        parts.append(f"{alt_name(names, seat)}: {standing}, {counted(player.points, 'point')}.")
    return f"The Ethos board. {round_text(board)}, {phase_text(board)}. {' '.join(parts)}"


def hand_line(view: View) -> str:
    # Not commas, which some names hold.
    return f"**Your hand:** {within(stacked(view.hand), 500, ' · ') or 'empty'}"


def hand_text(view: View) -> str:
    def line(name: str, count: int, rules: bool) -> str:
        card = view.cardset.cards[name]
        head = f"{TYPE_EMOJI[card.type]} **{copies(plain(name), count)}** ({price(card)})"
        return " ".join(filter(None, [head, printed_numbers(card), *(rules_lines(card) if rules else ())]))

    def version(rules: bool) -> list[str]:
        lines = [line(name, count, rules) for name, count in Counter(view.hand).items()]
        temples = within(stacked(view.architecture), 300, " · ") or "empty"
        stock = {} if view.seat is None else view.board.players[view.seat].stock
        lines = [
            f"**Stock:** {plain(clipped(amounts_text(stock), 100))}",
            *(lines or ["Your hand is empty."]),
        ]
        return [*lines, f"**Architecture Deck:** {temples}"]

    return fullest((version(True), version(False)), 1000)
