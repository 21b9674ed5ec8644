"""The words that a player meets at the table, by the rules topic that explains them."""

from engine.ethnos.rules.cards import KINGDOMS
from engine.ethnos.rules.names import COLOUR_NAMES, TRIBE_NAMES
from engine.messages import msg_as
from render.topics import Glossary

GLOSSARY: Glossary = {
    # Translators: what players might search for, to find one topic. List any words that suit, with commas.
    "Summary": msg_as("search words", "Ethnos, Rules, How to play, Overview, Help"),
    "Winning": msg_as(
        "search words", "Winner, Won, Victory, Goal, Lose, Game end, End of the game, Standings"
    ),
    "Glory": msg_as("search words", "Points, Victory points, VP, Earn"),
    "Turns": msg_as("search words", "Play, Move, First player, Turn order"),
    "Recruiting": msg_as("search words", "Draw, Drew, Take, Face up, Face, Market"),
    "Bands": msg_as("search words", "Set, Band Glory, Play a band"),
    "Leaders": msg_as("search words", "Lead, Led, Ability, Power"),
    "Markers": msg_as("search words", "Place, Size test, Size, Supply, Control marker"),
    "Kingdoms": (
        msg_as("search words", "Island, Map, Region, Colour, Color, Gray, Crown"),
        *COLOUR_NAMES.values(),
        *KINGDOMS.values(),
    ),
    "Glory tokens": msg_as("search words", "Token, Prize, Pennant, Solo, Alone, Pay"),
    "Ages": msg_as("search words", "Round, End of an Age"),
    "Deck": msg_as("search words", "Card, Setup, Deal, Shuffle"),
    "Hand": msg_as("search words", "Hand limit, Discard, Give away"),
    "Tribes": msg_as("search words", "Race, Faction"),
    "Hordes": msg_as("search words", "Pillage, Hold, Orc horde, Horde board, Hoard"),
    "Ties": msg_as("search words", "Tiebreak, Tie break, Tiebreaker"),
    "Standing orders": msg_as("search words", "Orders, Keep collecting, Collect, Want"),
    "Rule sets": msg_as("search words", "Reference, Published, Variant"),
    "Centaurs": msg_as("search words", "Pass, Further band"),
    "Dwarves": TRIBE_NAMES["dwarf"],
    "Elves": msg_as("search words", "Elf, Keep, Kept"),
    "Giants": msg_as("search words", "Giant token"),
    "Merfolk": msg_as("search words", "Merfolk track, Track, Space, Symbol, Star, Advance"),
    "Skeletons": msg_as("search words", "Wild"),
    "Trolls": msg_as("search words", "Troll token"),
}
