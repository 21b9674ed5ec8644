"""The rules by topic, with the numbers and cards of one table."""

from functools import partial

from engine.ethos.cards.model import CardSet
from engine.ethos.decks.legality import COPIES, MAX_INDEX, MAX_TEMPLES, MIN_INDEX
from engine.ethos.rules.state import HAND_SIZE, MAX_OPEN_SITES, STALEMATE_ROUNDS, Rules
from engine.ethos.rules.terms import RARITIES
from engine.ethos.rules.versions import FIRST
from engine.language import Language
from engine.messages import Listed, Message, msg, msg_as
from render.ethos.text.cards import site_text
from render.ethos.text.labels import PARTS
from render.ethos.text.mechanics import KEYWORDS, alphabetical, keyword_text
from render.ethos.text.rules import (
    HOLDING,
    POLICY,
    choice_lines,
    goal_text,
    head_start_lines,
    limit_line,
    resources_text,
    starter_lines,
)
from render.ethos.text.set_topics import set_topics, surcharge_lines
from render.ethos.text.wording import VERVE, VIGOR, VITALITY, within
from render.markdown import plain
from render.topics import Text, Title, Topics

_SEE_EARLIER = msg("This game began under **Earlier rules**, which differ here: `/rules` has them.")
_EARLIER = msg(
    "This game keeps the rules and cards that it began with. Unlike in a new game:\n"
    "- Holding the Battleground scores nothing, and there is no stalemate.\n"
    "- At the round limit, the Emperors' Vitality breaks a tie on points.\n"
    "- A Hero takes the position of the unit that it replaces. A unit that comes into play in an opposing "
    "Empire acts from the next turn.\n"
    "- Housed units stay in Action, and come out of a fallen building in Ultimate.\n"
    "- A temple cannot be rebuilt in the turn in which it fell.\n"
    "- Equipment sells for half of each resource that was paid, rounded down.\n"
    "- A card can be Stunned again and again, and an ability for a structure cannot retaliate.\n"
    "- Enhancements can go on opposing cards during a Cease Fire."
)


def topics(rules: Rules, cardset: CardSet, lang: Language) -> Topics:
    found = _rule_areas(rules, cardset, lang)
    if rules.version == FIRST:
        found[msg_as("topic", "Earlier rules")] = _EARLIER
    for word in alphabetical(KEYWORDS, lang):
        found[KEYWORDS[word].name] = (
            f"**{keyword_text(word, 'N', lang)}:** {lang.show(KEYWORDS[word].meaning)}"
        )
    taken = set(map(str, found))
    for title, qualified, text in set_topics(cardset, lang):
        unique = qualified.given(name=title) if str(title) in taken else title
        taken.add(str(unique))
        found[unique] = text
    return found


def _summary(rules: Rules, cardset: CardSet, lang: Language) -> str:
    turn = lang.say(
        "Each turn, play a resource card, make units at your temples, and play what you can afford. "
        "A Rested card can do one thing, such as move or attack. Armies cross the Battleground to reach "
        "an Empire, unless its owner has a Rested unit in the way. A defender that is able may retaliate. "
        "Your Emperor gains Ruler Levels as you go."
    )
    field = lang.show(HOLDING if rules.rulings.holding else _SEE_EARLIER)
    return "\n".join([goal_text(rules, lang), turn, field, "", *choice_lines(rules, cardset, lang)])


def _resources(rules: Rules, cardset: CardSet, lang: Language) -> str:
    text = lang.say(
        "This set has {resources}. Play one resource card a turn: it yields at "
        "once, and as income in each of your Rest Phases. "
        "Your stock carries over, up to {most} of each.\n"
        "Whoever moves first has no income in their first turn.",
        resources=resources_text(cardset, lang),
        most=cardset.stock_cap,
    )
    return " ".join([text, *head_start_lines(rules, cardset, lang)])


def _locations(cardset: CardSet, lang: Language) -> str:
    opening = lang.say(
        "Every Empire is linked to the Battleground. A move is an Action, and crosses one link. "
        "Nobody enters an opposing Empire while its owner has a Rested unit in the Battleground: "
        "that is a **blockade**.\n"
        "A unit is **Garrisoned** in its own Empire, **Skirmishing** in the Battleground, "
        "**Raiding** in another's Empire and **Exploring** anywhere else.\n"
        "Cards can open up to {most} further locations, linked to the Battleground.",
        most=MAX_OPEN_SITES,
    )
    sites = (
        f"- **{plain(name)}:** " + (plain(" ".join(site_text(site, lang))) or lang.say("No effect."))
        for name, site in cardset.sites.items()
    )
    return within([opening, *sites], 4000)


def _decks(cardset: CardSet, lang: Language) -> str:
    opening = lang.say(
        "A deck is one Emperor, an **Empire Index** of {least}-{most} cards, and an "
        "**Architecture Deck** of up to {temples} temples, with a Tier 1 among them.\n"
        "You draw from the Index, and choose temples from the other. `/ethos deck` builds your own. "
        "The starters:",
        least=MIN_INDEX,
        most=MAX_INDEX,
        temples=MAX_TEMPLES,
    )
    return within([opening, *starter_lines(cardset, lang), *surcharge_lines(cardset, lang)], 4000)


def _rule_areas(rules: Rules, cardset: CardSet, lang: Language) -> dict[Title, Text]:
    def changed(*text: Message) -> Text:
        """For a topic that was otherwise under the first rules."""
        return lambda: "\n".join(map(lang.show, (*text, _SEE_EARLIER) if rules.version == FIRST else text))

    limits = lang.listed(f"{lang.show(RARITIES[rarity])} {count}" for rarity, count in COPIES.items())
    return {
        msg_as("topic", "Summary"): partial(_summary, rules, cardset, lang),
        msg_as("topic", "Winning"): changed(
            msg(
                "**Conquest:** an Emperor at 0 Vitality is defeated, and the last one standing wins. A "
                "defeated player's cards leave play, and their Empire stays open to all.\n"
                "**Point Match:** the first to the agreed total of points wins. Conquest still wins too.\n"
                "A game also ends at its **round limit**, if it has one, or in a **stalemate**, when nobody "
                "has scored for {rounds} rounds. Then points rank those left, and next the damage that they "
                "dealt.",
                rounds=STALEMATE_ROUNDS,
            ),
            limit_line(rules),
        ),
        msg_as("topic", "Points"): changed(
            msg(
                "Each card is worth a number of **points**, which `/ethos card` shows. You earn them by "
                "destroying an opposing card, even in a retaliation. Holding the Battleground scores 1 a "
                "turn.\n"
                "In a **Point Match**, the first to the agreed total wins. In Conquest, they only rank "
                "those still standing at the round limit or in a stalemate."
            )
        ),
        msg_as("topic", "Holding the Battleground"): changed(
            HOLDING,
            msg(
                "Emperors, peasants and housed units do not count, and nobody holds it in a tie or a Cease "
                "Fire. The lost Vitality cannot be prevented or healed, even in a Throne Temple. On the "
                "board, a flag marks the holder."
            ),
        ),
        msg_as("topic", "Cease Fire and house rules"): changed(
            msg(
                "During a **Cease Fire** nobody travels, fights or harms an opposing card. It lasts for an "
                "agreed number of turns each, in either mode.\n"
                "**House rules** can give everyone resources to start with, and allow one mulligan for a "
                "fresh {hand} cards.",
                hand=HAND_SIZE,
            )
        ),
        msg_as("topic", "Turns and phases"): msg(
            "1. **Rest Phase.** Your cards turn back a step, units regain half their full "
            "Verve (rounded down), and your income arrives. "
            "Housed units may come out, before you do anything else.\n"
            "2. **Build Phase.** Play and buy cards. Rested units may travel, use non-combat abilities, pass "
            "equipment or be housed.\n"
            "3. **Combat Phase.** It begins with your first attack.\n"
            "4. **Regroup Phase.** Build again. There are no more attacks.\n"
            "5. **Draw Phase.** Draw a card, and discard one if you are over the hand limit of {hand}.\n"
            "Phases with nothing to do pass by themselves. A **round** is one turn for each player.",
            hand=HAND_SIZE,
        ),
        msg_as("topic", "Positions"): changed(
            msg(
                "Cards arrive **Rested**. An Action turns a Rested card to **Action**: moving, attacking, "
                "retaliating, making, and most abilities. An Ultimate Action turns it to **Ultimate**. A "
                "Chain works from Rested or Action, and turns it one step.\n"
                "Each of your Rest Phases turns your cards back one step. A unit can act in the turn that "
                "it comes into play, wherever that is."
            )
        ),
        msg_as("topic", "Locations and travel"): partial(_locations, cardset, lang),
        msg_as("topic", "Troops"): msg(
            "Troops are your units other than Emperors and peasants. Two shortcuts save taps:\n"
            "- A **march** moves all the Rested troops in a location.\n"
            "- An **assault** (“Up to 4 troops”) has them make Standard Attacks on one target, oldest first, "
            "until it falls. Those not needed stay Rested."
        ),
        msg_as("topic", "Resources"): partial(_resources, rules, cardset, lang),
        msg_as("topic", "Vigor, Vitality and Verve"): msg(
            "- {vigor} **Vigor** is power: the damage of a Standard Attack.\n"
            "- {vitality} **Vitality** is health. At 0, the card is destroyed.\n"
            "- {verve} **Verve** is energy for Special Abilities. It starts full, and half of that, rounded "
            "down, comes back in each of your Rest Phases.\n"
            "On weapons and armor they mean other things: see that topic.",
            vigor=VIGOR,
            vitality=VITALITY,
            verve=VERVE,
        ),
        msg_as("topic", "Damage"): msg(
            "Damage lowers Vitality, and stays until it is healed. At 0 the card is **destroyed**.\n"
            "Tough or Warded **prevents** damage first, then a Shield, then armor. Pierce and a weapon's "
            "Vitality are damage that **lands** whatever the prevention."
        ),
        msg_as("topic", "Units and Heroes"): changed(
            msg(
                "Units are the cards that move and fight. Most are tokens: a structure or "
                "temple makes one as its Action, for the unit's cost. You may have "
                "{most} besides your Emperor.\nA **Hero** comes from your hand. One with a Destiny "
                "replaces that unit, and takes its place and attachments, Rested and at full health.",
                most=cardset.unit_limit,
            )
        ),
        msg_as("topic", "Emperors and Ruler Levels"): msg(
            "Your Emperor is a unit: it can move and fight, and you lose when it falls. It gains each "
            "**Ruler Level** the moment that you have done what its card asks. Progress never resets, and "
            "every level's reward is kept.\n"
            "To **field** a unit is to make one, or to play a Hero."
        ),
        msg_as("topic", "Structures and temples"): changed(
            msg(
                "**Structures** come from your hand, and **temples** from your Architecture Deck. Either "
                "needs one of your peasants in its location, not housed; a Tier 1 temple in your own Empire "
                "needs none. You may have {most} in all.\n"
                "Higher tiers require another card in play. You may pay a temple's **second cost** instead, "
                "if you also raze one of your structures: an undamaged one that it does not require.\n"
                "A destroyed temple returns to your Architecture Deck, and can be built again.",
                most=cardset.structure_limit,
            )
        ),
        msg_as("topic", "Housing"): changed(
            msg(
                "As its Action, a unit enters one of your buildings that has room. There it rests as usual, "
                "but cannot act or be targeted. "
                "With enough housed, a temple gives its bonus to your units of its culture "
                "everywhere.\n"
                "Only a **Throne Temple** houses an Emperor, who takes no room and does not count for the "
                "bonus.\n"
                "Units may come out in your Rest Phase. If the building falls, they come out unharmed."
            )
        ),
        msg_as("topic", "Weapons and armor"): changed(
            msg(
                "Equipment comes from your hand, or is bought from a structure as its Action. A unit "
                "carries one weapon, and one piece of armor for each body part: {parts}.\n"
                "- **Weapon:** Vigor adds to Physical attacks and Verve to Magical ones. Vitality is damage "
                "that lands whatever the prevention.\n"
                "- **Armor:** Vigor is Physical damage prevented and Verve Magical. Vitality is how many "
                "times it works.\n"
                "A unit may pass equipment within its location, as an Action. In your Empire it sells for "
                "half of its total cost, rounded down.",
                parts=Listed(tuple(PARTS.values())),
            )
        ),
        msg_as("topic", "Scrolls and enhancements"): msg(
            "A **scroll** gives a unit an ability, and is discarded when used. "
            "An **enhancement** stays on its card until that card leaves play."
        ),
        msg_as("topic", "Combat"): msg(
            "A unit attacks one card in its location. A **Standard Attack** is an Action: Physical, Melee, "
            "for its Vigor. A **Special Ability** usually costs Verve. It may be Ranged rather than Melee, "
            "which matters in a Clash, and Magical rather than Physical, which matters to weapons and "
            "armor.\n"
            "Instant strikes before Quick Draw, and Quick Draw before Normal. Equal speeds strike together, "
            "and a unit that has been destroyed does not strike. Armor then prevents what it can."
        ),
        msg_as("topic", "Retaliation and Clash"): msg(
            "An attacked unit may **retaliate** with anything that it could pay for, its position included: "
            "so it must be Rested, or have a Chain. Or it may **endure**, which costs nothing and leaves it "
            "as it stands, so a Rested unit still bars the way.\n"
            "If both blows are Melee, or both Ranged and Magical, at the same speed, they **Clash**. Only "
            "the side that deals less is hurt, by the difference, and its armor applies to that."
        ),
        msg_as("topic", "Retaliation policy"): POLICY,
        msg_as("topic", "Graveyard and Debris Field"): msg(
            "A card at 0 Vitality goes to its owner's **Graveyard**. Its equipment "
            "and scrolls stay in that location's **Debris Field**, as do replaced and worn-out pieces. "
            "Only card effects take anything back from either."
        ),
        msg_as("topic", "Decks"): partial(_decks, cardset, lang),
        msg_as("topic", "Targets of effects"): msg(
            "On a card, **here** is its own location, and **opposing** cards are those of "
            "any other player. The **weakest** unit is the one with the least Vitality left."
        ),
        msg_as("topic", "Rarity"): msg(
            "Rarity limits the copies of a card in your Empire Index: {limits}. Common resources have "
            "no limit. **Expendable** cards are tokens, which other cards make, and are never in a deck.",
            limits=limits,
        ),
        msg_as("topic", "Mechanics List"): msg(
            "Each of these is a topic of its own: {keywords}.",
            keywords=Listed([KEYWORDS[word].name for word in alphabetical(KEYWORDS, lang)]),
        ),
    }
