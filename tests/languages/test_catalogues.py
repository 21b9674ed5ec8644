import ast
import pickle

import msgspec
import pytest
from babel.messages.catalog import Message as Entry

from engine.errors import IllegalAction
from engine.language import ENGLISH, LANGUAGES, language
from engine.messages import Duration, Listed, Mention, Message, msg, msg_plural
from render.markdown import plain
from tools.catalogues import files
from tools.catalogues.checks import arguments, faults
from tools.catalogues.extraction import SOURCES, marked, template_of

ADVICE = "Run `python -m tools.catalogues`, and translate what it adds."
GERMAN = LANGUAGES["de"]


def keys(catalogue):
    return {(entry.context, entry.id) for entry in catalogue if entry.id}


def mistakes(found):
    if None in found.texts.values():
        yield "its template is not a literal"
    elif isinstance(found.call.func, ast.Attribute):  # a Message may be given the rest later
        given = {keyword.arg for keyword in found.call.keywords} | (
            {"count"} if "many" in found.texts else set()
        )
        needed = arguments(found.texts["one"]) | arguments(found.texts.get("many", ""))
        if None not in given and needed - given:
            yield f"it lacks {sorted(needed - given)}"


def test_every_catalogue_is_complete_and_compiled_and_keeps_each_messages_arguments():
    """In one test, since reading the source is slow."""
    found = [each for path in SOURCES for each in marked(path)]
    assert [f"{each.path}:{each.call.lineno}: {why}" for each in found for why in mistakes(each)] == []
    wanted = keys(template_of(found))
    assert len(wanted) > 3000
    for lang in files.TRANSLATED:
        catalogue = files.read(lang)
        assert keys(catalogue) ^ wanted == set(), ADVICE
        assert files.unfinished(catalogue) == [], lang
        assert [(lang, entry.id, why) for entry in catalogue if entry.id for why in faults(entry)] == []
        assert files.compiled(catalogue) == files.path_of(lang).with_suffix(".mo").read_bytes(), ADVICE
        assert "model-translated" in catalogue.header_comment


@pytest.mark.parametrize(
    "translation",
    [
        "**Ada**, `/hand`",
        "**{spieler}**, `/hand`",
        "**{player**, `/hand`",
        "**{player}**, `/main`",
        "{player}, `/hand`",
    ],
)
def test_a_translation_may_not_lose_an_argument_a_command_or_markup(translation):
    english = "**{player}**: see `/hand`"
    assert list(faults(Entry(english, translation)))
    assert not list(faults(Entry(english, "`/hand` für **{player}**")))


def test_a_missing_entry_shows_in_english():
    assert GERMAN.say("Nobody wrote {this}.", this="that") == "Nobody wrote that."
    assert [GERMAN.plural("{count} zebra", "{count} zebras", count) for count in (1, 2)] == [
        "1 zebra",
        "2 zebras",
    ]
    assert GERMAN.say("The game is over.") != "The game is over."


@pytest.mark.parametrize(
    ("locale", "code"),
    [("es-419", "es"), ("es-ES", "es"), ("pt-BR", "pt_BR"), ("en-GB", "en"), ("ja", "en"), ("", "en")],
)
def test_discords_locale_chooses_the_language(locale, code):
    assert language(locale).code == code


def test_a_message_is_stored_and_sent_whole_and_escapes_only_its_arguments():
    who = Listed(["*Ada*", Mention(7), msg("**nobody**")], "or")
    message = msg_plural(
        "{who}: {count} zebra", "{who}: {count} zebras in {time}", 2, who=who, time=Duration(3600)
    )
    stored = msgspec.json.decode(msgspec.json.encode(message), type=Message | str)
    refusal = pickle.loads(pickle.dumps(IllegalAction(stored)))
    assert str(refusal) == "*Ada*, <@7> or **nobody**: 2 zebras in 1 hour"
    assert GERMAN.show(refusal.message, plain) == r"\*Ada\*, <@7> oder **nobody**: 2 zebras in 1 Stunde"
    assert pickle.loads(pickle.dumps(GERMAN)) is GERMAN
    assert GERMAN.show("Stored by an earlier {release}.") == "Stored by an earlier {release}."


def test_english_places_have_their_endings():
    assert (
        " ".join(map(ENGLISH.ordinal, (1, 2, 3, 4, 11, 12, 21, 113)))
        == "1st 2nd 3rd 4th 11th 12th 21st 113th"
    )
