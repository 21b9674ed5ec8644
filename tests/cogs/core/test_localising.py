"""Slash commands, as Discord is told of them in each language."""

from cogs.core import localising
from engine.language import LANGUAGES
from tests.translations import translated


async def payloads(server):
    tree = server.bot.tree
    return {
        each.name: await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    }


def texts(part):
    """For each name, description and value, its text in every language."""
    for field in ("name", "description", "value"):
        if field in part:
            yield [str(part[field]), *part.get(f"{field}_localizations", {}).values()]
    for inner in (*part.get("options", []), *part.get("choices", [])):
        yield from texts(inner)


async def test_every_command_fits_discords_limits_in_every_language(server, monkeypatch):
    monkeypatch.setattr(localising, "_LONGEST", 1000)
    for name, payload in (await payloads(server)).items():
        longest = [max(versions, key=len) for versions in texts(payload)]
        assert not [text for text in longest if len(text) > 100]
        # Discord counts each text in whichever language has it longest.
        assert sum(map(len, longest)) <= 8000, name
        assert all(len(part.get("options", [])) <= 25 for part in (payload, *payload["options"]))


async def test_a_corrected_translation_reaches_discord_at_the_next_start(server, monkeypatch):
    entries = {"Your games, the most urgent first": "Tus partidas", "No DMs": "Sin MD " * 20}
    monkeypatch.setattr(LANGUAGES["es"], "catalogue", translated("es", entries).catalogue)
    await server.restart()
    synced = {each.name: each for each in await server.as_bot(server.bot.tree.fetch_commands())}
    described = {locale.value: text for locale, text in synced["games"].description_localizations.items()}
    assert described["es-ES"] == described["es-419"] == "Tus partidas"
    assert not synced["games"].name_localizations
    option = next(option for option in synced["settings"].options if option.name == "dm")
    labels = {locale.value: text for locale, text in option.choices[0].name_localizations.items()}
    assert len(labels["es-ES"]) == 100  # or Discord would refuse every command


async def test_every_description_and_choice_is_marked_for_translation(server):
    unmarked = []
    for command in server.bot.tree.walk_commands():
        described = [command._locale_description]
        for parameter in getattr(command, "parameters", ()):
            described += [parameter.locale_description, *(each._locale_name for each in parameter.choices)]
        unmarked += [
            (command.qualified_name, str(text)) for text in described if "message" not in text.extras
        ]
    assert not unmarked
