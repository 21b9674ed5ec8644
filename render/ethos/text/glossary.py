"""The words that a player meets at the table, by the rules topic that explains them."""

from engine.ethos.cards.model import BODY_PARTS
from engine.ethos.decks.legality import COPIES
from render.topics import Glossary, words

GLOSSARY: Glossary = {
    "Summary": words("Ethos, Rules, How to play, Overview, Help, Play"),
    "Winning": words(
        "Winner, Won, Victory, Goal, Lose, Defeat, Mode, Conquest, Point Match, Match, "
        "Round limit, Tie, Standings"
    ),
    "Points": words("Score, Worth"),
    "Cease Fire and house rules": words("Cease Fire, Ceasefire, Cease, House rules, Mulligan"),
    "Turns and phases": words(
        "Turn, Phase, Round, End turn, Rest Phase, Build Phase, Combat Phase, Regroup Phase, Regroup, "
        "Rest, Draw, Draw Phase, Hand, Hand limit, Discard"
    ),
    "Positions": words("Rested, Action, Ultimate, Ready, Act"),
    "Locations and travel": words(
        "Location, Travel, Battleground, Empire, Home, Link, Blockade, Move, Garrisoned, Skirmishing, "
        "Raiding, Exploring, Bar the way, Bars, Site"
    ),
    "Troops": words("March, Assault, Army"),
    "Resources": words("Stock, Income, Cost, Pay, Spend"),
    "Units and Heroes": words("Unit, Hero, Heroes, Token, Make, Recruit"),
    "Vigor, Vitality and Verve": words("Vigor, Vigour, Vitality, Verve, Power, Health, Energy, Stats"),
    "Damage": words("Destroy, Fall, Fell, Wound, Hurt, Prevent, Lands"),
    "Emperors and Ruler Levels": words("Emperor, Ruler, Ruler Level, Level, Deed, Progress, Reward, Field"),
    "Structures and temples": words(
        "Structure, Temple, Build, Built, Architecture Deck, Architecture, Tier, Second cost, Raze, Requires"
    ),
    "Housing": words("House, Throne Temple, Throne, Bonus, Bring out"),
    "Weapons and armor": (
        *words("Weapon, Armor, Armour, Equipment, Equip, Item, Buy, Bought, Sell, Sold, Pass, Body part"),
        *(part.title() for part in BODY_PARTS),
    ),
    "Scrolls and enhancements": words("Scroll, Enhancement, Attachment"),
    "Combat": words(
        "Attack, Attacker, Fight, Strike, Blow, Target, Standard Attack, Special Ability, Ability, Melee, "
        "Ranged, Physical, Magical, Speed, Normal, Standard, Special"
    ),
    "Retaliation and Clash": words("Retaliate, Clash, Endure, Defend, Defender"),
    "Retaliation policy": words("Policy, Best answer, Orders, Standing orders"),
    "Graveyard and Debris Field": words("Graveyard, Debris Field, Debris, Scrapped"),
    "Decks": words("Empire Index, Index, Starter, Starter deck, Deck list"),
    "Targets of effects": words("Here, Opposing, Opponent, Enemy, Ally, Weakest, Owner"),
    "Rarity": (*(rarity.title() for rarity in COPIES), "Expendable", "Copies"),
    "Card sets": words("Card, Cardset, Set"),
    "Mechanics List": words("Mechanics, Keyword, Effect, Trait"),
}
