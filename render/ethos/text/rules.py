"""The rules for players: a lobby's choices and the tutorial."""

from engine.ethos.cards.model import CardSet
from engine.ethos.rules.options import read_options
from engine.ethos.rules.state import HAND_SIZE, Rules, View
from engine.game import Json
from render.ethos.text.table import mode_text
from render.ethos.text.wording import VERVE, VIGOR, VITALITY, within
from render.markdown import clipped, counted, listed, plain

POLICY = (
    "An attacker waits while you choose whether to retaliate. A policy answers for "
    "you, which saves a round trip in a slow game. Set it with `/orders retaliate:`, or **Orders** on "
    "your panel.\n"
    "- **Ask me:** the attacker waits for you, on your clock. This is the default.\n"
    "- **Best answer:** retaliate or endure, whichever leaves you better off. That can spend Verve, "
    "scrolls and resources.\n"
    "- **Never:** your units endure every attack.\n"
    "It lasts for that game, and nobody is told which you chose."
)


def table_of(options: Json, view: View | None) -> tuple[Rules, CardSet]:
    if view:
        return view.board.setup.rules, view.cardset
    chosen = read_options({key: value for key, value in options.items() if key != "seats"})
    return chosen.rules, chosen.cardset


def goal_text(rules: Rules) -> str:
    if rules.mode == "points":
        return f"be first to {rules.points} points, won by destroying opposing cards"
    return "bring every other Emperor to 0 Vitality"


def starter_lines(cardset: CardSet) -> list[str]:
    return [
        f"- **{plain(clipped(deck.name, 40))}**" + f": {plain(clipped(deck.about, 160))}" * bool(deck.about)
        for deck in cardset.starters.values()
    ]


def choice_lines(rules: Rules, cardset: CardSet) -> list[str]:
    house = [f"start with {rules.starting_resources} of each resource"] * bool(rules.starting_resources)
    house += ["one mulligan"] * rules.mulligan
    truce = (
        f"no travel or combat for {counted(rules.cease_fire, 'turn')} each" if rules.cease_fire else "none"
    )
    return [
        f"**Mode:** {mode_text(rules)} ({goal_text(rules)})",
        f"**Cease Fire:** {truce}",
        f"**House rules:** {listed(house) or 'none'}",
        f"**Round limit:** {rules.round_limit}",
        f"**Card set:** {plain(cardset.name)} ({counted(len(cardset.cards), 'card')})",
    ]


def options_text(rules: Rules, cardset: CardSet) -> str:
    return within([*choice_lines(rules, cardset), "**Starter decks:**", *starter_lines(cardset)], 2000)


def resources_text(cardset: CardSet) -> str:
    return listed(map(plain, cardset.resources))


def tutorial(rules: Rules, cardset: CardSet) -> list[str]:
    truce = f"\nThis table has a **Cease Fire**: no travel or combat until round {rules.cease_fire + 1}."
    return [
        "## Ethos: the idea\n"
        f"You rule an Empire. To win, **{goal_text(rules)}**. If your own Emperor falls, you are out.\n\n"
        f"You begin with your Emperor, a temple and {HAND_SIZE} cards. Units have three numbers:\n"
        f"- {VIGOR} **Vigor:** the damage that it deals\n"
        f"- {VITALITY} **Vitality:** its health. Damage stays until it is healed\n"
        f"- {VERVE} **Verve:** energy for Special Abilities\n\n"
        "On your turn, press **My hand**. It opens a private panel that offers only what you can do now, "
        "with the cost. Do as much as you like there, then end your turn.",
        "## Build\n"
        f"Cards cost resources: {resources_text(cardset)}. Your stock carries over. A good early turn:\n"
        "1. **Play a resource card**, one a turn. It yields now, and again every turn.\n"
        "2. **Make a unit** at each temple. Units come from temples and structures, not from your hand.\n"
        "3. **Make a peasant** early: you need one on the spot to build.\n"
        "4. **Play what you can afford.** Equipment goes on a unit, and a Hero with a Destiny "
        "replaces the unit that it names.\n\n"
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
        "- Destroying an opposing card earns its **points**. They win a Point Match, and rank the players "
        "if a game reaches its round limit.\n"
        "- Some cards open further locations, which reward the units that explore them.\n\n"
        "On the board, each card in play shows Vigor, Vitality and Verve from left to right. "
        "A dark card is in Action if its icon lies sideways, and in Ultimate if it is upside down. "
        "A number such as #7 is how the menus name it, and a gold rim marks a recent change.\n\n"
        "`/ethos card` shows any card, and `/rules` explains any word.",
        f"## Standing orders\n{POLICY}",
    ]
