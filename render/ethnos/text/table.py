"""The table and a hand in words, in whole sentences that a screen reader can follow."""

from collections.abc import Sequence

from engine.ethnos.rules.bands import band_glory, free_trolls, groups, largest_giant_band, leaders
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF
from engine.ethnos.rules.scoring import horde_glory, payout, prizes
from engine.ethnos.rules.state import Board, View
from engine.language import Language
from engine.messages import Message, msg, msg_as
from engine.players import Name
from render.ethnos.text.results import resigned_label
from render.ethnos.text.tribes import tribe_hint
from render.ethnos.text.wording import (
    card_count,
    cards_text,
    colour_emoji,
    colour_word,
    group_label,
    kingdom_name,
    numeral,
    series,
    tribe_name,
    tribe_title,
)
from render.markdown import clipped
from render.players import alt_name, bold, called

_SHORT_NAME = 20  # a name is repeated in every kingdom, and all must fit one message
_HAS, _IS_ON = msg("{player} has {number}"), msg("{player} is on {number}")
# Translators: after a colon, for no markers or tokens.
_NONE = msg_as("markers or tokens", "none")


def status(view: View, lang: Language, separator: str = " · ") -> str:
    board, setup = view.board, view.board.setup
    parts = [lang.say("Age {age} of {last}", age=numeral(board.age), last=numeral(setup.size.ages))]
    if board.step == "over":
        parts.append(lang.say("Game over"))
    else:
        parts.append(
            lang.say("Dragons {number} of {total}", number=board.dragons, total=setup.numbers.dragons)
        )
        # Translators: how many cards are left to draw.
        parts.append(lang.say("Deck {number}", number=view.deck_size))
    return separator.join(parts)


def prompt(view: View, lang: Language) -> str:
    board = view.board
    match board.step:
        case "centaur":
            # Translators: this and the next few tell a player what to do, after their name and a colon.
            return lang.say("play another band, or pass")
        case "keep" if board.setup.published:
            return lang.plural(
                "choose up to {count} card to keep", "choose up to {count} cards to keep", board.owed
            )
        case "keep":
            return lang.plural("choose {count} card to keep", "choose {count} cards to keep", board.owed)
        case "place":
            return lang.plural(
                "place {count} Merfolk marker in any kingdom",
                "place {count} Merfolk markers in any kingdom",
                board.owed,
            )
        case "horde":
            glory = horde_glory(board, len(board.hordes[board.seat]))
            return lang.say("pillage with your horde for {glory} Glory, or hold it", glory=glory)
        case "over":
            return lang.say("the game is over")
    held = view.hand_sizes[board.seat]
    if held >= board.setup.numbers.hand_limit:
        return lang.say("play a band, as your hand is full")
    return lang.say("recruit or play a band") if held else lang.say("recruit a card")


def table_text(view: View, names: Sequence[Name], lang: Language) -> str:
    board, setup = view.board, view.board.setup
    rules = lang.say("Published rules.") if setup.published else lang.say("Reference rules.")
    lines = [f"**{status(view, lang, '. ')}.** {rules}"]
    if board.step != "over":
        lines.append(
            lang.say("Next, {player}: {task}.", player=bold(names, board.seat), task=prompt(view, lang))
        )
    short = [called(names, seat, _SHORT_NAME) for seat in range(setup.seats)]
    lines += ["", lang.say("**Kingdoms**")]
    for colour in COLOURS:
        pays = _pays(kingdom_name(colour, lang), board, setup.tokens[colour], lang)
        markers = lang.say("Markers: {players}.", players=_ranking(board.markers[colour], short, _HAS, lang))
        lines.append(f"{pays} {markers}")
    lines += _tribe_lines(board, short, lang)
    lines += [
        "",
        lang.say("**Face up:**") + f" {cards_text(board.face_up, lang)}.",
        "",
        lang.say("**Players**"),
    ]
    lines += [_player(view, seat, names, lang) for seat in range(setup.seats)]
    return clipped("\n".join(lines), 4000)


def board_alt(view: View, names: Sequence[Name], lang: Language) -> str:
    """As much of the table as alt text can hold, the most pressing first."""
    board, seats = view.board, range(len(names))
    spoken = [alt_name(names, seat) for seat in seats]
    parts = [lang.say("Ethnos board."), f"{status(view, lang, '. ')}."]
    if board.step != "over":
        parts.append(lang.say("Next, {player}.", player=spoken[board.seat]))
    players = (
        # Translators: {cards} is such as "3 cards".
        lang.say(
            "{player} has {glory} Glory, {cards}",
            player=spoken[seat],
            glory=board.glory[seat],
            cards=card_count(view.hand_sizes[seat], lang),
        )
        for seat in seats
    )
    parts += [f"{'; '.join(players)}.", lang.say("Face up: {cards}.", cards=cards_text(board.face_up, lang))]
    parts += (
        lang.say(
            "{kingdom} pays {prizes}: {players}.",
            kingdom=kingdom_name(colour, lang),
            prizes=", ".join(map(str, prizes(board, board.setup.tokens[colour], board.age))),
            players=_ranking(board.markers[colour], spoken, _HAS, lang),
        )
        for colour in COLOURS
    )
    return clipped(" ".join(parts), 1024)


def _pays(name: str, board: Board, tokens: Sequence[int], lang: Language) -> str:
    first, *others = prizes(board, tokens, board.age)
    paid, listed = str(first), ", ".join(map(str, tokens))
    for prize in others:
        # Translators: adds the next place's prize to a list: "10, then 6, then 2".
        paid = lang.say("{prizes}, then {next}", prizes=paid, next=prize)
    alone = payout(board, [1] + [0] * (board.setup.seats - 1), tokens, board.age)[0]
    if alone == first:
        # Translators: {name} is a kingdom, or "The Merfolk track".
        return lang.say("{name} pays {prizes} (tokens {tokens}).", name=name, prizes=paid, tokens=listed)
    return lang.say(
        "{name} pays {prizes}, or {alone} to a player alone there (tokens {tokens}).",
        name=name,
        prizes=paid,
        alone=alone,
        tokens=listed,
    )


def _ranking(counts: Sequence[int], short: Sequence[str], each: Message, lang: Language) -> str:
    present = sorted((seat for seat, count in enumerate(counts) if count), key=lambda seat: -counts[seat])
    ranked = (lang.show(each.given(player=short[seat], number=counts[seat])) for seat in present)
    return ", ".join(ranked) or lang.show(_NONE)


def _tribe_lines(board: Board, short: Sequence[str], lang: Language) -> list[str]:
    setup, lines = board.setup, []
    if "merfolk" in setup.tribes:
        # Translators: it begins a sentence.
        pays = _pays(lang.say("The Merfolk track"), board, setup.size.merfolk_prizes, lang)
        spaces = lang.say(
            "Markers are won at {spaces}. Spaces: {players}.",
            spaces=series(setup.numbers.merfolk_symbols, lang),
            players=_ranking(board.merfolk, short, _IS_ON, lang),
        )
        lines.append(f"{pays} {spaces}")
    if "giant" in setup.tribes and board.step not in ("horde", "over"):
        lines.append(
            lang.say(
                "The Giant token pays {glory}. A Giant-led band of {size} takes it.",
                glory=setup.size.giant_token[board.age - 1],
                size=largest_giant_band(board) + 1,
            )
        )
    if "troll" in setup.tribes:
        lines.append(
            lang.say("Troll tokens left: {tokens}.", tokens=_trolls(board, free_trolls(board), lang))
        )
    tribes = lang.listed(tribe_title(tribe, lang) for tribe in setup.tribes)
    return [*lines, lang.say("Tribes: {tribes}.", tribes=tribes)]


def _trolls(board: Board, tokens: Sequence[int], lang: Language) -> str:
    if not tokens:
        return lang.show(_NONE)
    return series(tokens, lang) if board.setup.published else str(len(tokens))


def _player(view: View, seat: int, names: Sequence[Name], lang: Language) -> str:
    board, name = view.board, bold(names, seat)
    if seat in board.resigned:
        name += f" ({resigned_label(lang)})"
    facts = [
        # Translators: {cards} is such as "3 cards", and {markers} such as "20 markers".
        lang.say(
            "{player}: {glory} Glory, {cards} in hand, {markers} left.",
            player=name,
            glory=board.glory[seat],
            cards=card_count(view.hand_sizes[seat], lang),
            markers=lang.plural("{count} marker", "{count} markers", board.supply[seat]),
        )
    ]
    if bands := board.bands[seat]:
        sizes = ", ".join(f"{tribe_name(TRIBE_OF[band.leader], lang)} {band.size}" for band in bands)
        glory = sum(band_glory(board.setup, band) for band in bands)
        facts.append(lang.say("Bands, worth {glory}: {bands}.", glory=glory, bands=sizes))
    if horde := board.hordes[seat]:
        colours, glory = (
            ", ".join(colour_word(colour, lang) for colour in horde),
            horde_glory(board, len(horde)),
        )
        facts.append(lang.say("Horde, worth {glory}: {colours}.", glory=glory, colours=colours))
    if trolls := board.trolls[seat]:
        facts.append(lang.say("Troll tokens: {tokens}.", tokens=_trolls(board, trolls, lang)))
    if board.giant == seat:
        facts.append(lang.say("Holds the Giant token."))
    return " ".join(facts)


def hand_text(view: View, lang: Language) -> str:
    hand, setup, limit = view.hand, view.board.setup, view.board.setup.numbers.hand_limit
    if not hand:
        return lang.say("Your hand is empty.")
    lines = [lang.say("**Your hand: {number} of {most} cards**", number=len(hand), most=limit)]
    for colour in (*COLOURS, None):
        if cards := [card for card in hand if COLOUR_OF.get(card) == colour]:
            lines.append(f"{colour_emoji(colour)} {cards_text(cards, lang)}")
    if bands := [
        group_label(kind, len(cards), lang) for kind, cards in groups(hand).items() if len(cards) > 1
    ]:
        lines.append(lang.say("**Largest bands:** {bands}", bands=", ".join(bands)))
    if len(hand) >= limit and not leaders(hand):
        lines.append(lang.say("No Skeleton can lead, so your turn is to discard them."))
    for tribe in sorted({TRIBE_OF[card] for card in hand}):
        lines.append(f"-# {tribe_name(tribe, lang)}: {tribe_hint(tribe, setup.rules, lang)}.")
    return "\n".join(lines)
