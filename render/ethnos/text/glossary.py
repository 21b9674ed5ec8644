"""The words that a player meets at the table, by the rules topic that explains them."""

from engine.ethnos.rules.cards import COLOURS
from render.ethnos.text.wording import kingdom_name
from render.topics import Glossary, words

GLOSSARY: Glossary = {
    "Summary": words("Ethnos, Rules, How to play, Overview, Help"),
    "Winning": words("Winner, Won, Victory, Goal, Lose, Game end, End of the game, Standings"),
    "Glory": words("Points, Victory points, VP, Earn"),
    "Turns": words("Play, Move, First player, Turn order"),
    "Recruiting": words("Draw, Drew, Take, Face up, Face, Market"),
    "Bands": words("Set, Band Glory, Play a band"),
    "Leaders": words("Lead, Led, Ability, Power"),
    "Markers": words("Place, Size test, Size, Supply, Control marker"),
    "Kingdoms": (
        *words("Island, Map, Region, Colour, Color, Gray, Crown"),
        *(colour.title() for colour in COLOURS),
        *(kingdom_name(colour).partition(" ")[0] for colour in COLOURS),
    ),
    "Glory tokens": words("Token, Prize, Pennant, Solo, Alone, Pay"),
    "Ages": words("Round, End of an Age"),
    "Deck": words("Card, Setup, Deal, Shuffle"),
    "Hand": words("Hand limit, Discard, Give away"),
    "Tribes": words("Race, Faction"),
    "Hordes": words("Pillage, Hold, Orc horde, Horde board, Hoard"),
    "Ties": words("Tiebreak, Tie break, Tiebreaker"),
    "Standing orders": words("Orders, Keep collecting, Collect, Want"),
    "Rule sets": words("Reference, Published, Variant"),
    "Centaurs": words("Pass, Further band"),
    "Dwarves": words("Dwarf"),
    "Elves": words("Elf, Keep, Kept"),
    "Giants": words("Giant token"),
    "Merfolk": words("Merfolk track, Track, Space, Symbol, Star, Advance"),
    "Skeletons": words("Wild"),
    "Trolls": words("Troll token"),
}
