"""People's decks and servers' card sets."""

from hashlib import sha256
from typing import Any

from msgspec import Struct

from club.store.database import Sql, to_json
from club.store.documents import readable


class SavedDeck(Struct, frozen=True):
    name: str
    cards: dict[str, Any]  # as a seat brings it to the game
    cardset: str | None = None  # the name of the server's set that it is built from, if any


class SavedSet(Struct, frozen=True):
    name: str
    cards: int
    hash: str
    default: bool

    @property
    def reference(self) -> dict[str, str]:
        """What stands for its text in a table's options, which are saved again with every move."""
        return {"stored": self.hash}


def key(name: str) -> str:
    return " ".join(name.casefold().split())


async def decks_of(sql: Sql, user: int) -> list[SavedDeck]:
    rows = await sql.rows("SELECT details FROM decks WHERE user_id = ? ORDER BY key", user)
    return [deck for (details,) in rows if (deck := readable(details, SavedDeck))]


async def save_deck(sql: Sql, user: int, deck: SavedDeck) -> None:
    await sql.run("REPLACE INTO decks VALUES (?, ?, ?)", user, key(deck.name), to_json(deck))


async def delete_deck(sql: Sql, user: int, name: str) -> None:
    await sql.run("DELETE FROM decks WHERE user_id = ? AND key = ?", user, key(name))


async def sets_of(sql: Sql, guild_id: int) -> list[SavedSet]:
    query = "SELECT name, cards, hash, is_default FROM card_sets WHERE guild_id = ? ORDER BY key"
    rows = await sql.rows(query, guild_id)
    return [SavedSet(name, cards, digest, bool(default)) for name, cards, digest, default in rows]


async def set_text(sql: Sql, guild_id: int, digest: str) -> str | None:
    row = await sql.row(
        "SELECT content FROM card_set_texts WHERE guild_id = ? AND hash = ?", guild_id, digest
    )
    return row[0] if row else None


async def set_for_play(sql: Sql, guild_id: int, digest: str) -> bytes | str | None:
    """Its parsed form, or its text if it has none yet."""
    query = "SELECT coalesce(parsed, content) FROM card_set_texts WHERE guild_id = ? AND hash = ?"
    row = await sql.row(query, guild_id, digest)
    return row[0] if row else None


async def unparsed_sets(sql: Sql) -> list[tuple[int, str]]:
    """Each one's server and hash."""
    return await sql.long("SELECT guild_id, hash FROM card_set_texts WHERE parsed IS NULL")


async def save_parsed(sql: Sql, guild_id: int, digest: str, parsed: bytes) -> None:
    query = "UPDATE card_set_texts SET parsed = ? WHERE guild_id = ? AND hash = ?"
    await sql.run(query, parsed, guild_id, digest)


async def save_set(sql: Sql, guild_id: int, name: str, cards: int, text: str, parsed: bytes | None) -> None:
    digest = sha256(text.encode()).hexdigest()
    await sql.run("REPLACE INTO card_set_texts VALUES (?, ?, ?, ?)", guild_id, digest, text, parsed)
    await sql.run(
        "INSERT INTO card_sets (guild_id, key, name, cards, hash) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, key)"
        " DO UPDATE SET name = excluded.name, cards = excluded.cards, hash = excluded.hash",
        guild_id,
        key(name),
        name,
        cards,
        digest,
    )
    await _drop_unused_texts(sql, guild_id)


async def delete_set(sql: Sql, guild_id: int, name: str) -> None:
    await sql.run("DELETE FROM card_sets WHERE guild_id = ? AND key = ?", guild_id, key(name))
    await _drop_unused_texts(sql, guild_id)


async def save_default_set(sql: Sql, guild_id: int, name: str | None) -> None:
    query = "UPDATE card_sets SET is_default = key IS ? WHERE guild_id = ?"
    await sql.run(query, name and key(name), guild_id)


async def _drop_unused_texts(sql: Sql, guild_id: int) -> None:
    # A finished table keeps its text too, for a rematch.
    await sql.long(
        "DELETE FROM card_set_texts WHERE guild_id = ?1"
        " AND hash NOT IN (SELECT hash FROM card_sets WHERE guild_id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM tables WHERE guild_id = ?1 AND instr(details, card_set_texts.hash))"
        " AND NOT EXISTS (SELECT 1 FROM seasons WHERE guild_id = ?1 AND instr(details, card_set_texts.hash))",
        guild_id,
    )
