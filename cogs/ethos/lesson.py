"""A guided first game of Ethos. Its positions take their numbers from the cards."""

from functools import cache

from msgspec.structs import replace

from club.lessons import LEARNER, Lesson, Step
from club.tables.view import TableView
from cogs.ethos.choices import Choices, key_of
from cogs.lessons.guide import Guide
from engine.ethos.arranging import afford, dealt_for, put, wound
from engine.ethos.menu import offered
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, State, View
from engine.games import GAMES
from engine.messages import msg

_ETHOS = GAMES["ethos"]
_RIVAL = 1
_HOME, _AWAY = EMPIRES[LEARNER], EMPIRES[_RIVAL]
_DECKS = ("Cinderkin", "Ironsworn")
_MINE, _SEAM, _PIT = "Gold Mine", "Ore Seam", "Slag Pit"
_RAIDER, _STOKER, _PIKEMAN, _MASON = "Ash Raider", "Stoker", "Pikeman", "Mason"


def _opening() -> State:
    """The rival has had the first turn, which brings no income."""
    state = dealt_for(_DECKS, [(_MINE,), (_MINE, _MINE, _SEAM)], first=_RIVAL)
    state.indexes[LEARNER] = (_PIT, *state.indexes[LEARNER])
    afford(state, LEARNER, [_RAIDER, _PIT])
    afford(state, _RIVAL, [_PIKEMAN])
    for action in (do.Play(_MINE), do.End()):
        _ETHOS.apply(state, _RIVAL, action)
    return state


def _grown(first: int, round: int, level: int) -> State:
    """What the later positions share. Without a Ruler Level, the learner is one deed short of the first."""
    state = dealt_for(_DECKS, [(), (_SEAM, _MINE)], first)
    board = state.board
    emperor = board.ruler(LEARNER)
    deeds = {deed: count if level else count - 1 for deed, count in emperor.levels[0].needs.items()}
    board.round, board.turn = round, 2 * (round - 1)
    board.players = [replace(player, resources={_MINE: 2, _SEAM: 1}) for player in board.players]
    board.players[LEARNER] = replace(board.players[LEARNER], deeds=deeds, level=level)
    put(state, LEARNER, _PIT, _HOME)
    put(state, LEARNER, _STOKER, _HOME)
    return state


def _attacked() -> State:
    state = _grown(first=_RIVAL, round=5, level=0)
    raider = put(state, LEARNER, _RAIDER, BATTLEGROUND)
    put(state, LEARNER, _RAIDER, BATTLEGROUND)
    pikeman = put(state, _RIVAL, _PIKEMAN, BATTLEGROUND)
    put(state, _RIVAL, _MASON, BATTLEGROUND, health=1)
    afford(state, LEARNER, [_RAIDER])
    _ETHOS.apply(state, _RIVAL, do.Attack(pikeman, raider))
    return state


def _last_blow() -> State:
    state = _grown(first=LEARNER, round=9, level=1)
    raiders = [put(state, LEARNER, _RAIDER, _AWAY) for _ in range(3)]
    emperor = state.board.emperor(_RIVAL)
    assert emperor is not None
    # It has used its turn, so it cannot retaliate; and it takes all three to fell it.
    state.board.pieces[emperor.id] = replace(emperor, position="action")
    wound(state, emperor.id, sum(state.board.pieces[id].stats.vigor for id in raiders) - 1)
    return state


@cache
def _lesson() -> Lesson:
    steps = [
        Step(
            name="resource",
            title=msg("Resources"),
            text=msg(
                "Welcome! You win by defeating the other **Emperor**, and an army costs gold and ore. A "
                "**resource card** pays you now, and again every turn."
            ),
            task=msg("Play your {card}.", card=_MINE),
            position=_opening,
            move=f"play {_MINE}",
            wrong={"": msg("Begin with the resource card. You may play one a turn, so never miss it.")},
        ),
        Step(
            name="make",
            title=msg("Make a unit"),
            text=msg(
                "Your temple makes **units**, one a turn. On a card, the red number is **Vigor**: how hard "
                "it hits. Blue is **Vitality**: its health. Green is **Verve**: energy for special abilities."
            ),
            task=msg("Make your first fighter: {card}.", card=_RAIDER),
            move=f"make {_RAIDER}",
            wrong={
                "make": msg("That is a peasant, who comes next turn. Your temple makes one unit a turn."),
                "": msg("That can wait. Put your temple to work first: it makes one unit a turn."),
            },
        ),
        Step(
            name="move",
            title=msg("Move out"),
            text=msg(
                "The **Battleground** lies between your Empire and theirs. A **Rested** unit can do one "
                "thing a turn, such as move one step or attack. New units arrive Rested."
            ),
            task=msg("Move your {card} to the Battleground.", card=_RAIDER),
            move=f"move {_RAIDER} to {BATTLEGROUND}",
            wrong={
                "move": msg("Keep your Emperor safe at home: if it falls, you lose."),
                "house": msg("We will come to housing. A fighter is more use out in front."),
                "": msg("Your new unit can still act this turn, so send it forward."),
            },
        ),
        Step(
            name="end-turn",
            title=msg("End your turn"),
            text=msg(
                "A card that has acted is turned to **Action**, dark and sideways, until it is Rested on "
                "your next turn. You keep what you have not spent, and draw a card."
            ),
            task=msg("End your turn."),
            move="end",
            wrong={"": msg("Your Emperor is best left where it is. There is nothing more to do this turn.")},
            then=[f"play {_SEAM}", f"make {_PIKEMAN}", "end"],
        ),
        Step(
            name="hold",
            title=msg("Hold the Battleground"),
            text=msg(
                "You began your turn with more troops in the Battleground than your rival. Each time you "
                "do, **you score a point and their Emperor loses 1 Vitality**. They can do the same to you!"
            ),
        ),
        Step(
            name="peasant",
            title=msg("Peasants"),
            text=msg(
                "You drew a structure, {structure}, which would bring you more ore. But a structure can be "
                "built only where you have a **peasant**.",
                structure=_PIT,
            ),
            task=msg("Make a peasant: {card}.", card=_STOKER),
            move=f"make {_STOKER}",
            wrong={
                "make": msg("That is another fighter, and fighters cannot build."),
                "": msg("That can wait. Nothing gets built until you have a peasant."),
            },
        ),
        Step(
            name="build",
            title=msg("Build"),
            text=msg(
                "Building does not use up the peasant's turn. Greater temples, which make stronger units, "
                "are built in the same way."
            ),
            task=msg("Play your {card}.", card=_PIT),
            move=f"play {_PIT} at {_HOME}",
            wrong={"": msg("Build first, while you have the peasant at home and the gold to pay.")},
        ),
        Step(
            name="house",
            title=msg("Housing"),
            text=msg("Peasants are easy prey. A unit that is **housed** in a temple cannot be attacked."),
            task=msg("House your {card} in your temple.", card=_STOKER),
            move=f"house {_STOKER}",
            wrong={
                "move": msg("Marching can wait. Get your peasant to safety first."),
                "": msg("Your peasant is still out in the open."),
            },
        ),
        Step(
            name="housed",
            title=msg("Safe inside"),
            text=msg(
                "It cannot act or build in there, but may come out at the start of your turn. With enough "
                "units housed, a greater temple gives your army a bonus."
            ),
        ),
        Step(
            name="clash",
            title=msg("Strike back"),
            text=msg(
                "Some turns later, you are attacked! A Rested unit may **retaliate**. Two melee blows "
                "**Clash**: only the weaker unit is hurt, by the difference in Vigor."
            ),
            task=msg("Answer so that your unit is not hurt."),
            position=_attacked,
            move="retaliate",
            wrong={
                "": msg("Enduring just takes the blow. Your unit has more Vigor, so it would win a Clash.")
            },
            then=["end"],
            puzzle=True,
        ),
        Step(
            name="blockade",
            title=msg("Break the blockade"),
            text=msg(
                "You cannot enter their Empire while they have a **Rested** unit in the Battleground. Their "
                "{spent} has acted, but their wounded {rested} bars the way.",
                spent=_PIKEMAN,
                rested=_MASON,
            ),
            task=msg("Attack the unit that bars the way."),
            move=f"attack {_MASON} with {_RAIDER}",
            wrong={
                "attack": msg("That one has acted, so it bars nothing. Go for the Rested one."),
                "assault": msg("That one has acted, so it bars nothing. Go for the Rested one."),
                "": msg("That leaves the way barred. Clear it first."),
            },
            then=["retaliate"],
            puzzle=True,
        ),
        Step(
            name="regroup",
            title=msg("Regroup"),
            text=msg(
                "The way is open! A turn's attacks all come together. When you have made them, you "
                "**regroup**, and may move and build again."
            ),
            task=msg("Stop fighting, so that your other unit can move."),
            move="regroup",
            wrong={
                "end": msg("Your second unit has not acted yet, and the way is open only now."),
                "": msg("A unit that attacks cannot also move, and you need this one for the raid."),
            },
        ),
        Step(
            name="raid",
            title=msg("Raid"),
            text=msg(
                "A unit hits for its Vigor, but only what is in the same place. To reach their Emperor, "
                "you must go in."
            ),
            task=msg("Move your Rested {card} into their Empire.", card=_RAIDER),
            move=f"move {_RAIDER} to {_AWAY}",
            wrong={"": msg("Go in now: next turn their unit is Rested again, and bars the way.")},
        ),
        Step(
            name="level",
            title=msg("Ruler Levels"),
            text=msg(
                "Your Emperor gains **Ruler Levels** for what you achieve, and keeps their rewards. Your "
                "first needs just one more unit made, and strengthens your raiders."
            ),
            task=msg("Make another {card}.", card=_RAIDER),
            move=f"make {_RAIDER}",
            wrong={
                "make": msg("A peasant would count too, but you have one. You need fighters now."),
                "": msg("That makes no unit, so it brings the Ruler Level no closer."),
            },
        ),
        Step(
            name="stronger",
            title=msg("Stronger at once"),
            text=msg(
                "See how your raider's numbers have grown. Every Emperor has Ruler Levels of its own: "
                "`/ethos card` shows them, and any other card."
            ),
        ),
        Step(
            name="win",
            title=msg("Win the game"),
            text=msg(
                "Damage stays from turn to turn, and your raids have worn their Emperor down. In an "
                "**assault**, all your troops in one place attack the same target."
            ),
            task=msg("Defeat their Emperor in one move."),
            position=_last_blow,
            move="assault #2",
            wrong={
                "attack #2 ": msg("One unit is not enough. Assault with all three."),
                "": msg("Only the Emperor's fall wins the game, and your three raiders can do it now."),
            },
            puzzle=True,
        ),
        Step(
            name="end",
            title=msg("You know how to play"),
            text=msg(
                "You won! Each turn: play a resource, make units, then move and fight. Your first real game "
                "uses this same deck.\n"
                "In a real game the board is in the channel, and **My hand** shows your cards. `/rules` "
                "explains any card or word."
            ),
        ),
    ]
    return Lesson(_ETHOS, len(_DECKS), steps)


def _way(seen: TableView[View], action: do.Action) -> list[str]:
    """The action itself, a screen that confirms it, then each group that holds it, the smallest first."""
    sections = Choices(seen.view, seen.once(offered)).sections.values()
    groups = [group for section in sections for group in section.groups() if action in group.actions]
    return [key_of(action), f"{key_of(action)} 0", *(f"{group.key} 0" for group in reversed(groups))]


GUIDE = Guide(
    lesson=_lesson,
    actions=("ethos-do", "ethos-end", "ethos-look"),
    way=_way,
    options={"cardset": None},
    deck=_DECKS[LEARNER],
)
