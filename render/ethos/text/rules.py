"""The rules for players: a lobby's choices, the tutorial, and topics to look up."""

from collections.abc import Iterator, Mapping

from engine.ethos.cards.model import Card, CardSet
from engine.ethos.decks.legality import COPIES, MAX_INDEX, MAX_TEMPLES, MIN_INDEX
from engine.ethos.rules.options import read_options
from engine.ethos.rules.state import HAND_SIZE, MAX_OPEN_SITES, Rules, View
from engine.game import Json
from render.ethos.text.cards import site_text
from render.ethos.text.glossary import TERMS
from render.ethos.text.mechanics import mechanics
from render.ethos.text.table import mode_text
from render.ethos.text.wording import VERVE, VIGOR, VITALITY, card_details, within
from render.markdown import clipped, counted, listed, plain


def table_of(options: Json, view: View | None) -> tuple[Rules, CardSet]:
    if view:
        return view.board.setup.rules, view.cardset
    chosen = read_options({key: value for key, value in options.items() if key != "seats"})
    return chosen.rules, chosen.cardset


def _goal(rules: Rules) -> str:
    if rules.mode == "points":
        return f"be first to {rules.points} points, won by destroying opposing cards"
    return "bring every other Emperor to 0 Vitality"


def _starters(cardset: CardSet) -> list[str]:
    return [
        f"- **{plain(clipped(deck.name, 40))}**" + f": {plain(clipped(deck.about, 160))}" * bool(deck.about)
        for deck in cardset.starters.values()
    ]


def _choices(rules: Rules, cardset: CardSet) -> list[str]:
    house = [f"start with {rules.starting_resources} of each resource"] * bool(rules.starting_resources)
    house += ["one mulligan"] * rules.mulligan
    truce = (
        f"no travel or combat for {counted(rules.cease_fire, 'turn')} each" if rules.cease_fire else "none"
    )
    return [
        f"**Mode:** {mode_text(rules)} ({_goal(rules)})",
        f"**Cease Fire:** {truce}",
        f"**House rules:** {listed(house) or 'none'}",
        f"**Round limit:** {rules.round_limit}",
        f"**Card set:** {plain(cardset.name)} ({counted(len(cardset.cards), 'card')})",
    ]


def options_text(rules: Rules, cardset: CardSet) -> str:
    return within([*_choices(rules, cardset), "**Starter decks:**", *_starters(cardset)], 2000)


def _resources(cardset: CardSet) -> str:
    return listed(map(plain, cardset.resources))


def tutorial(rules: Rules, cardset: CardSet) -> list[str]:
    truce = f"\nThis table has a **Cease Fire**: no travel or combat until round {rules.cease_fire + 1}."
    return [
        "## Ethos: the idea\n"
        f"You rule an Empire. To win, **{_goal(rules)}**. If your own Emperor falls, you are out.\n\n"
        f"You begin with your Emperor, a temple and {HAND_SIZE} cards. Units have three numbers:\n"
        f"- {VIGOR} **Vigor:** the damage that it deals\n"
        f"- {VITALITY} **Vitality:** its health. Damage stays until it is healed\n"
        f"- {VERVE} **Verve:** energy for Special Abilities\n\n"
        "On your turn, press **My hand**. It opens a private panel that offers only what you can do now, "
        "with the cost. Do as much as you like there, then end your turn.",
        "## Build\n"
        f"Cards cost resources: {_resources(cardset)}. Your stock carries over. A good early turn:\n"
        "1. **Play a resource card**, one a turn. It yields now, and again every turn.\n"
        "2. **Make a unit** at each temple. Units come from temples and structures, not from your hand.\n"
        "3. **Make a peasant** early: you need one on the spot to build.\n"
        "4. **Play what you can afford.** Equipment goes on a unit, and a Hero replaces one.\n\n"
        "Your other temples wait in your **Architecture Deck**, and you may build any that you can pay for. "
        "Higher tiers make stronger units.",
        "## Move\n"
        "Every Empire is linked to the **Battleground**, so an enemy is two moves away. "
        "A **march** moves a location's troops together: every unit but your Emperor and peasants.\n\n"
        "A card that is **Rested** is ready. Moving, attacking or making something turns it to **Action**, "
        "and it is Rested again when your next turn begins. So most cards do one thing a turn. "
        "The biggest abilities turn it to **Ultimate**, which takes two turns to undo.\n\n"
        "While you have a Rested unit in the Battleground, **nobody can enter your Empire**. "
        "The same goes for your enemies: destroy their units there, or wait until they turn."
        + truce
        * bool(rules.cease_fire),
        "## Fight\n"
        "A Rested unit can attack one card in its own location, for its Vigor or with a Special Ability. "
        "The panel shows the outcome before you commit.\n\n"
        "A defender that is still Rested may **retaliate**. If both strike in Melee at the same speed, "
        "they **Clash**: only the weaker is hurt, by the difference. A unit that acted in its own turn "
        "usually cannot answer, so attacking leaves you open.\n\n"
        "When you are attacked, you choose: retaliate, or **endure** the blow. In a slow game, "
        "`/orders retaliate:` answers for you.\n\n"
        "After combat you may build again. "
        f"Then you draw a card, and discard one if you hold over {HAND_SIZE}.",
        "## Grow, and read the board\n"
        "- Your Emperor gains **Ruler Levels** for deeds listed on its card. Each is a lasting reward.\n"
        "- Units **housed** in a temple cannot be attacked, and enough of them switch on its bonus. "
        "Only a Throne Temple shelters your Emperor.\n"
        "- Some cards open further locations, which reward the units that explore them.\n\n"
        "On the board, each card in play shows Vigor, Vitality and Verve from left to right. "
        "A dark card is in Action if its icon lies sideways, and in Ultimate if it is upside down. "
        "A number such as #7 is how the menus name it, and a gold rim marks a recent change.\n\n"
        "`/ethos card` shows any card, and `/rules` explains any keyword.",
    ]


def _rule_areas(rules: Rules, cardset: CardSet) -> dict[str, str]:
    limits = listed(f"{rarity.title()} {count}" for rarity, count in COPIES.items())
    sites = [
        f"- **{plain(name)}:** {plain(' '.join(site_text(site))) or 'no effect.'}"
        for name, site in cardset.sites.items()
    ]
    return {
        "Summary": f"To win, {_goal(rules)}.\n"
        "Each turn, play a resource card, make units at your temples, and play what you can afford. "
        "A Rested card can do one thing, such as move or attack. Armies cross the Battleground to reach "
        "an Empire, unless its owner has a Rested unit in the way. A defender that is able may retaliate. "
        "Your Emperor gains Ruler Levels as you go.\n\n" + "\n".join(_choices(rules, cardset)),
        "Winning": "**Conquest:** an Emperor at 0 Vitality is defeated, and the last one standing wins. "
        "A defeated player's cards leave play, and their Empire stays open to all.\n"
        "**Point Match:** destroying an opposing card earns its points, and the first to the agreed total "
        "wins. Conquest still wins too.\n"
        f"The **round limit** is {rules.round_limit}. After it, points rank those left, and then their "
        "Emperors' Vitality.",
        "Cease Fire and house rules": "During a **Cease Fire** nobody travels or fights. It lasts for an "
        "agreed number of turns each, in either mode.\n**House rules** can give everyone resources to start "
        f"with, and allow one mulligan for a fresh {HAND_SIZE} cards.",
        "Turns and phases": "1. **Rest Phase.** Your cards turn back a step, units regain half their full "
        "Verve (rounded down), and your income arrives. "
        "Housed units may come out, before you do anything else.\n"
        "2. **Build Phase.** Play and buy cards. Rested units may travel, use non-combat abilities, pass "
        "equipment or be housed.\n"
        "3. **Combat Phase.** It begins with your first attack.\n"
        "4. **Regroup Phase.** Build again. There are no more attacks.\n"
        f"5. **Draw Phase.** Draw a card, and discard one if you are over the hand limit of {HAND_SIZE}.\n"
        "Phases with nothing to do pass by themselves.",
        "Positions": "Cards arrive **Rested**. An Action turns a Rested card to **Action**: moving, "
        "attacking, retaliating, making, and most abilities. An Ultimate Action turns it to **Ultimate**. "
        "A Chain works from Rested or Action, and turns it one step.\n"
        "Each of your Rest Phases turns your cards back one step. A unit can act in the turn that it "
        "arrives, unless it came into play in an opposing Empire.",
        "Locations and travel": within(
            [
                "Every Empire is linked to the Battleground. A move is an Action, and crosses one link. "
                "Nobody enters an opposing Empire while its owner has a Rested unit in the Battleground: "
                "that is a **blockade**.",
                "A unit is **Garrisoned** in its own Empire, **Skirmishing** in the Battleground, "
                "**Raiding** in another's Empire and **Exploring** anywhere else.",
                f"Cards can open up to {MAX_OPEN_SITES} further locations, linked to the Battleground.",
                *sites,
            ],
            4000,
        ),
        "Troops": "Troops are your units other than Emperors and peasants. Two shortcuts save taps:\n"
        "- A **march** moves all the Rested troops in a location.\n"
        "- An **assault** (“Up to 4 troops”) has them make Standard Attacks on one target, oldest first, "
        "until it falls. Those not needed stay Rested.",
        "Resources": f"This set has {_resources(cardset)}. Play one resource card a turn: it yields at once, "
        "and as income in each of your Rest Phases. "
        f"Your stock carries over, up to {cardset.stock_cap} of each.\n"
        "Whoever moves first has no income in their first turn.",
        "Units and Heroes": "**Vigor** is power, **Vitality** health and **Verve** energy. Damage stays "
        "until healed. A unit's element matters only to abilities that name it.\n"
        "A unit is a token: a structure or temple makes it as its Action, for the unit's cost. You may have "
        f"{cardset.unit_limit} besides your Emperor.\nA **Hero** comes from your hand. One with a Destiny "
        "replaces that unit, and takes its place, position and attachments, at full health.",
        "Emperors and Ruler Levels": "Your Emperor is a unit: it can move and fight, and you lose when it "
        "falls. It gains each **Ruler Level** the moment that you have done what its card asks. Progress "
        "never resets, and every level's reward is kept.",
        "Structures and temples": "**Structures** come from your hand, and **temples** from your "
        "Architecture Deck. Either needs one of your peasants in its location, not housed; a Tier 1 temple "
        f"in your own Empire needs none. You may have {cardset.structure_limit} in all.\n"
        "Higher tiers require another card in play. You may pay a temple's **second cost** instead, if you "
        "also raze one of your structures: an undamaged one that it does not require.\n"
        "A destroyed temple returns to your Architecture Deck, and cannot be rebuilt in that turn.",
        "Housing": "As its Action, a unit enters one of your buildings that has room. There it cannot be "
        "targeted, act or bar the way. With enough housed, a temple gives its bonus to your units of its "
        "culture everywhere.\nOnly a **Throne Temple** houses an Emperor, who takes no room and does not "
        "count for the bonus.\nUnits come out Rested, in your Rest Phase. If the building falls, they come "
        "out unharmed, in the Ultimate position.",
        "Weapons and armor": "Equipment comes from your hand, or is bought from a structure as its Action. "
        "A unit carries one weapon, and one piece of armor for each body part.\n"
        "- **Weapon:** Vigor adds to Physical attacks and Verve to Magical ones. Vitality is damage that "
        "lands whatever the prevention.\n"
        "- **Armor:** Vigor is Physical damage prevented and Verve Magical. Vitality is how many times it "
        "works.\nA unit may pass equipment within its location, as an Action. In your Empire it sells for "
        "half of what you paid, rounded down.",
        "Scrolls and enhancements": "A **scroll** gives a unit an ability, and is discarded when used. "
        "An **enhancement** stays on its card until that card leaves play.",
        "Combat": "A unit attacks one card in its location. A **Standard Attack** is an Action: Physical, "
        "Melee, for its Vigor. A **Special Ability** usually costs Verve. "
        "It may be Ranged rather than Melee, "
        "which matters in a Clash, and Magical rather than Physical, which matters to weapons and armor.\n"
        "Instant strikes before Quick Draw, and Quick Draw before Normal. Equal speeds strike together, and "
        "a unit that has been destroyed does not strike. Armor then prevents what it can.",
        "Retaliation and Clash": "An attacked unit may **retaliate** with anything that it could pay for, "
        "its position included: so it must be Rested, or have a Chain. Or it may **endure**, which costs "
        "nothing and leaves it as it stands, so a Rested unit still bars the way.\n"
        "If both blows are Melee, or both "
        "Ranged and Magical, at the same speed, they **Clash**. Only the side that deals less is hurt, by "
        "the difference, and its armor applies to that.",
        "Retaliation policy": "An attacker waits while you choose whether to retaliate. A policy answers for "
        "you, which saves a round trip in a slow game. Set it with `/orders retaliate:`, or **Orders** on "
        "your panel.\n"
        "- **Ask me:** the attacker waits for you, on your clock. This is the default.\n"
        "- **Best answer:** retaliate or endure, whichever leaves you better off. That can spend Verve, "
        "scrolls and resources.\n"
        "- **Never:** your units endure every attack.\n"
        "It lasts for that game, and nobody is told which you chose.",
        "Graveyard and Debris Field": "A card at 0 Vitality goes to its owner's **Graveyard**. Its equipment "
        "and scrolls stay in that location's **Debris Field**, as do replaced and worn-out pieces. "
        "Only card effects take anything back from either.",
        "Decks": within(
            [
                f"A deck is one Emperor, an **Empire Index** of {MIN_INDEX}-{MAX_INDEX} cards, and an "
                f"**Architecture Deck** of up to {MAX_TEMPLES} temples, with a Tier 1 among them.",
                f"Copies allowed in the Index: {limits}. Common resources have no limit, and Expendable "
                "cards are never in a deck. `/ethos deck` builds your own. The starters:",
                *_starters(cardset),
            ],
            4000,
        ),
        "Mechanics List": "Each of these is a topic of its own: "
        + listed(head.removesuffix(" N") for head in mechanics())
        + ".",
    }


class _Topics(Mapping[str, str]):
    """A card is described only when it is looked up: a set can hold thousands."""

    def __init__(self, found: dict[str, str | Card], cardset: CardSet) -> None:
        self._found, self._cardset = found, cardset

    def __getitem__(self, topic: str) -> str:
        found = self._found[topic]
        return found if isinstance(found, str) else card_details(found, self._cardset)

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)


def topics(rules: Rules, cardset: CardSet) -> Mapping[str, str]:
    found: dict[str, str | Card] = {**_rule_areas(rules, cardset)}
    found |= {head.removesuffix(" N"): f"**{head}:** {meaning}" for head, meaning in mechanics().items()}
    for name, card in cardset.cards.items():
        found[f"{name} (card)" if name in found else name] = card
    for topic, terms in TERMS.items():
        for term in terms:
            found[f"{term} (rule)" if term in found else term] = found[topic]
    return _Topics(found, cardset)
