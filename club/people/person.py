"""People and servers, and what each has chosen."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from engine.language import Language, language
from engine.players import Name

Span: TypeAlias = tuple[float, float]
PingStyle: TypeAlias = Literal["mention", "silent", "none"]
BoardShape: TypeAlias = Literal["tall", "wide"]
DirectMessages: TypeAlias = Literal["off", "turn", "digest"]


class Member(Struct, frozen=True):
    """Whoever is asking for something, as Discord describes them now."""

    id: int
    guild_id: int
    name: Name
    manager: bool = False  # has Manage Server
    roles: tuple[int, ...] = ()
    locale: str = ""  # the code of Discord's language for them, if they are the one asking


class Person(Struct, omit_defaults=True):
    """Someone's settings, which hold in every server."""

    id: int
    zone: str | None = None
    quiet: tuple[int, int] | None = None  # from and to, in minutes after local midnight
    away: tuple[Span, ...] = ()  # those of the past year, oldest first
    ping: PingStyle = "mention"
    dm: DirectMessages = "off"
    digest_at: float | None = None
    text_mode: bool = False
    board_shape: BoardShape | None = None  # None: the server's
    language: str | None = None  # None: Discord's
    locale: str = "en"  # Discord's language for them, when they last played

    @property
    def lang(self) -> Language:
        """Of their direct messages."""
        return language(self.language or self.locale)

    def reads(self, who: Member) -> Language:
        """The language of a private reply to them."""
        return language(self.language or who.locale or self.locale)


class Server(Struct, omit_defaults=True):
    id: int
    options: dict[str, dict[str, Any]] = {}  # what a new lobby starts with, by game
    pace: str = "untimed"
    threads: bool = False
    keep_pictures: bool = False
    board_shape: BoardShape = "tall"
    language: str | None = None  # None: that of whoever opens each table or season
    organiser_role: int | None = None  # runs leagues, as Manage Server does
    tables_channel: int | None = None  # where new tables are announced
    tables_role: int | None = None  # which is pinged there
    announced_at: tuple[float, ...] = ()  # in the last hour
    role_pinged_at: float = 0
