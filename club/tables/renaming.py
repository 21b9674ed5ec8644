"""A player gives a table a name of their own."""

import unicodedata

from club.delivery.notifications import Board
from club.people.person import Member
from club.store import tables
from club.tables import names
from club.tables.change import Change
from club.tables.notes import Note
from engine.errors import Refusal
from engine.messages import msg


async def rename(change: Change, who: Member, typed: str) -> None:
    table = change.table
    if not table.open:
        table.require_running()
    if who.id not in table.players and not who.manager:
        raise Refusal(msg("A table is named by one of its players, or by someone with Manage Server."))
    text = _tidied(typed)
    if text == table.name:
        raise Refusal(msg("That is already its name."))
    others = (
        other for other in await tables.open_tables_in(change.sql, table.guild_id) if other.id != table.id
    )
    if any(other.name.casefold() == text.casefold() for other in others):
        raise Refusal(msg("Another table in this server has that name. Choose one that tells them apart."))
    table.typed_name = names.TypedName(text, who.id)
    if table.status == "lobby":
        change.send(Board())
    else:
        change.note(Note("renamed"), by=who.id)


def _tidied(typed: str) -> str:
    """On one line, and without the marks that would turn the rest of a message round."""
    kept = (c for c in unicodedata.normalize("NFC", " ".join(typed.split())) if not _is_control(c))
    text = " ".join("".join(kept).split())
    if len(text) > names.LONGEST:
        raise Refusal(
            msg(
                "A table's name has at most {most} characters, and that has {length}.",
                most=names.LONGEST,
                length=len(text),
            )
        )
    if not any(unicodedata.category(c)[0] in "LNS" for c in text):
        raise Refusal(msg("A table's name needs a letter, a digit or an emoji."))
    return text


def _is_control(character: str) -> bool:
    # The two joiners are part of many emojis, and of Persian and Indic spelling.
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in "\u200c\u200d"
