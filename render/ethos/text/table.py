"""The table and the hand in words."""

from collections import Counter
from collections.abc import Sequence

from engine.ethos.cards.model import UNITS
from engine.ethos.rules.battleground import holder
from engine.ethos.rules.combat import declared
from engine.ethos.rules.costs import priced
from engine.ethos.rules.state import HAND_SIZE, NO_LIMIT, Board, Phase, Rules, Step, View
from engine.ethos.rules.stats import income
from engine.ethos.rules.terms import amounts_text
from engine.language import Language
from engine.messages import Message, msg
from engine.players import Name
from render.emojis import seat_emoji
from render.ethos.text.cards import DEEDS
from render.ethos.text.labels import STATS, points_text
from render.ethos.text.wording import (
    TYPE_EMOJI,
    VITALITY,
    fullest,
    location_lines,
    price,
    printed_numbers,
    rules_lines,
    stacked,
    stat_label,
    within,
)
from render.markdown import clipped, copies, plain
from render.players import alt_name, bold

_LATE = 10  # rounds before the limit, from which it is worth a mention
_QUIET = 5  # likewise before a stalemate
_PHASES: dict[Phase, Message] = {
    "rest": msg("Rest Phase"),
    "build": msg("Build Phase"),
    "combat": msg("Combat Phase"),
    "regroup": msg("Regroup Phase"),
    "draw": msg("Draw Phase"),
}
_PROMPTS: dict[Step, Message] = {
    # Translators: what a player must do now. These follow their name and a colon.
    "temple": msg("choose a starting temple"),
    "mulligan": msg("keep the hand, or take a mulligan"),
    "turn": msg("build, move and attack"),
    "discard": msg("discard one card, for holding over {most}", most=HAND_SIZE),
    "over": msg("the game is over"),
}


def mode_text(rules: Rules, lang: Language) -> str:
    if rules.mode == "points":
        return lang.say("Point Match to {points}", points=rules.points)
    return lang.say("Conquest")


def round_text(board: Board, lang: Language) -> str:
    limit = board.setup.rules.round_limit
    if limit != NO_LIMIT and limit - board.round < _LATE:
        return lang.say("Round {round} of {limit}", round=board.round, limit=limit)
    return lang.say("Round {round}", round=board.round)


def phase_text(board: Board, lang: Language) -> str:
    if board.step == "over":
        return lang.say("Game over")
    return lang.say("Setting up") if board.step in ("temple", "mulligan") else lang.show(_PHASES[board.phase])


def status(view: View, lang: Language) -> str:
    board, rules = view.board, view.board.setup.rules
    parts = [f"**{round_text(board, lang)}**", phase_text(board, lang), mode_text(rules, lang)]
    if board.step == "over":
        return " · ".join(parts)
    if board.cease_fire:
        parts.append("🕊️ " + lang.say("Cease Fire to the end of round {round}", round=rules.cease_fire))
    if (seat := holder(board)) is not None:
        held = lang.say("{emperor} holds the Battleground", emperor=plain(board.ruler(seat).name))
        parts.append(f"{seat_emoji(seat)} {held}")
    if (last := board.stalemate_round) and last - board.round < _QUIET:
        parts.append("⏳ " + lang.say("Stalemate after round {round}, unless someone scores", round=last))
    return " · ".join(parts)


def prompt(view: View, lang: Language) -> str:
    board = view.board
    if encounter := board.encounter:
        unit, target = (plain(board.pieces[id].card) for id in (encounter.attacker, encounter.target))
        if encounter.ability:
            ability = plain(declared(board, encounter).name)
            return lang.say(
                "answer {unit}'s {ability} on {target}", unit=unit, ability=ability, target=target
            )
        return lang.say("answer {unit}'s attack on {target}", unit=unit, target=target)
    match board.step, board.phase:
        case "turn", "combat":
            return lang.say("attack, or regroup")
        case "turn", "regroup":
            return lang.say("build or move, then end the turn")
        case "turn", _ if board.cease_fire:
            return lang.say("build, then end the turn")
    return lang.show(_PROMPTS[board.step])


def progress_text(board: Board, seat: int, lang: Language) -> str:
    """Such as "Next level: field 2/4 units". Empty at the last."""
    player = board.players[seat]
    tasks = [
        DEEDS[deed].given(count=n, amount=f"{min(player.deeds.get(deed, 0), n)}/{n}")
        for level in board.ruler(seat).levels[player.level :][:1]
        for deed, n in level.needs.items()
    ]
    return lang.say("Next level: {tasks}", tasks=lang.listed(tasks)) if tasks else ""


def level_text(board: Board, seat: int, lang: Language) -> str:
    return lang.say("Level {level}", level=board.players[seat].level)


def _stock_text(view: View, seat: int | None, lang: Language) -> str:
    return plain(clipped(amounts_text({} if seat is None else view.board.players[seat].stock, lang), 100))


def _player_lines(view: View, names: Sequence[Name], seat: int, detail: int, lang: Language) -> list[str]:
    board, player, emperor = view.board, view.board.players[seat], view.board.emperor(seat)
    who = f"▶️ {bold(names, seat)}" if seat == board.seat and board.step != "over" else bold(names, seat)
    facts = [points_text(player.points, lang), *([lang.say("resigned")] if seat in board.resigned else [])]
    if emperor is None:
        facts.insert(0, lang.say("defeated"))
        return [f"{who}: {', '.join(facts)}"]
    facts = [
        f"👑 {VITALITY}{emperor.health}/{emperor.stats.vitality}",
        level_text(board, seat, lang),
        *facts,
        # Translators: a number of cards.
        lang.say("{number} in hand", number=view.hand_sizes[seat]),
    ]
    stock = lang.say("Stock: {resources}", resources=_stock_text(view, seat, lang))
    lines = [f"{who}: {', '.join(facts)}. {stock}"]
    if detail > 2:
        more = [
            lang.say("Income: {resources}", resources=plain(amounts_text(income(board, seat), lang))),
            # Translators: how many cards each holds.
            lang.say(
                "Index {index}, Graveyard {graveyard}",
                index=view.index_sizes[seat],
                graveyard=sum(player.graveyard.values()),
            ),
            progress_text(board, seat, lang),
        ]
        lines.append(f"-# {' · '.join(filter(None, more))}")
    return lines


def table_text(view: View, names: Sequence[Name], lang: Language) -> str:
    board, key = view.board, "-# " + " · ".join(stat_label(stat, lang) for stat in STATS)

    def version(detail: int, brief: Sequence[str] = ()) -> list[str]:
        lines = [status(view, lang)]
        for seat in range(board.setup.seats):
            lines += _player_lines(view, names, seat, detail, lang)
        for location in board.locations:
            lines += location_lines(board, names, location, 1 if location in brief else detail, lang)
        if detail < 2 or brief:
            return [*lines, f"{key}. " + lang.say("Some locations are in brief: a close-up has the rest.")]
        return [*lines, key]

    # Where there can be a fight, the numbers matter most, so peaceful locations are shortened first.
    quietest = sorted(board.locations, key=lambda at: (len({piece.owner for piece in board.at(at)}), at))
    plans = [(3, 0), *((2, count) for count in range(len(quietest) + 1)), (0, 0)]
    return fullest((version(detail, quietest[:count] if detail else ()) for detail, count in plans), 4000)


def board_alt(view: View, names: Sequence[Name], lang: Language) -> str:
    board = view.board
    parts = [lang.say("The Ethos board."), f"{round_text(board, lang)}, {phase_text(board, lang)}."]
    units = Counter(piece.owner for piece in board.pieces.values() if board.card(piece).type in UNITS)
    for seat, player in enumerate(board.players):
        standing = lang.say("defeated")
        if emperor := board.emperor(seat):
            standing = lang.plural(
                "Emperor at {vitality} Vitality, Level {level}, {count} other unit",
                "Emperor at {vitality} Vitality, Level {level}, {count} other units",
                units[seat] - 1,
                vitality=emperor.health,
                level=player.level,
            )
        parts.append(f"{alt_name(names, seat)}: {standing}, {points_text(player.points, lang)}.")
    return clipped(" ".join(parts), 1000)


def _pile_text(cards: Sequence[str], limit: int, lang: Language) -> str:
    # Not commas, which some names hold.
    return within(stacked(cards), limit, " · ") or lang.say_as("pile of cards", "empty")


def hand_line(view: View, lang: Language) -> str:
    return lang.say("**Your hand:** {cards}", cards=_pile_text(view.hand, 500, lang))


def hand_text(view: View, lang: Language) -> str:
    def line(name: str, count: int, rules: bool) -> str:
        card = priced(view, name)
        head = f"{TYPE_EMOJI[card.type]} **{copies(plain(name), count)}** ({price(card, lang)})"
        return " ".join(
            filter(None, [head, printed_numbers(card), *(rules_lines(card, lang) if rules else ())])
        )

    def version(rules: bool) -> list[str]:
        lines = [line(name, count, rules) for name, count in Counter(view.hand).items()]
        return [
            lang.say("**Stock:** {resources}", resources=_stock_text(view, view.seat, lang)),
            *(lines or [lang.say("Your hand is empty.")]),
            lang.say("**Architecture Deck:** {cards}", cards=_pile_text(view.architecture, 300, lang)),
        ]

    return fullest((version(True), version(False)), 1000)
