"""The topics that are the same at a table of any game."""

from engine.levels import LEVEL_NAMES
from engine.messages import msg, msg_as
from render.topics import Glossary, Topics

TOPICS: Topics = {
    msg_as("topic", "Clocks"): msg(
        "A table's **pace** gives each turn an allowance of time, unless it is untimed. Time past that "
        "comes out of your **bank**, which lasts the whole game. When the bank is empty, the computer plays "
        "that turn for you.\nIn a game by the day, your clock stops in your **quiet hours** (`/settings`) "
        "and while you are `/away`. `/game pause` stops any clock, if every player agrees."
    ),
    msg_as("topic", "Undo"): msg(
        "**Undo** on your panel, or `/game undo`, takes back your last move. Anyone who has moved since "
        "must agree. Nothing can be undone once a hidden card has been drawn or shown."
    ),
    msg_as("topic", "Computer players"): msg(
        "**Add computer** in the lobby fills a seat. At every level, the computer knows only "
        "what its seat may see.\nIn a casual game against only the computer, **Hint** on your panel suggests "
        "a move and says why."
    ),
    msg_as("topic", "Leaving a game"): msg(
        "- `/game resign`: you place last, and the computer plays your seat on. With one seat "
        "left, the game ends.\n"
        "- `/game replace` offers your seat to a **substitute**.\n"
        "- `/game end` stops the game with no result, if all its players agree."
    ),
    msg_as("topic", "Panel and board"): msg(
        "The **board** in the channel shows what everyone may know, and `/board` gives you "
        "a copy. **My hand** or `/hand` opens your **panel**, which only you see: it has your cards and your "
        "moves. `/game log` lists what has happened."
    ),
    msg_as("topic", "Rated games"): msg(
        "A game is **casual** unless its host makes it **rated**. Rated games count towards "
        "`/leaderboard` and `/profile`, and have no hints."
    ),
}

GLOSSARY: Glossary = {
    "Clocks": msg_as(
        "search words", "Pace, Bank, Deadline, Timer, Time, Untimed, Live, Quiet hours, Away, Pause"
    ),
    "Undo": msg_as("search words", "Take back"),
    "Computer players": [
        msg_as("search words", "Computer, Bot, AI, Hint, Difficulty, Level, Easy, Normal, Hard"),
        # Not "random", which is also said of tribes and decks.
        *(name for level, name in LEVEL_NAMES.items() if level != "random" and not level.endswith("+")),
    ],
    "Leaving a game": msg_as("search words", "Resign, Quit, Concede, Surrender, Substitute"),
    "Panel and board": msg_as("search words", "Panel, Board, My hand, Log, Table"),
    "Rated games": msg_as("search words", "Rated, Casual, Leaderboard"),
}
