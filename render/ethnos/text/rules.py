"""The rules for players: a lobby's choices, the tutorial, and topics to look up."""

from typing import NamedTuple

from engine.ethnos.rules.cards import COLOURS, TRIBES, Tribe
from engine.ethnos.rules.deal import SEATS, read_options
from engine.ethnos.rules.numbers import Numbers, Size, current_numbers
from engine.ethnos.rules.state import RULE_SETS, Rules, View
from engine.game import Json
from render.ethnos.text.wording import colour_emoji, kingdom_name, series, tribe_text, tribe_title
from render.markdown import listed

_RULE_SETS = {"reference": "this bot's default", "published": "as in the 2017 box"}


class KnownSetup(NamedTuple):
    """What is settled so far. A lobby has no seat count, and may lack some of its tribes."""

    rules: Rules
    tribes: tuple[Tribe, ...]
    numbers: Numbers
    seats: int | None = None

    def sizes(self) -> list[tuple[str, Size]]:
        """Each size of game that this may be, with the words that tell it from the other."""
        numbers = self.numbers
        if self.seats:
            return [("", numbers.size(self.seats))]
        return [
            (f" with {SEATS[0]}-{numbers.large_from - 1} players", numbers.small),
            (f" with {numbers.large_from}-{SEATS[-1]} players", numbers.large),
        ]


def table_of(options: Json, view: View | None) -> KnownSetup:
    if view:
        setup = view.board.setup
        return KnownSetup(setup.rules, setup.tribes, setup.numbers, setup.seats)
    chosen = read_options(options)
    return KnownSetup(chosen.rules, tuple(sorted(chosen.tribes)), current_numbers())


def options_text(table: KnownSetup) -> str:
    lines = [f"**Rules:** {table.rules} ({_RULE_SETS[table.rules]})"]
    counts = listed(f"{size.tribes}{who}" for who, size in table.sizes())
    if not table.tribes:
        lines.append(f"**Tribes:** random ({counts})")
    elif table.seats or len(table.tribes) == table.numbers.large.tribes:
        lines.append("**Tribes:**")
    else:
        lines.append(f"**Tribes:** these, and any more at random ({counts})")
    return "\n".join(lines + _tribe_lines(table))


def _tribe_lines(table: KnownSetup) -> list[str]:
    return [f"- **{tribe_title(t)}:** {tribe_text(t, table.rules, table.numbers)}" for t in table.tribes]


def _ages(table: KnownSetup) -> str:
    return listed((f"{size.ages} Ages{who}" for who, size in table.sizes()), "or")


def _size_test(table: KnownSetup) -> str:
    usual = "the band has more cards than you have markers there"
    duel = "the band has more cards than both players' markers there together"
    if table.seats:
        return duel if table.seats == 2 else usual
    return f"{usual} (with two players, more than both players' markers together)"


def _band_glory(numbers: Numbers) -> str:
    sizes = [*map(str, range(1, len(numbers.band_glory))), f"{len(numbers.band_glory)}+"]
    return f"Bands of {listed(sizes)} cards score {series(numbers.band_glory)} Glory."


def _prizes(table: KnownSetup) -> str:
    duel = "in Age II first place takes token II and second nothing; a player alone there takes both"
    if table.rules == "published" and table.seats == 2:
        return f"In Age I, first place takes token I. With two players, {duel}."
    text = "Age I pays token I to first place. Age II pays II to first and I to second."
    if any(size.ages > 2 for _, size in table.sizes()):
        text += " Age III pays III, II and I to the first three."
    return text + f" With two players, {duel}." * (table.rules == "published" and not table.seats)


def tutorial(table: KnownSetup) -> list[str]:
    numbers = table.numbers
    tribes = _tribe_lines(table) or ["Each game uses a few of the twelve tribes: `/rules` describes them."]
    return [
        "## Ethnos: the idea\n"
        f"Win the most **Glory** over {_ages(table)}. You collect cards, each with a **colour** and a "
        "**tribe**, and play matching sets of them as **bands**. Bands score Glory, and put your markers in "
        "the island's six kingdoms, which score too.\n\n"
        "On your turn, do one thing: **recruit** a card or **play a band**.\n"
        "- **Draw** recruits the top card of the deck.\n"
        "- The menu under the board recruits a face-up card instead. It is not replaced.\n"
        "- **My hand** shows your cards, to you alone.\n\n"
        f"With {numbers.hand_limit} cards in hand you cannot recruit.",
        "## Playing a band\n"
        "Press **Band**, choose cards of **one tribe** or **one colour**, and pick one as the **leader**. "
        "You see what will happen before you confirm.\n"
        f"1. You place a marker in the kingdom of the leader's colour, if {_size_test(table)}.\n"
        "2. You use the ability of the leader's tribe.\n"
        "3. You **discard the rest of your hand** face up, where your rivals can take it.\n\n"
        "So a Red Elf leading two other red cards is a band of 3: it goes for a marker in "
        f"{kingdom_name('red')} and uses the Elves' ability.",
        "## Dragons and Glory\n"
        f"{numbers.dragons} Dragons hide in the bottom half of the deck. The last one **ends the Age at "
        "once**, and cards still in your hand are lost. Then:\n"
        "- **Kingdoms** pay whoever has the most markers there. Each has a Glory token for every Age, "
        f"numbered from I. {_prizes(table)} On the board, the gold pennants are this Age's prizes, and the "
        "number in your shape is how many markers you have there.\n"
        f"- {_band_glory(numbers).replace('Bands', '**Bands**')}\n\n"
        "Bands are then cleared, but markers stay, so early ones can pay in every Age.",
        "\n".join([f"## The tribes ({table.rules} rules)", "A band uses its leader's ability.", *tribes]),
    ]


def topics(table: KnownSetup) -> dict[str, str]:
    numbers = table.numbers
    kingdoms = ", ".join(f"{colour_emoji(colour)} {kingdom_name(colour)}" for colour in COLOURS)
    return {
        "Summary": f"## Ethnos\nMost Glory after {_ages(table)} wins. On your turn, recruit a card, or play "
        "a band of one tribe or one colour: place a marker in the leader's kingdom if the band is large "
        "enough, use the leader's ability, and discard the rest of your hand face up. Kingdoms and bands "
        f"score when the last Dragon ends an Age.\n\n{options_text(table)}",
        **{tribe_title(tribe): _tribe_topic(table, tribe) for tribe in TRIBES},
        "Bands": f"## Bands\nA band is 1-{numbers.hand_limit} cards of one tribe or one colour, and one of "
        "them leads. You may leave matching cards out.\n"
        f"1. Place a marker in the leader's kingdom if {_size_test(table)}.\n"
        "2. Use the leader's ability.\n3. Discard the rest of your hand face up.\n\n"
        "A band too small to place a marker still scores and uses its ability. "
        f"{_band_glory(numbers)} They score at the Age's end.",
        "Kingdoms": f"## Kingdoms\n{kingdoms}.\n\nA band places a marker in its leader's kingdom if "
        f"{_size_test(table)}. Markers stay for the whole game. You have {numbers.markers} "
        f"({numbers.markers_with_merfolk} with Merfolk in play); when they run out, you place no more.\n\n"
        f"Each kingdom has a Glory token for each Age, lowest first. {_prizes(table)}",
        "Scoring": "## Scoring an Age\n1. Hands are discarded.\n"
        f"2. Each kingdom ranks the players who have markers there. {_prizes(table)} The Merfolk track "
        "scores in the same way.\n"
        f"3. {_band_glory(numbers)}\n4. The Giant token and Orc hordes score, when they are in play.\n"
        "5. Bands are cleared and markers stay. Whoever has the least Glory starts the next Age.",
        "Dragons": f"## Dragons\nEach Age, {numbers.dragons} Dragons are shuffled into the bottom half of "
        "the deck. Whoever draws one shows it and draws again. The last ends the Age at once, even in the "
        "middle of a Wizard's draw. The deck's count includes the Dragons that are still in it.",
        "Ties": "## Ties\n**In a kingdom**, tied players add up the prizes of the places that they fill and "
        "share them, rounded down."
        + " Before that, the higher total of Troll tokens wins the tie, then the highest single token."
        * (table.rules == "published")
        + "\n**To start an Age**, the first tied player clockwise from the last Dragon's drawer goes first, "
        "counting the drawer.\n**At the game's end**, most markers in the six kingdoms wins a tie in Glory; "
        "then the largest band of the last Age, the second largest and so on"
        + ", without Skeletons" * (table.rules == "published")
        + ". Players who are still level share the place.",
        "Notation": _NOTATION,
        "Rule sets": _differences(table),
    }


def _tribe_topic(table: KnownSetup, tribe: Tribe) -> str:
    lines = [f"## {tribe_title(tribe)} ({table.rules} rules)", tribe_text(tribe, table.rules, table.numbers)]
    for who, size in table.sizes():
        if tribe == "giant":
            lines.append(f"Age by Age, the token pays {series(size.giant_token)}{who}.")
        elif tribe == "merfolk":
            lines.append(f"The track's tokens are {series(size.merfolk_prizes)}{who}.")
    if tribe == "merfolk":
        lines.append(f"It ends at space {table.numbers.merfolk_end}, and is never reset.")
    if table.seats and tribe not in table.tribes:
        lines.append("-# They are not in this game.")
    return "\n".join(lines)


def _differences(table: KnownSetup) -> str:
    lines = [f"## Rule sets\nThis table uses the **{table.rules}** rules. The two differ only here."]
    for tribe in TRIBES:
        texts = {rules: tribe_text(tribe, rules, table.numbers) for rules in RULE_SETS}
        if len(set(texts.values())) > 1:
            lines += [f"**{tribe_title(tribe)}**", *(f"- *{rules}:* {text}" for rules, text in texts.items())]
    lines += [
        "**Two players, Age II**",
        "- *reference:* First place takes token II, and second takes I.",
        "- *published:* First takes II and second nothing. A player alone in a kingdom takes both.",
    ]
    return "\n".join(lines)


_NOTATION = """## Notation
Type any move with `/move`. Case, plurals, kingdoms' names and clear short forms all work.
- `draw` or `take red elf`: recruit
- `band red elf, red orc, red orc`: a band, leader first
- `band red wingfolk, red elf to blue`: a band that names its kingdom
- `pass`: decline a Centaur's further band
- `keep red elf, blue orc` or `keep none`: an Elf's choice
- `place blue`: a Merfolk marker
- `pillage` or `hold`: your horde (published rules)
- `discard`: a full hand of wild Skeletons (published rules)"""
