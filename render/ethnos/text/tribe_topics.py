"""The rules topics about tribes, and how the two rule sets differ."""

from engine.ethnos.rules.cards import TRIBES, Tribe
from engine.ethnos.rules.state import RULE_SETS
from engine.language import Language
from render.ethnos.text.rules import KnownSetup, by_size, tribe_counts, tribe_lines
from render.ethnos.text.tribes import tribe_text
from render.ethnos.text.wording import RULE_SET_NAMES, series, tribe_title


def tribes(table: KnownSetup, lang: Language) -> str:
    lines = [
        lang.say("Every card belongs to a tribe, and a band uses the ability of its leader's."),
        *tribe_lines(table, table.tribes, lang),
    ]
    if possible := table.possible_tribes():
        lines.append(
            lang.say(
                "The number in a game is {counts}. Any that the host leaves open are picked at random from "
                "{tribes}. Each is a topic of its own.",
                counts=tribe_counts(table, lang),
                tribes=lang.listed(tribe_title(tribe, lang) for tribe in possible),
            )
        )
    return "\n".join(lines)


def hordes(table: KnownSetup, lang: Language) -> str:
    prizes = table.numbers.horde_glory
    lines = [
        lang.say(
            "When an Orc leads your band, a marker from your supply joins your horde, unless it already has "
            "one for that Orc's colour. A horde of 1-{most} markers is worth {glory} Glory.",
            most=len(prizes),
            glory=series(prizes, lang, "or"),
        ),
        lang.say(
            "At each Age's end, choose: **pillage** to score it and take its markers back, or **hold** it, "
            "to grow in the next Age. The last Age always pillages."
        )
        if table.rules == "published"
        else lang.say(
            "At each Age's end it scores, and its markers return to your supply. Only the published rules "
            "let you choose whether to **pillage** it like this or **hold** it."
        ),
    ]
    if not table.may_have("orc"):
        lines.append("-# " + lang.say("Orcs are not in this game."))
    return "\n".join(lines)


def tribe(tribe: Tribe, table: KnownSetup, lang: Language) -> str:
    lines = [tribe_text(tribe, table.rules, table.numbers, lang)]
    if tribe == "giant":
        for glory in by_size(table, lambda size: series(size.giant_token, lang), lang):
            # Translators: {glory} is such as "2 and 4", or "2 and 4 with 2-3 players".
            lines.append(lang.say("Age by Age, the token pays {glory}.", glory=glory))
    if tribe == "merfolk":
        for glory in by_size(table, lambda size: series(size.merfolk_prizes, lang), lang):
            lines.append(lang.say("The track's tokens are {glory}.", glory=glory))
        # Translators: "it" is the Merfolk track.
        lines.append(
            lang.say("It ends at space {space}, and is never reset.", space=table.numbers.merfolk_end)
        )
    if not table.may_have(tribe):
        # Translators: "they" are any tribe.
        lines.append("-# " + lang.say("They are not in this game."))
    return "\n".join(lines)


def differences(table: KnownSetup, lang: Language) -> str:
    if table.rules == "published":
        lines = [lang.say("This table uses the **published** rules. The two differ only here.")]
    else:
        lines = [lang.say("This table uses the **reference** rules. The two differ only here.")]
    texts = {
        tribe_title(each, lang): [tribe_text(each, rules, table.numbers, lang) for rules in RULE_SETS]
        for each in TRIBES
    }
    texts[lang.say("Two players, Age II")] = [
        lang.say("First place takes token II, and second takes I."),
        lang.say("First takes II and second nothing. A player alone in a kingdom takes both."),
    ]
    for title, both in texts.items():
        if len(set(both)) > 1:
            lines.append(f"**{title}**")
            lines += (
                f"- *{lang.show(RULE_SET_NAMES[rules])}:* {text}"
                for rules, text in zip(RULE_SETS, both, strict=True)
            )
    return "\n".join(lines)
