"""The rules by topic, with the numbers of one table."""

from collections.abc import Callable
from functools import partial

from engine.ethnos.rules.cards import COLOURS, TRIBES, Tribe
from engine.ethnos.rules.names import TRIBE_TITLES
from engine.language import Language
from engine.messages import Message, msg_as
from render.ethnos.text import tribe_topics
from render.ethnos.text.rules import (
    STANDING_ORDERS,
    KnownSetup,
    ages_text,
    band_glory_text,
    hand_limit_text,
    options_text,
    prizes_text,
    size_test_text,
    with_rule_set,
)
from render.ethnos.text.wording import colour_emoji, kingdom_name
from render.topics import Topics

_Text = Callable[[KnownSetup, Language], str]


def topics(table: KnownSetup, lang: Language) -> Topics:
    """Each is worded only when it is looked up."""

    def headed(title: Message, text: _Text) -> str:
        heading = "Ethnos" if text is _summary else lang.show(title)
        heading = with_rule_set(heading, table, lang) if title in _BY_RULE_SET else heading
        return f"## {heading}\n{text(table, lang)}"

    # The tribes in play come first, since a menu has no room for all.
    tribes: dict[Message, _Text] = {
        TRIBE_TITLES[tribe]: partial(tribe_topics.tribe, tribe) for tribe in (*table.tribes, *TRIBES)
    }
    return {title: partial(headed, title, text) for title, text in (_TOPICS | tribes).items()}


def _summary(table: KnownSetup, lang: Language) -> str:
    text = lang.say(
        "Most Glory after {ages} wins. On your turn, recruit a card, or play a band of one tribe or one "
        "colour: place a marker in the leader's kingdom if the band is large enough, use the leader's "
        "ability, and discard the rest of your hand face up. Kingdoms and bands score when the last Dragon "
        "ends an Age.",
        ages=ages_text(table, lang),
    )
    return f"{text}\n\n{options_text(table, lang)}"


def _winning(table: KnownSetup, lang: Language) -> str:
    text = lang.say(
        "Whoever has the most **Glory** after {ages} wins. Glory comes mainly from bands and kingdoms, "
        "which score as each Age ends.",
        ages=ages_text(table, lang),
    )
    return f"{text}\n{_final_tie(table, lang)}"


def _glory(table: KnownSetup, lang: Language) -> str:
    # Translators: {band_glory} is a whole sentence, which says what bands score.
    text = lang.say(
        "Glory is your score, and the most at the game's end wins. It comes from:\n"
        "- **Bands**, at each Age's end. {band_glory}\n"
        "- **Kingdoms**, at each Age's end, for having the most markers there.",
        band_glory=band_glory_text(table.numbers, lang),
    )
    sources: dict[Tribe, str] = {
        "giant": lang.say("**Giants**, for the largest band that one leads."),
        "merfolk": lang.say("**Merfolk**, for being furthest along their track."),
        "orc": lang.say("**Orcs**, for the markers in your horde."),
    }
    if table.rules == "reference":
        sources["troll"] = lang.say(
            "**Trolls**: {glory} for each token, at the game's end.", glory=table.numbers.troll_glory
        )
    return "\n".join([text, *(f"- {line}" for tribe, line in sources.items() if table.may_have(tribe))])


def _turns(table: KnownSetup, lang: Language) -> str:
    return lang.say(
        "On your turn, do one thing: **recruit** a card or **play a band**. You cannot skip it. A random "
        "player starts Age I, and whoever has the least Glory starts each later Age."
    )


def _recruiting(table: KnownSetup, lang: Language) -> str:
    text = lang.say(
        "Add one card to your hand, as your whole turn.\n"
        "- **Draw** the top card of the deck, which only you see.\n"
        "- Or **take** a face-up card. It is not replaced: more appear only when someone discards."
    )
    return f"{text}\n\n{hand_limit_text(table.numbers, lang)}"


def _bands(table: KnownSetup, lang: Language) -> str:
    # Translators: {size_test} and {band_glory} are whole sentences. "They" are bands.
    return lang.say(
        "A band is 1-{most} cards of one tribe or one colour, and one of them leads. You may leave matching "
        "cards out.\n"
        "1. {size_test}\n"
        "2. You use the leader's ability.\n"
        "3. You discard the rest of your hand face up.\n\n"
        "A band too small to place a marker still scores and uses its ability. {band_glory} They score at "
        "the Age's end.",
        most=table.numbers.hand_limit,
        size_test=size_test_text(table, lang),
        band_glory=band_glory_text(table.numbers, lang),
    )


def _leaders(table: KnownSetup, lang: Language) -> str:
    lines = [
        lang.say(
            "You choose one card of each band to lead it.\n"
            "- Its **colour** is the kingdom where the band tries to place a marker.\n"
            "- Its **tribe** is the ability that you use."
        )
    ]
    if table.may_have("skeleton"):
        lines.append(
            lang.say("A Skeleton cannot lead.")
            if table.rules == "published"
            else lang.say("Skeletons alone use their ability without leading.")
        )
    return "\n".join(lines)


def _markers(table: KnownSetup, lang: Language) -> str:
    usual, with_merfolk = table.numbers.markers, table.numbers.markers_with_merfolk
    if "merfolk" in table.possible_tribes():
        supply = lang.say(
            "Your **supply** starts with {number}, or {more} if Merfolk are in play.",
            number=usual,
            more=with_merfolk,
        )
    else:
        supply = lang.say(
            "Your **supply** starts with {number}.",
            number=with_merfolk if "merfolk" in table.tribes else usual,
        )
    # Translators: {size_test} and {supply} are whole sentences. The last "it" is the supply.
    return lang.say(
        "Markers decide who wins each kingdom's Glory, and bands place them. {size_test} That is the **size "
        "test**. Some leaders change where or whether it goes.\n\n"
        "Markers stay for the whole game. {supply} When it is empty, you place no more.",
        size_test=size_test_text(table, lang),
        supply=supply,
    )


def _kingdoms(table: KnownSetup, lang: Language) -> str:
    # Translators: "one" is a kingdom. {size_test} and {prizes} are whole sentences.
    return lang.say(
        "The island has one for each colour of card: {kingdoms}.\n\n"
        "{size_test} At each Age's end, a kingdom pays its Glory tokens to those with the most markers "
        "there. {prizes}\n\n"
        "On the board, a crown marks whoever leads a kingdom.",
        kingdoms=", ".join(f"{colour_emoji(colour)} {kingdom_name(colour, lang)}" for colour in COLOURS),
        size_test=size_test_text(table, lang),
        prizes=prizes_text(table, lang),
    )


def _tokens(table: KnownSetup, lang: Language) -> str:
    # Translators: "one" is a Glory token. {prizes} is whole sentences.
    return lang.say(
        "Each kingdom is dealt one for every Age, numbered from I, lowest first. They are the prizes for "
        "having the most markers there. {prizes}\n\n"
        "On the board, the gold pennants are this Age's prizes, and a dark token waits for a later Age.",
        prizes=prizes_text(table, lang),
    )


def _ages(table: KnownSetup, lang: Language) -> str:
    return lang.say(
        "The game lasts {ages}. Each begins with all the cards shuffled and one in every hand, and ends at "
        "once when the last of its {dragons} Dragons is drawn. Then hands are lost, kingdoms and bands "
        "score, and bands are cleared. Glory and the markers in kingdoms carry over.",
        ages=ages_text(table, lang),
        dragons=table.numbers.dragons,
    )


def _deck(table: KnownSetup, lang: Language) -> str:
    numbers = table.numbers
    lines = [
        lang.say("Each tribe in play has {copies} cards of each of the six colours.", copies=numbers.copies)
    ]
    if table.may_have("halfling"):
        lines.append(lang.say("Halflings have {copies} of each.", copies=numbers.halfling_copies))
    if table.rules == "published" and table.may_have("skeleton"):
        lines.append(lang.say("Skeletons are {number} cards with no colour.", number=numbers.wild_skeletons))
    dealing = lang.say(
        "Each Age, all are shuffled. Everyone is dealt one, and {number} for each player go face up. The "
        "rest are the deck, with {dragons} Dragons in its bottom half.",
        number=numbers.face_up_per_seat,
        dragons=numbers.dragons,
    )
    return "\n".join([*lines, "", dealing])


def _hand(table: KnownSetup, lang: Language) -> str:
    return lang.say(
        "Your cards are secret, but their number is not. With {most}, the **hand limit**, you cannot "
        "recruit.\n"
        "After playing a band you **discard** the rest face up, which gives them away: anyone can recruit "
        "them. An Elf leader lets you keep some. Cards still in your hand when the Age ends score nothing.",
        most=table.numbers.hand_limit,
    )


def _scoring(table: KnownSetup, lang: Language) -> str:
    # Translators: {prizes} and {band_glory} are whole sentences.
    return lang.say(
        "At each Age's end:\n"
        "1. Hands are discarded.\n"
        "2. Each kingdom ranks the players who have markers there. {prizes} The Merfolk track scores in the "
        "same way.\n"
        "3. {band_glory}\n"
        "4. The Giant token and Orc hordes score, when they are in play.\n"
        "5. Bands are cleared and markers stay. Whoever has the least Glory starts the next Age.",
        prizes=prizes_text(table, lang),
        band_glory=band_glory_text(table.numbers, lang),
    )


def _dragons(table: KnownSetup, lang: Language) -> str:
    return lang.say(
        "Each Age, {dragons} Dragons are shuffled into the bottom half of the deck. Whoever draws one shows "
        "it and draws again. The last ends the Age at once, even in the middle of a Wizard's draw. The "
        "deck's count includes the Dragons that are still in it.",
        dragons=table.numbers.dragons,
    )


def _ties(table: KnownSetup, lang: Language) -> str:
    lines = [
        lang.say(
            "**In a kingdom**, tied players add up the prizes of the places that they fill and share them, "
            "rounded down."
        )
    ]
    if table.rules == "published" and table.may_have("troll"):
        lines.append(
            lang.say("Before that, the higher total of Troll tokens wins the tie, then the highest token.")
        )
    lines.append(
        lang.say(
            "**To start an Age**, the first tied player clockwise from the last Dragon's drawer goes first, "
            "counting the drawer."
        )
    )
    return "\n".join([*lines, _final_tie(table, lang)])


def _final_tie(table: KnownSetup, lang: Language) -> str:
    sentences = [
        lang.say(
            "**At the game's end**, most markers in the six kingdoms wins a tie in Glory; then the largest "
            "band of the last Age, the second largest and so on."
        )
    ]
    if table.rules == "published" and table.may_have("skeleton"):
        # Translators: "those" are the sizes of bands.
        sentences.append(lang.say("Skeletons do not count towards those."))
    return " ".join([*sentences, lang.say("Players who are still level share the place.")])


def _notation(table: KnownSetup, lang: Language) -> str:
    # Translators: write the moves with the words of your "typed in Ethnos" entries, and add that English
    # works too.
    return lang.say(
        "Type any move with `/move`. Case, plurals, kingdoms' names and clear short forms all work.\n"
        "- `draw` or `take red elf`: recruit\n"
        "- `band red elf, red orc, red orc`: a band, leader first\n"
        "- `band red wingfolk, red elf to blue`: a band that names its kingdom\n"
        "- `pass`: decline a Centaur's further band\n"
        "- `keep red elf, blue orc` or `keep none`: an Elf's choice\n"
        "- `place blue`: a Merfolk marker\n"
        "- `pillage` or `hold`: your horde (published rules)\n"
        "- `discard`: a full hand of wild Skeletons (published rules)"
    )


_TRIBES, _HORDES = msg_as("topic", "Tribes"), msg_as("topic", "Hordes")
_BY_RULE_SET = {_TRIBES, _HORDES, *TRIBE_TITLES.values()}
_TOPICS: dict[Message, _Text] = {
    msg_as("topic", "Summary"): _summary,
    msg_as("topic", "Winning"): _winning,
    msg_as("topic", "Glory"): _glory,
    msg_as("topic", "Turns"): _turns,
    msg_as("topic", "Recruiting"): _recruiting,
    msg_as("topic", "Bands"): _bands,
    msg_as("topic", "Leaders"): _leaders,
    msg_as("topic", "Markers"): _markers,
    msg_as("topic", "Kingdoms"): _kingdoms,
    msg_as("topic", "Glory tokens"): _tokens,
    msg_as("topic", "Ages"): _ages,
    msg_as("topic", "Deck"): _deck,
    msg_as("topic", "Hand"): _hand,
    _TRIBES: tribe_topics.tribes,
    msg_as("topic", "Scoring"): _scoring,
    msg_as("topic", "Dragons"): _dragons,
    _HORDES: tribe_topics.hordes,
    msg_as("topic", "Ties"): _ties,
    msg_as("topic", "Standing orders"): lambda table, lang: lang.show(STANDING_ORDERS),
    msg_as("topic", "Notation"): _notation,
    msg_as("topic", "Rule sets"): tribe_topics.differences,
}
