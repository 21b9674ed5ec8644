"""The rules for players: a lobby's choices and the tutorial."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ethnos.rules.cards import TRIBES, Tribe
from engine.ethnos.rules.deal import SEATS, read_options
from engine.ethnos.rules.numbers import Numbers, Size, current_numbers
from engine.ethnos.rules.state import Rules, View
from engine.game import Json
from render.ethnos.text.wording import kingdom_name, series, tribe_text, tribe_title
from render.markdown import listed, pages

_RULE_SETS = {"reference": "this bot's default", "published": "as in the 2017 box"}

_PAGE = 1200  # about a phone's screen

STANDING_ORDERS = (
    "## Standing orders\n"
    "Most turns only recruit a card. Orders make those moves for you, so that a slow game need not wait.\n"
    "- **Keep collecting**, on your panel after a recruit, is the quick way. It takes face-up cards for your "
    "largest set, or else draws, until the set has grown. In a live game, or against only the computer, "
    "it is under **Orders**.\n"
    "- **Orders** on your panel, or `/orders`, lets you name the tribes, colours or cards that you want, and "
    "when to stop. You can give or cancel them out of turn.\n\n"
    "Orders stop at a full hand, a Dragon or the Age's end, and the turn is yours again. They play a band "
    "only if you named that very band. Nobody else is shown them."
)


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

    def possible_tribes(self) -> list[Tribe]:
        """Those that chance may yet add."""
        if self.seats or len(self.tribes) == self.numbers.large.tribes:
            return []
        return [tribe for tribe in TRIBES if tribe not in self.tribes]


def table_of(options: Json, view: View | None) -> KnownSetup:
    if view:
        setup = view.board.setup
        return KnownSetup(setup.rules, setup.tribes, setup.numbers, setup.seats)
    chosen = read_options(options)
    return KnownSetup(chosen.rules, tuple(sorted(chosen.tribes)), current_numbers())


def options_text(table: KnownSetup) -> str:
    lines = [f"**Rules:** {table.rules} ({_RULE_SETS[table.rules]})"]
    counts = tribe_counts(table)
    if not table.tribes:
        lines.append(f"**Tribes:** random ({counts})")
    elif not table.possible_tribes():
        lines.append("**Tribes:**")
    else:
        lines.append(f"**Tribes:** these, and any more at random ({counts})")
    return "\n".join(lines + tribe_lines(table, table.tribes))


def tribe_counts(table: KnownSetup) -> str:
    return listed(f"{size.tribes}{who}" for who, size in table.sizes())


def tribe_lines(table: KnownSetup, tribes: Iterable[Tribe]) -> list[str]:
    return [f"- **{tribe_title(t)}:** {tribe_text(t, table.rules, table.numbers)}" for t in tribes]


def ages_text(table: KnownSetup) -> str:
    return listed((f"{size.ages} Ages{who}" for who, size in table.sizes()), "or")


def size_test_text(table: KnownSetup) -> str:
    usual = "the band has more cards than you have markers there"
    duel = "the band has more cards than both players' markers there together"
    if table.seats:
        return duel if table.seats == 2 else usual
    return f"{usual} (with two players, more than both players' markers together)"


def band_glory_text(numbers: Numbers) -> str:
    sizes = [*map(str, range(1, len(numbers.band_glory))), f"{len(numbers.band_glory)}+"]
    return f"Bands of {listed(sizes)} cards score {series(numbers.band_glory)} Glory."


def prizes_text(table: KnownSetup) -> str:
    duel = "in Age II first place takes token II and second nothing; a player alone there takes both"
    if table.rules == "published" and table.seats == 2:
        return f"In Age I, first place takes token I. With two players, {duel}."
    text = "Age I pays token I to first place. Age II pays II to first and I to second."
    if any(size.ages > 2 for _, size in table.sizes()):
        text += " Age III pays III, II and I to the first three."
    return text + f" With two players, {duel}." * (table.rules == "published" and not table.seats)


def tutorial(table: KnownSetup) -> list[str]:
    numbers = table.numbers
    return [
        "## Ethnos: the idea\n"
        f"Win the most **Glory** over {ages_text(table)}. You collect cards, each with a **colour** and a "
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
        f"1. You place a marker in the kingdom of the leader's colour, if {size_test_text(table)}.\n"
        "2. You use the ability of the leader's tribe.\n"
        "3. You **discard the rest of your hand** face up, where your rivals can take it.\n\n"
        "So a Red Elf leading two other red cards is a band of 3: it goes for a marker in "
        f"{kingdom_name('red')} and uses the Elves' ability.",
        "## Dragons and Glory\n"
        f"{numbers.dragons} Dragons hide in the bottom half of the deck. The last one **ends the Age at "
        "once**, and cards still in your hand are lost. Then:\n"
        "- **Kingdoms** pay whoever has the most markers there. Each has a Glory token for every Age, "
        f"numbered from I. {prizes_text(table)} On the board, the gold pennants are this Age's prizes, and "
        "the number in your shape is how many markers you have there.\n"
        f"- {band_glory_text(numbers).replace('Bands', '**Bands**')}\n\n"
        "Bands are then cleared, but markers stay, so early ones can pay in every Age.",
        *_tribe_pages(table),
        STANDING_ORDERS,
    ]


def _tribe_pages(table: KnownSetup) -> list[str]:
    lines = ["A band uses its leader's ability.", *tribe_lines(table, table.tribes)]
    if possible := table.possible_tribes():
        lines.append(
            f"The number of tribes is {tribe_counts(table)}. Any more are picked at random from these:"
            if table.tribes
            else f"This game will have some of these, picked at random: {tribe_counts(table)}."
        )
        lines += tribe_lines(table, possible)
    return [f"## The tribes ({table.rules} rules)\n{page}" for page in pages(lines, _PAGE)]
