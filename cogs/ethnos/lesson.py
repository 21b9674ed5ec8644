"""A guided first game of Ethnos, with tribes that play alike under both rule sets."""

from functools import cache

from club.lessons import Lesson, Step
from club.tables.view import TableView
from cogs.ethnos import band_builder
from cogs.ethnos.band_builder import Draft
from cogs.lessons.guide import Guide
from engine.ethnos.arranging import arranged
from engine.ethnos.rules.actions import Action, Band
from engine.ethnos.rules.bands import groups
from engine.ethnos.rules.cards import in_order
from engine.ethnos.rules.numbers import current_numbers
from engine.ethnos.rules.state import Setup, State, View
from engine.games import GAMES
from engine.messages import msg

_SEATS = 3  # two have a size test of their own
_TRIBES = ("centaur", "dwarf", "elf", "wingfolk", "wizard")
_TOKENS = {
    "red": (8, 10),
    "orange": (0, 4),
    "green": (2, 6),
    "blue": (6, 8),
    "purple": (2, 6),
    "grey": (4, 8),
}


def _setup() -> Setup:
    return Setup("reference", _SEATS, _TRIBES, dict(_TOKENS), 0, current_numbers())


def _opening() -> State:
    return arranged(
        _setup(),
        hands=["red centaur", "grey dwarf", "green wizard"],
        face_up="green centaur, orange elf, purple wizard, grey wingfolk, blue wingfolk, orange dwarf",
        deck="blue centaur, purple elf, green elf, grey elf, blue wizard, orange wizard",
    )


def _later() -> State:
    """Half of the deck has gone, for the Dragons are in its bottom half."""
    return arranged(
        _setup(),
        hands=[
            "red elf, red wizard, purple centaur",
            "purple wingfolk, purple wizard, blue dwarf",
            "orange centaur, grey centaur",
        ],
        face_up="red dwarf, orange elf, green wingfolk",
        deck="blue centaur, purple dwarf, orange dwarf, grey elf, purple elf, orange wizard, "
        "dragon, green dwarf, dragon, green wizard, grey wizard, dragon",
        bands=[
            ["red centaur, green centaur, blue centaur", "red wingfolk, red centaur"],
            ["grey dwarf, grey wingfolk, grey elf", "grey wingfolk, blue wingfolk", "green elf, blue elf"],
            ["orange wizard, purple wizard, blue wizard", "red wizard, red dwarf", "red elf, red wingfolk"],
        ],
        markers={"red": (2, 0, 2), "grey": (0, 2, 0), "green": (0, 1, 0), "orange": (0, 0, 1)},
    )


@cache
def _lesson() -> Lesson:
    band_glory = current_numbers().band_glory
    steps = [
        Step(
            name="draw",
            title=msg("Collect cards"),
            text=msg(
                "Welcome to Ethnos! Whoever earns the most **Glory** wins, and you earn it with sets of "
                "cards. So on most turns you simply **recruit** one card."
            ),
            task=msg("Draw a card from the deck."),
            position=_opening,
            move="draw",
            wrong={
                "band": msg("One card makes a poor set, so collect a few first."),
                "": msg("That recruits too, and we will try it next. Begin with the deck."),
            },
            then=["take grey wingfolk", "take purple wizard"],
        ),
        Step(
            name="take",
            title=msg("Pick the card you need"),
            text=msg(
                "Every card has a **colour** and a **tribe**, and you now hold two Centaurs. Instead of "
                "drawing blind, you may take one of the **face-up** cards."
            ),
            task=msg("Take a third Centaur."),
            move="take green centaur",
            wrong={
                "draw": msg("The deck is a gamble, and there is a Centaur lying face up."),
                "band": msg("Not yet: three cards score more than two, and a third is there for the taking."),
                "": msg("That card is not a Centaur."),
            },
            then=["draw", "draw"],
        ),
        Step(
            name="band",
            title=msg("Play a band"),
            text=msg(
                "Cards of one tribe, or of one colour, make a **band**. You choose one of them to **lead** "
                "it, and place a marker in the kingdom of the leader's colour."
            ),
            task=msg("Play your three Centaurs, led by the red one."),
            move="band red centaur, green centaur, blue centaur",
            wrong={
                "band red centaur": msg("Keep all three in the band: the larger it is, the more it scores."),
                "band": msg("That leader goes to another kingdom. The red one pays the most."),
                "": msg("You could go on collecting, but three is enough to see how a band works."),
            },
            then=["take blue wingfolk", "draw"],
        ),
        Step(
            name="glory",
            title=msg("Two ways to Glory"),
            text=msg(
                "You now have a marker (the white circle) in Rhea, the red kingdom. A game is played in "
                "**Ages**, and at the end of each:\n"
                "- A **kingdom** pays the Glory on its gold pennant to whoever has the most markers "
                "there.\n"
                "- A **band** scores by its size: {two} Glory for two cards, {three} for three, {four} for "
                "four, and up to {most}.",
                two=band_glory[1],
                three=band_glory[2],
                four=band_glory[3],
                most=band_glory[-1],
            ),
        ),
        Step(
            name="size",
            title=msg("Each marker is harder"),
            text=msg(
                "Some turns later, you and a rival have two markers each in Rhea. To place another, your "
                "band needs **more cards than you have markers there**."
            ),
            task=msg("Get ready to take the lead in Rhea."),
            position=_later,
            move="take red dwarf",
            wrong={
                "band purple": msg(
                    "A purple leader goes to another kingdom. For Rhea you need three red cards."
                ),
                "band": msg(
                    "You have two markers in Rhea, so it takes a band of three. You hold only two red cards."
                ),
                "draw": msg("You might be lucky, but the third red card that you need is face up."),
                "": msg("That would not give you a band of three. You hold two red cards: look for a third."),
            },
            then=["take green wingfolk", "draw"],
            puzzle=True,
        ),
        Step(
            name="leader",
            title=msg("Leaders have abilities"),
            text=msg(
                "Three red cards will do it. Every tribe has an **ability**, and a band uses only its "
                "leader's. You can read them as you choose."
            ),
            task=msg("Play your red band, with the leader who draws you new cards."),
            move="band red wizard, red dwarf, red elf",
            wrong={
                "band red wizard": msg("Rhea needs all three red cards."),
                "band red dwarf": msg("A Dwarf adds Glory, which is good too, but draws you no cards."),
                "band red elf": msg("An Elf lets you keep your other cards, but draws you no new ones."),
                "band": msg("That band is not red, so it does nothing for you in Rhea."),
                "": msg("You already have the three red cards that you need."),
            },
            then=["band purple wingfolk, purple wizard", "take purple centaur"],
            puzzle=True,
        ),
        Step(
            name="discard",
            title=msg("The price of a band"),
            text=msg(
                "When you play a band, **the rest of your hand goes face up** for anyone to take. That is "
                "how a rival got your Purple Centaur. But they pay the same price!"
            ),
            task=msg("Take the card a rival gave up that suits your hand."),
            move="take blue dwarf",
            wrong={
                "band": msg("You would give away your other cards for a small band. Make it larger first."),
                "draw": msg("No need to gamble: you hold two Dwarves, and a rival has just given one up."),
                "": msg("Your best set is your two Dwarves, and a rival has just given one up."),
            },
            then=["draw", "draw"],
            puzzle=True,
        ),
        Step(
            name="dragon",
            title=msg("Dragons"),
            text=msg(
                "Why not collect for ever? Your hand holds only {limit} cards, and three **Dragons** hide in "
                "the bottom half of the deck. The third **ends the Age at once**.",
                limit=current_numbers().hand_limit,
            ),
            task=msg("Draw a card, while it is still safe."),
            move="draw",
            wrong={
                "band": msg("There is no hurry until the second Dragon, so try for a fourth Dwarf."),
                "": msg("That card is not a Dwarf. Try the deck."),
            },
            then=["draw", "draw"],
        ),
        Step(
            name="hurry",
            title=msg("Now or never"),
            text=msg(
                "That makes two Dragons! Any draw could now end the Age, and **cards left in your hand "
                "score nothing**."
            ),
            task=msg("Play your Dwarves, with the leader whose kingdom pays the most."),
            move="band blue dwarf, orange dwarf, green dwarf, purple dwarf",
            wrong={
                "band blue dwarf": msg(
                    "The right leader! Now bring all four Dwarves: it is their last chance."
                ),
                "band": msg("Compare what the kingdoms pay: one of your four Dwarves can win far more."),
                "": msg("Too risky: if a rival draws the last Dragon, your four Dwarves are lost."),
            },
            then=["draw"],
            puzzle=True,
        ),
        Step(
            name="scoring",
            title=msg("The Age is scored"),
            text=msg(
                "Just in time! You had the most markers in Rhea and in Straton, so both paid you, and every "
                "band scored. Players who tie in a kingdom share its Glory."
            ),
        ),
        Step(
            name="end",
            title=msg("You know how to play"),
            text=msg(
                "A new Age deals new cards, but **markers stay**, and now second place is paid too. The most "
                "Glory after the last Age wins.\n"
                "In a real game the board is in the channel, and **My hand** shows your cards. `/rules` "
                "explains any tribe or word.\n"
                "-# With only two players, a band needs more cards than both players' markers together."
            ),
        ),
    ]
    return Lesson(GAMES["ethnos"], _SEATS, steps)


def _way(seen: TableView[View], action: Action) -> list[str]:
    if not isinstance(action, Band):
        return [seen.game.format(action)]
    group = next(kind for kind, cards in groups(seen.view.hand).items() if cards == in_order(action.cards))
    return ["|".join(Draft(group, action.leader)), "|".join(Draft(group))]


GUIDE = Guide(lesson=_lesson, actions=band_builder.HANDLERS, way=_way)
