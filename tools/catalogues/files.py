"""Reading, writing and compiling a language's catalogue."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from engine.language import ENGLISH, LANGUAGES, Language
from tools.catalogues.extraction import ROOT

TRANSLATED = [lang for lang in LANGUAGES.values() if lang is not ENGLISH]
_PROJECT = {"project": "ethnos-bot", "version": "1"}


def path_of(lang: Language) -> Path:
    return ROOT / "data" / "locale" / lang.code / "LC_MESSAGES" / "messages.po"


def read(lang: Language) -> Catalog:
    """An empty one, for a new language."""
    if not path_of(lang).exists():
        heading = f"# ethnos-bot in {lang.locale.english_name}. docs/languages.md says how to improve it."
        nobody = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "None")
        return Catalog(lang.locale, header_comment=heading, fuzzy=False, **_PROJECT, **nobody)
    with path_of(lang).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def write(lang: Language, catalogue: Catalog) -> None:
    path_of(lang).parent.mkdir(parents=True, exist_ok=True)
    with path_of(lang).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path_of(lang).with_suffix(".mo").write_bytes(compiled(read(lang)))


def unfinished(catalogue: Catalog) -> list[object]:
    """The messages that will show in English."""
    return [
        entry.id
        for entry in catalogue
        if entry.id and (entry.fuzzy or not all(entry.string if entry.pluralizable else [entry.string]))
    ]
