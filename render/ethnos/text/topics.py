"""The rules by topic, with the numbers of one table."""

from engine.ethnos.rules.cards import COLOURS, TRIBES, Tribe
from engine.ethnos.rules.state import RULE_SETS
from render.ethnos.text.rules import (
    STANDING_ORDERS,
    KnownSetup,
    ages_text,
    band_glory_text,
    options_text,
    prizes_text,
    size_test_text,
    tribe_counts,
    tribe_lines,
)
from render.ethnos.text.wording import colour_emoji, kingdom_name, series, tribe_text, tribe_title
from render.markdown import listed


def topics(table: KnownSetup) -> dict[str, str]:
    numbers = table.numbers
    kingdoms = ", ".join(f"{colour_emoji(colour)} {kingdom_name(colour)}" for colour in COLOURS)
    return {
        "Summary": f"## Ethnos\nMost Glory after {ages_text(table)} wins. On your turn, recruit a card, or "
        "play a band of one tribe or one colour: place a marker in the leader's kingdom if the band is large "
        "enough, use the leader's ability, and discard the rest of your hand face up. Kingdoms and bands "
        f"score when the last Dragon ends an Age.\n\n{options_text(table)}",
        "Winning": f"## Winning\nWhoever has the most **Glory** after {ages_text(table)} wins. Glory comes "
        f"mainly from bands and kingdoms, which score as each Age ends.\n{_final_tie(table)}",
        "Glory": _glory(table),
        "Turns": "## Turns\nOn your turn, do one thing: **recruit** a card or **play a band**. You cannot "
        "skip it. A random player starts Age I, and whoever has the least Glory starts each later Age.",
        "Recruiting": "## Recruiting\nAdd one card to your hand, as your whole turn.\n"
        "- **Draw** the top card of the deck, which only you see.\n"
        "- Or **take** a face-up card. It is not replaced: more appear only when someone discards.\n\n"
        f"With {numbers.hand_limit} cards in hand you cannot recruit.",
        "Bands": f"## Bands\nA band is 1-{numbers.hand_limit} cards of one tribe or one colour, and one of "
        "them leads. You may leave matching cards out.\n"
        f"1. Place a marker in the leader's kingdom if {size_test_text(table)}.\n"
        "2. Use the leader's ability.\n3. Discard the rest of your hand face up.\n\n"
        "A band too small to place a marker still scores and uses its ability. "
        f"{band_glory_text(numbers)} They score at the Age's end.",
        "Leaders": _leaders(table),
        "Markers": "## Markers\nMarkers decide who wins each kingdom's Glory. A band places one in the "
        f"kingdom of its leader's colour, if {size_test_text(table)}. That is the **size test**. Some "
        "leaders change where or whether it goes.\n\nMarkers stay for the whole game. "
        f"{_supply(table)} When it is empty, you place no more.",
        "Kingdoms": f"## Kingdoms\nThe island has one for each colour of card: {kingdoms}.\n\n"
        f"A band places a marker in its leader's kingdom if {size_test_text(table)}. At each Age's end, a "
        f"kingdom pays its Glory tokens to those with the most markers there. {prizes_text(table)}\n\n"
        "On the board, a crown marks whoever leads a kingdom.",
        "Glory tokens": "## Glory tokens\nEach kingdom is dealt one for every Age, numbered from I, lowest "
        f"first. They are the prizes for having the most markers there. {prizes_text(table)}\n\n"
        "On the board, the gold pennants are this Age's prizes, and a dark token waits for a later Age.",
        "Ages": f"## Ages\nThe game lasts {ages_text(table)}. Each begins with all the cards shuffled and "
        f"one in every hand, and ends at once when the last of its {numbers.dragons} Dragons is drawn. "
        "Then hands are lost, kingdoms and bands score, and bands are cleared. Glory and the markers in "
        "kingdoms carry over.",
        "Deck": _deck(table),
        "Hand": f"## Hand\nYour cards are secret, but their number is not. With {numbers.hand_limit}, the "
        "**hand limit**, you cannot recruit.\nAfter playing a band you **discard** the rest face up, which "
        "gives them away: anyone can recruit them. An Elf leader lets you keep some. Cards still in your "
        "hand when the Age ends score nothing.",
        "Tribes": _tribes(table),
        "Scoring": "## Scoring an Age\n1. Hands are discarded.\n"
        f"2. Each kingdom ranks the players who have markers there. {prizes_text(table)} The Merfolk track "
        "scores in the same way.\n"
        f"3. {band_glory_text(numbers)}\n4. The Giant token and Orc hordes score, when they are in play.\n"
        "5. Bands are cleared and markers stay. Whoever has the least Glory starts the next Age.",
        "Dragons": f"## Dragons\nEach Age, {numbers.dragons} Dragons are shuffled into the bottom half of "
        "the deck. Whoever draws one shows it and draws again. The last ends the Age at once, even in the "
        "middle of a Wizard's draw. The deck's count includes the Dragons that are still in it.",
        "Hordes": _hordes(table),
        "Ties": _ties(table),
        "Standing orders": STANDING_ORDERS,
        "Notation": _NOTATION,
        "Rule sets": _differences(table),
        # The tribes in play come first, since a menu has no room for all.
        **{tribe_title(tribe): _tribe_topic(table, tribe) for tribe in (*table.tribes, *TRIBES)},
    }


def _may_have(table: KnownSetup, tribe: Tribe) -> bool:
    return tribe in table.tribes or tribe in table.possible_tribes()


def _glory(table: KnownSetup) -> str:
    lines = [
        "## Glory",
        "Glory is your score, and the most at the game's end wins. It comes from:",
        f"- **Bands**, at each Age's end. {band_glory_text(table.numbers)}",
        "- **Kingdoms**, at each Age's end, for having the most markers there.",
    ]
    sources: dict[Tribe, str] = {
        "giant": "- **Giants**, for the largest band that one leads.",
        "merfolk": "- **Merfolk**, for being furthest along their track.",
        "orc": "- **Orcs**, for the markers in your horde.",
    }
    if table.rules == "reference":
        sources["troll"] = f"- **Trolls**: {table.numbers.troll_glory} for each token, at the game's end."
    return "\n".join(lines + [line for tribe, line in sources.items() if _may_have(table, tribe)])


def _leaders(table: KnownSetup) -> str:
    lines = [
        "## Leaders",
        "You choose one card of each band to lead it.",
        "- Its **colour** is the kingdom where the band tries to place a marker.",
        "- Its **tribe** is the ability that you use.",
    ]
    if _may_have(table, "skeleton"):
        lines.append(
            "A Skeleton cannot lead."
            if table.rules == "published"
            else "Skeletons alone use their ability without leading."
        )
    return "\n".join(lines)


def _supply(table: KnownSetup) -> str:
    usual, with_merfolk = table.numbers.markers, table.numbers.markers_with_merfolk
    if "merfolk" in table.possible_tribes():
        return f"Your **supply** starts with {usual}, or {with_merfolk} if Merfolk are in play."
    return f"Your **supply** starts with {with_merfolk if 'merfolk' in table.tribes else usual}."


def _deck(table: KnownSetup) -> str:
    numbers = table.numbers
    lines = ["## Deck", f"Each tribe in play has {numbers.copies} cards of each of the six colours."]
    if _may_have(table, "halfling"):
        lines.append(f"Halflings have {numbers.halfling_copies} of each.")
    if table.rules == "published" and _may_have(table, "skeleton"):
        lines.append(f"Skeletons are {numbers.wild_skeletons} cards with no colour.")
    lines.append(
        f"\nEach Age, all are shuffled. Everyone is dealt one, and {numbers.face_up_per_seat} for each "
        f"player go face up. The rest are the deck, with {numbers.dragons} Dragons in its bottom half."
    )
    return "\n".join(lines)


def _tribes(table: KnownSetup) -> str:
    lines = [
        f"## Tribes ({table.rules} rules)",
        "Every card belongs to a tribe, and a band uses the ability of its leader's.",
        *tribe_lines(table, table.tribes),
    ]
    if possible := table.possible_tribes():
        lines.append(
            f"The number in a game is {tribe_counts(table)}. Any that the host leaves open are picked at "
            f"random from {listed(map(tribe_title, possible))}. Each is a topic of its own."
        )
    return "\n".join(lines)


def _hordes(table: KnownSetup) -> str:
    prizes = table.numbers.horde_glory
    lines = [
        f"## Hordes ({table.rules} rules)",
        "When an Orc leads your band, a marker from your supply joins your horde, unless it already has one "
        f"for that Orc's colour. A horde of 1-{len(prizes)} markers is worth {series(prizes, 'or')} Glory.",
        "At each Age's end, choose: **pillage** to score it and take its markers back, or **hold** it, to "
        "grow in the next Age. The last Age always pillages."
        if table.rules == "published"
        else "At each Age's end it scores, and its markers return to your supply. Only the published rules "
        "let you choose whether to **pillage** it like this or **hold** it.",
    ]
    if not _may_have(table, "orc"):
        lines.append("-# Orcs are not in this game.")
    return "\n".join(lines)


def _ties(table: KnownSetup) -> str:
    lines = [
        "## Ties",
        "**In a kingdom**, tied players add up the prizes of the places that they fill and share them, "
        "rounded down.",
    ]
    if table.rules == "published" and _may_have(table, "troll"):
        lines.append("Before that, the higher total of Troll tokens wins the tie, then the highest token.")
    lines.append(
        "**To start an Age**, the first tied player clockwise from the last Dragon's drawer goes first, "
        "counting the drawer."
    )
    return "\n".join([*lines, _final_tie(table)])


def _final_tie(table: KnownSetup) -> str:
    sentences = [
        "**At the game's end**, most markers in the six kingdoms wins a tie in Glory; then the largest band "
        "of the last Age, the second largest and so on."
    ]
    if table.rules == "published" and _may_have(table, "skeleton"):
        sentences.append("Skeletons do not count towards those.")
    return " ".join([*sentences, "Players who are still level share the place."])


def _tribe_topic(table: KnownSetup, tribe: Tribe) -> str:
    lines = [f"## {tribe_title(tribe)} ({table.rules} rules)", tribe_text(tribe, table.rules, table.numbers)]
    for who, size in table.sizes():
        if tribe == "giant":
            lines.append(f"Age by Age, the token pays {series(size.giant_token)}{who}.")
        elif tribe == "merfolk":
            lines.append(f"The track's tokens are {series(size.merfolk_prizes)}{who}.")
    if tribe == "merfolk":
        lines.append(f"It ends at space {table.numbers.merfolk_end}, and is never reset.")
    if not _may_have(table, tribe):
        lines.append("-# They are not in this game.")
    return "\n".join(lines)


def _differences(table: KnownSetup) -> str:
    lines = [f"## Rule sets\nThis table uses the **{table.rules}** rules. The two differ only here."]
    for tribe in TRIBES:
        texts = {rules: tribe_text(tribe, rules, table.numbers) for rules in RULE_SETS}
        if len(set(texts.values())) > 1:
            lines += [f"**{tribe_title(tribe)}**", *(f"- *{rules}:* {text}" for rules, text in texts.items())]
    lines += [
        "**Two players, Age II**",
        "- *reference:* First place takes token II, and second takes I.",
        "- *published:* First takes II and second nothing. A player alone in a kingdom takes both.",
    ]
    return "\n".join(lines)


_NOTATION = """## Notation
Type any move with `/move`. Case, plurals, kingdoms' names and clear short forms all work.
- `draw` or `take red elf`: recruit
- `band red elf, red orc, red orc`: a band, leader first
- `band red wingfolk, red elf to blue`: a band that names its kingdom
- `pass`: decline a Centaur's further band
- `keep red elf, blue orc` or `keep none`: an Elf's choice
- `place blue`: a Merfolk marker
- `pillage` or `hold`: your horde (published rules)
- `discard`: a full hand of wild Skeletons (published rules)"""
