"""The rules for players: a lobby's choices and the tutorial."""

from engine.ethos.cards.model import CardSet
from engine.ethos.rules.options import head_start, read_options
from engine.ethos.rules.state import HAND_SIZE, NO_LIMIT, Rules, View
from engine.ethos.rules.terms import amounts_text, resource_name
from engine.game import Json
from engine.language import Language
from engine.messages import Message, msg
from render.ethos.text.labels import cards_text, plan_text
from render.ethos.text.table import mode_text
from render.ethos.text.wording import VERVE, VIGOR, VITALITY, within
from render.markdown import clipped, plain

POLICY = msg(
    "An attacker waits while you choose whether to retaliate. A policy answers for "
    "you, which saves a round trip in a slow game. Set it with `/orders retaliate:`, or **Orders** on "
    "your panel.\n"
    "- **Ask me:** the attacker waits for you, on your clock. Live and untimed games begin so.\n"
    "- **Best answer:** retaliate or endure, whichever leaves you better off. That can spend Verve, "
    "scrolls and resources. Games by the day begin so.\n"
    "- **Never:** your units endure every attack.\n"
    "It lasts for that game, and nobody is told which you chose."
)
HOLDING = msg(
    "You **hold the Battleground** while you have more troops there than any opponent. Begin your turn "
    "holding it, and you score 1 point and every opposing Emperor loses 1 Vitality for good. So nobody "
    "can stay at home for ever."
)


def table_of(options: Json, view: View | None) -> tuple[Rules, CardSet]:
    if view:
        return view.board.setup.rules, view.cardset
    chosen = read_options({key: value for key, value in options.items() if key != "seats"})
    return chosen.rules, chosen.cardset


def goal_text(rules: Rules, lang: Language) -> str:
    if rules.mode == "points":
        return lang.plural(
            "To win, **be first to {count} point, won by destroying opposing cards**.",
            "To win, **be first to {count} points, won by destroying opposing cards**.",
            rules.points,
        )
    return lang.say("To win, **bring every other Emperor to 0 Vitality**.")


def head_start_lines(rules: Rules, cardset: CardSet, lang: Language) -> list[str]:
    if not (amounts := head_start(rules, cardset)):
        return []
    return [
        lang.say(
            "Everyone but the first player has a **head start** of {resources}, to make up for moving later.",
            resources=plain(amounts_text(amounts, lang)),
        )
    ]


def starter_lines(cardset: CardSet, lang: Language) -> list[str]:
    lines = []
    for deck in cardset.starters.values():
        name, plan = plain(clipped(deck.name, 40)), plain(clipped(plan_text(deck, lang), 160))
        lines.append(f"- **{name}**: {plan}" if plan else f"- **{name}**")
    return lines


def limit_line(rules: Rules) -> Message:
    if rules.round_limit == NO_LIMIT:
        return msg("**Round limit:** none")
    return msg("**Round limit:** {round}", round=rules.round_limit)


def choice_lines(rules: Rules, cardset: CardSet, lang: Language) -> list[str]:
    if rules.mode == "points":
        goal = lang.plural(
            "be first to {count} point, won by destroying opposing cards",
            "be first to {count} points, won by destroying opposing cards",
            rules.points,
        )
    else:
        goal = lang.say("bring every other Emperor to 0 Vitality")
    if rules.cease_fire:
        truce = lang.plural(
            "**Cease Fire:** no travel or combat for {count} turn each",
            "**Cease Fire:** no travel or combat for {count} turns each",
            rules.cease_fire,
        )
    else:
        truce = lang.say("**Cease Fire:** none")
    house = []
    if rules.starting_resources:
        house.append(lang.say("start with {amount} of each resource", amount=rules.starting_resources))
    if rules.mulligan:
        house.append(lang.say("one mulligan"))
    return [
        lang.say("**Mode:** {mode} ({goal})", mode=mode_text(rules, lang), goal=goal),
        truce,
        lang.say("**House rules:** {rules}", rules=lang.listed(house))
        if house
        else lang.say("**House rules:** none"),
        lang.show(limit_line(rules)),
        lang.say(
            "**Card set:** {name} ({cards})",
            name=plain(cardset.name),
            cards=cards_text(len(cardset.cards), lang),
        ),
    ]


def options_text(rules: Rules, cardset: CardSet, lang: Language) -> str:
    return within(
        [*choice_lines(rules, cardset, lang), lang.say("**Starter decks:**"), *starter_lines(cardset, lang)],
        2000,
    )


def resources_text(cardset: CardSet, lang: Language) -> str:
    return lang.listed(plain(lang.show(resource_name(resource))) for resource in cardset.resources)


def tutorial(rules: Rules, cardset: CardSet, lang: Language) -> list[str]:
    idea = lang.say(
        "## Ethos: the idea\n"
        "You rule an Empire. {goal} If your own Emperor falls, you are out.\n\n"
        "You begin with your Emperor, a temple and {hand} cards. Units have three numbers:\n"
        "- {vigor} **Vigor:** the damage that it deals\n"
        "- {vitality} **Vitality:** its health. Damage stays until it is healed\n"
        "- {verve} **Verve:** energy for Special Abilities\n\n"
        "On your turn, press **My hand**. It opens a private panel that offers only what you can do now, "
        "with the cost. Do as much as you like there, then end your turn.",
        goal=goal_text(rules, lang),
        hand=HAND_SIZE,
        vigor=VIGOR,
        vitality=VITALITY,
        verve=VERVE,
    )
    build = lang.say(
        "## Build\n"
        "Cards cost resources: {resources}. Your stock carries over. A good early turn:\n"
        "1. **Play a resource card**, one a turn. It yields now, and again every turn.\n"
        "2. **Make a unit** at each temple. Units come from temples and structures, not from your hand.\n"
        "3. **Make a peasant** early: you need one on the spot to build.\n"
        "4. **Play what you can afford.** Equipment goes on a unit, and a Hero with a Destiny "
        "replaces the unit that it names.\n\n"
        "Your other temples wait in your **Architecture Deck**, and you may build any that you can pay for. "
        "Higher tiers make stronger units.",
        resources=resources_text(cardset, lang),
    )
    move = lang.say(
        "## Move\n"
        "Every Empire is linked to the **Battleground**, so an enemy is two moves away. "
        "A **march** moves a location's troops together: every unit but your Emperor and peasants.\n\n"
        "A card that is **Rested** is ready. Moving, attacking or making something turns it to **Action**, "
        "and it is Rested again when your next turn begins. So most cards do one thing a turn. "
        "The biggest abilities turn it to **Ultimate**, which takes two turns to undo.\n\n"
        "While you have a Rested unit in the Battleground, **nobody can enter your Empire**. "
        "The same goes for your enemies: destroy their units there, or wait until they turn."
    )
    if rules.rulings.holding:
        move += "\n\n" + lang.show(HOLDING)
    if rules.cease_fire:
        move += "\n" + lang.say(
            "This table has a **Cease Fire**: no travel or combat until round {round}.",
            round=rules.cease_fire + 1,
        )
    fight = lang.say(
        "## Fight\n"
        "A Rested unit can attack one card in its own location, for its Vigor or with a Special Ability. "
        "The panel shows the outcome before you commit.\n\n"
        "A defender that is still Rested may **retaliate**. If both strike in Melee at the same speed, "
        "they **Clash**: only the weaker is hurt, by the difference. A unit that acted in its own turn "
        "usually cannot answer, so attacking leaves you open.\n\n"
        "When you are attacked, you choose: retaliate, or **endure** the blow. In a slow game, "
        "`/orders retaliate:` answers for you.\n\n"
        "After combat you may build again. "
        "Then you draw a card, and discard one if you hold over {hand}.",
        hand=HAND_SIZE,
    )
    grow = lang.say(
        "## Grow, and read the board\n"
        "- Your Emperor gains **Ruler Levels** for deeds listed on its card. Each is a lasting reward.\n"
        "- Units **housed** in a temple cannot be attacked, and enough of them switch on its bonus. "
        "Only a Throne Temple shelters your Emperor.\n"
        "- Destroying an opposing card earns its **points**. They win a Point Match, and rank the players "
        "if a game ends with several Emperors standing.\n"
        "- Some cards open further locations, which reward the units that explore them.\n\n"
        "On the board, each card in play shows Vigor, Vitality and Verve from left to right. "
        "A dark card is in Action if its icon lies sideways, and in Ultimate if it is upside down. "
        "A number such as #7 is how the menus name it, and a gold rim marks a recent change.\n\n"
        "`/ethos card` shows any card, and `/rules` explains any word."
    )
    orders = "## " + lang.say("Standing orders") + f"\n{lang.show(POLICY)}"
    return [idea, build, move, fight, grow, orders]
