"""The words that a player meets at the table, by the rules topic that explains them."""

from engine.ethos.rules.terms import RARITIES
from engine.messages import msg_as
from render.ethos.text.labels import PARTS
from render.topics import Glossary

GLOSSARY: Glossary = {
    "Summary": msg_as("search words", "Ethos, Rules, How to play, Overview, Help, Play"),
    "Winning": msg_as(
        "search words",
        "Winner, Won, Victory, Goal, Lose, Defeat, Mode, Conquest, Point Match, Match, "
        "Round limit, Stalemate, Tie, Standings",
    ),
    "Points": msg_as("search words", "Score, Worth"),
    "Cease Fire and house rules": msg_as(
        "search words", "Cease Fire, Ceasefire, Cease, House rules, Mulligan"
    ),
    "Turns and phases": msg_as(
        "search words",
        "Turn, Phase, Round, End turn, Rest Phase, Build Phase, Combat Phase, Regroup Phase, Regroup, "
        "Rest, Draw, Drew, Draw Phase, Hand, Hand limit, Discard",
    ),
    "Positions": msg_as("search words", "Rested, Action, Ultimate, Ready, Act"),
    "Locations and travel": msg_as(
        "search words",
        "Location, Travel, Battleground, Empire, Home, Link, Blockade, Move, Garrisoned, Skirmishing, "
        "Raiding, Exploring, Bar the way, Bars, Site, Driven",
    ),
    "Holding the Battleground": msg_as("search words", "Hold, Held, Holder, Flag, For good"),
    "Troops": msg_as("search words", "March, Assault, Army"),
    "Resources": msg_as("search words", "Stock, Income, Cost, Pay, Spend, Head start"),
    "Units and Heroes": msg_as("search words", "Unit, Hero, Heroes, Token, Make, Recruit"),
    "Vigor, Vitality and Verve": msg_as(
        "search words", "Vigor, Vigour, Vitality, Verve, Power, Health, Energy, Stats"
    ),
    "Damage": msg_as("search words", "Destroy, Fall, Fell, Wound, Hit, Hurt, Prevent, Lands"),
    "Emperors and Ruler Levels": msg_as(
        "search words", "Emperor, Ruler, Ruler Level, Level, Deed, Progress, Reward, Field"
    ),
    "Structures and temples": msg_as(
        "search words",
        "Structure, Temple, Build, Built, Architecture Deck, Architecture, Tier, Second cost, Raze, Requires",
    ),
    "Housing": msg_as("search words", "House, Throne Temple, Throne, Bonus, Bring out"),
    "Weapons and armor": (
        msg_as(
            "search words",
            "Weapon, Armor, Armour, Equipment, Equip, Item, Buy, Bought, Sell, Sold, Pass, Body part",
        ),
        *PARTS.values(),
    ),
    "Scrolls and enhancements": msg_as("search words", "Scroll, Enhancement, Attachment"),
    "Combat": msg_as(
        "search words",
        "Attack, Attacker, Fight, Strike, Blow, Target, Standard Attack, Special Ability, Ability, Melee, "
        "Ranged, Physical, Magical, Speed, Normal, Standard, Special",
    ),
    "Retaliation and Clash": msg_as("search words", "Retaliate, Clash, Endure, Defend, Defender"),
    "Retaliation policy": msg_as("search words", "Policy, Best answer, Orders, Standing orders"),
    "Graveyard and Debris Field": msg_as("search words", "Graveyard, Debris Field, Debris, Scrapped"),
    "Decks": msg_as("search words", "Empire Index, Index, Starter, Starter deck, Deck list, Surcharge"),
    "Targets of effects": msg_as("search words", "Here, Opposing, Opponent, Enemy, Ally, Weakest, Owner"),
    "Rarity": (*RARITIES.values(), msg_as("search words", "Copies")),
    "Card sets": msg_as("search words", "Card, Cardset, Set"),
    "Mechanics List": msg_as("search words", "Mechanics, Keyword, Effect, Trait"),
}
