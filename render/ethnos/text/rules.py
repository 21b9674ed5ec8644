"""The rules for players: a lobby's choices and the tutorial."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.ethnos.rules.cards import TRIBES, Tribe
from engine.ethnos.rules.deal import SEATS, read_options
from engine.ethnos.rules.numbers import Numbers, Size, current_numbers
from engine.ethnos.rules.state import Rules, View
from engine.game import Json
from engine.language import Language
from engine.messages import msg
from render.ethnos.text.tribes import tribe_text
from render.ethnos.text.wording import kingdom_name, series, tribe_title
from render.markdown import pages

_PAGE = 1200  # about a phone's screen

# Translators: "Keep collecting" and "Orders" are buttons.
STANDING_ORDERS = msg(
    "Most turns only recruit a card. Orders make those moves for you, so that a slow game need not wait.\n"
    "- **Keep collecting**, on your panel after a recruit, is the quick way. It takes face-up cards for "
    "your largest set, or else draws, until the set has grown. In a live game, or against only the "
    "computer, it is under **Orders**.\n"
    "- **Orders** on your panel, or `/orders`, lets you name the tribes, colours or cards that you want, "
    "and when to stop. You can give or cancel them out of turn.\n\n"
    "Orders stop at a full hand, a Dragon or the Age's end, and the turn is yours again. They play a band "
    "only if you named that very band. Nobody else is shown them."
)


class KnownSetup(NamedTuple):
    """What is settled so far. A lobby has no seat count, and may lack some of its tribes."""

    rules: Rules
    tribes: tuple[Tribe, ...]
    numbers: Numbers
    seats: int | None = None

    def possible_tribes(self) -> list[Tribe]:
        """Those that chance may yet add."""
        if self.seats or len(self.tribes) == self.numbers.large.tribes:
            return []
        return [tribe for tribe in TRIBES if tribe not in self.tribes]

    def may_have(self, tribe: Tribe) -> bool:
        return tribe in self.tribes or tribe in self.possible_tribes()


def table_of(options: Json, view: View | None) -> KnownSetup:
    if view:
        setup = view.board.setup
        return KnownSetup(setup.rules, setup.tribes, setup.numbers, setup.seats)
    chosen = read_options(options)
    return KnownSetup(chosen.rules, tuple(sorted(chosen.tribes)), current_numbers())


def by_size(table: KnownSetup, amount: Callable[[Size], object], lang: Language) -> list[str]:
    """The amount for each size of game that this may be."""
    numbers = table.numbers
    if table.seats:
        return [str(amount(numbers.size(table.seats)))]
    sizes = (
        (numbers.small, SEATS[0], numbers.large_from - 1),
        (numbers.large, numbers.large_from, SEATS[-1]),
    )
    return [
        # Translators: {amount} is such as "5" or "2 Ages".
        lang.say("{amount} with {fewest}-{most} players", amount=amount(size), fewest=fewest, most=most)
        for size, fewest, most in sizes
    ]


def options_text(table: KnownSetup, lang: Language) -> str:
    if table.rules == "published":
        lines = [lang.say("**Rules:** published (as in the 2017 box)")]
    else:
        lines = [lang.say("**Rules:** reference (this bot's default)")]
    counts = tribe_counts(table, lang)
    if not table.tribes:
        # Translators: {counts} is how many tribes: "5 with 2-3 players and 6 with 4-6 players".
        lines.append(lang.say("**Tribes:** random ({counts})", counts=counts))
    elif not table.possible_tribes():
        lines.append(lang.say("**Tribes:**"))
    else:
        lines.append(lang.say("**Tribes:** these, and any more at random ({counts})", counts=counts))
    return "\n".join(lines + tribe_lines(table, table.tribes, lang))


def tribe_counts(table: KnownSetup, lang: Language) -> str:
    return lang.listed(by_size(table, lambda size: size.tribes, lang))


def tribe_lines(table: KnownSetup, tribes: Iterable[Tribe], lang: Language) -> list[str]:
    return [
        f"- **{tribe_title(t, lang)}:** {tribe_text(t, table.rules, table.numbers, lang)}" for t in tribes
    ]


def with_rule_set(title: str, table: KnownSetup, lang: Language) -> str:
    if table.rules == "published":
        return lang.say("{title} (published rules)", title=title)
    return lang.say("{title} (reference rules)", title=title)


def ages_text(table: KnownSetup, lang: Language) -> str:
    # Translators: this is {ages} in "over {ages}", "after {ages}" and "lasts {ages}": give those one case.
    counts = by_size(table, lambda size: lang.plural("{count} Age", "{count} Ages", size.ages), lang)
    return lang.listed(counts, "or")


def size_test_text(table: KnownSetup, lang: Language) -> str:
    if table.seats == 2:
        return lang.say(
            "You place a marker in the kingdom of the leader's colour, if the band has more cards than both "
            "players' markers there together."
        )
    if table.seats:
        return lang.say(
            "You place a marker in the kingdom of the leader's colour, if the band has more cards than you "
            "have markers there."
        )
    return lang.say(
        "You place a marker in the kingdom of the leader's colour, if the band has more cards than you have "
        "markers there (with two players, more than both players' markers together)."
    )


def hand_limit_text(numbers: Numbers, lang: Language) -> str:
    return lang.say("With {most} cards in hand you cannot recruit.", most=numbers.hand_limit)


def _band_sizes(numbers: Numbers, lang: Language) -> str:
    return lang.listed([*map(str, range(1, len(numbers.band_glory))), f"{len(numbers.band_glory)}+"])


def band_glory_text(numbers: Numbers, lang: Language) -> str:
    sizes, glory = _band_sizes(numbers, lang), series(numbers.band_glory, lang)
    return lang.say("Bands of {sizes} cards score {glory} Glory.", sizes=sizes, glory=glory)


def prizes_text(table: KnownSetup, lang: Language) -> str:
    duel = lang.say(
        "With two players, in Age II first place takes token II and second nothing; a player alone there "
        "takes both."
    )
    ties = lang.say("Tied players share the prizes for their places, rounded down.")
    if table.rules == "published" and table.seats == 2:
        return " ".join([lang.say("In Age I, first place takes token I."), duel, ties])
    sentences = [lang.say("Age I pays token I to first place. Age II pays II to first and I to second.")]
    if table.numbers.size(table.seats or SEATS[-1]).ages > 2:
        sentences.append(lang.say("Age III pays III, II and I to the first three."))
    if table.rules == "published" and not table.seats:
        sentences.append(duel)
    return " ".join([*sentences, ties])


def tutorial(table: KnownSetup, lang: Language) -> list[str]:
    numbers = table.numbers
    # Translators: "Draw", "My hand" and "Band" are buttons.
    idea = lang.say(
        "## Ethnos: the idea\n"
        "Win the most **Glory** over {ages}. You collect cards, each with a **colour** and a **tribe**, and "
        "play matching sets of them as **bands**. Bands score Glory, and put your markers in the island's "
        "six kingdoms, which score too.\n\n"
        "On your turn, do one thing: **recruit** a card or **play a band**.\n"
        "- **Draw** recruits the top card of the deck.\n"
        "- The menu under the board recruits a face-up card instead. It is not replaced.\n"
        "- **My hand** shows your cards, to you alone.",
        ages=ages_text(table, lang),
    )
    return [
        f"{idea}\n\n{hand_limit_text(numbers, lang)}",
        # Translators: {size_test} is a whole sentence, which says when a marker is placed.
        lang.say(
            "## Playing a band\n"
            "Press **Band**, choose cards of **one tribe** or **one colour**, and pick one as the "
            "**leader**. You see what will happen before you confirm.\n"
            "1. {size_test}\n"
            "2. You use the ability of the leader's tribe.\n"
            "3. You **discard the rest of your hand** face up, where your rivals can take it.\n\n"
            "So a Red Elf leading two other red cards is a band of 3: it goes for a marker in {kingdom} and "
            "uses the Elves' ability.",
            size_test=size_test_text(table, lang),
            kingdom=kingdom_name("red", lang),
        ),
        # Translators: {prizes} is whole sentences, which say what each Age pays.
        lang.say(
            "## Dragons and Glory\n"
            "{dragons} Dragons hide in the bottom half of the deck. The last one **ends the Age at once**, "
            "and cards still in your hand are lost. Then:\n"
            "- **Kingdoms** pay whoever has the most markers there. Each has a Glory token for every Age, "
            "numbered from I. {prizes} On the board, the gold pennants are this Age's prizes, and the "
            "number in your shape is how many markers you have there.\n"
            "- **Bands** of {sizes} cards score {glory} Glory.\n\n"
            "Bands are then cleared, but markers stay, so early ones can pay in every Age.",
            dragons=numbers.dragons,
            prizes=prizes_text(table, lang),
            sizes=_band_sizes(numbers, lang),
            glory=series(numbers.band_glory, lang),
        ),
        *_tribe_pages(table, lang),
        "## " + "\n".join([lang.say_as("topic", "Standing orders"), lang.show(STANDING_ORDERS)]),
    ]


def _tribe_pages(table: KnownSetup, lang: Language) -> list[str]:
    lines = [lang.say("A band uses its leader's ability."), *tribe_lines(table, table.tribes, lang)]
    if possible := table.possible_tribes():
        counts = tribe_counts(table, lang)
        lines.append(
            lang.say(
                "The number of tribes is {counts}. Any more are picked at random from these:", counts=counts
            )
            if table.tribes
            else lang.say("This game will have some of these, picked at random: {counts}.", counts=counts)
        )
        lines += tribe_lines(table, possible, lang)
    title = with_rule_set(lang.say("The tribes"), table, lang)
    return [f"## {title}\n{page}" for page in pages(lines, _PAGE)]
