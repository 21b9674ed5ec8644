"""What each game must be able to show. Everything here is made from views and public events."""

from collections.abc import Hashable, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from engine.game import Event, Json, Result
from engine.language import Language
from engine.players import Name
from render.topics import Glossary, Topics

View = TypeVar("View", contravariant=True)

# Of a board: for a phone's 277 x 350, or a desktop's 550 x 350.
Shape: TypeAlias = Literal["tall", "wide"]


class Picture(NamedTuple):
    png: bytes
    filename: str
    alt: str  # plain text, at most 1024 characters


class Chapter(NamedTuple):
    """A moment that stays in the channel with a picture of its own, such as an Age's scoring."""

    text: str
    picture: Picture


class Presenter(Protocol[View]):
    """Text is Discord markdown, with every name escaped. Pictures may be drawn in any thread or process."""

    lang: Language

    @property
    def glossary(self) -> Glossary: ...

    def board(
        self, view: View, names: Sequence[Name], recent: Sequence[Event], shape: Shape = "tall"
    ) -> Picture:
        """The public table, with what `recent` changed picked out. It never shows the view's hand."""

    def hand(self, view: View) -> Picture: ...

    def hand_key(self, view: View) -> Hashable:
        """All that `hand` depends on, besides the language. None while a panel is better without it."""

    def has_chapter(self, event: Event) -> bool: ...

    def chapter(self, event: Event, view: View, names: Sequence[Name]) -> Chapter:
        """For an event that has one. `view` may be from later in the game."""

    def standings(self, view: View, names: Sequence[Name], result: Result | None = None) -> Chapter:
        """A finished game's places, or those of `result`. Text of at most 900 characters."""

    def lines(self, events: Sequence[Event], view: View, names: Sequence[Name]) -> list[str]:
        """One move's events for the log, each line at most 900 characters. `view` may be from later."""

    def status(self, view: View) -> str:
        """One short line that is always in sight, such as the Age, the Dragons and the deck."""

    def prompt(self, view: View) -> str:
        """What the deciding seat must do, to follow their name: "recruit or play a band"."""

    def table_text(self, view: View, names: Sequence[Name]) -> str:
        """Everything that the board picture shows, in at most 4000 characters."""

    def hand_text(self, view: View) -> str:
        """Everything that the hand's picture shows."""

    def hand_line(self, view: View) -> str:
        """The hand in brief, to go beside its picture."""

    def move_name(self, view: View, action: Any, names: Sequence[Name]) -> str:
        """A legal move as its player would say it: "Take Red Elf". Plain text, not escaped."""

    def move_reason(self, view: View, action: Any, names: Sequence[Name]) -> str:
        """What that move does, or builds towards."""

    def favourite(self, stored: str) -> str:
        """One of `Game.favourites`, which are stored in English. Plain text, not escaped."""

    def options_text(self, options: Json) -> str:
        """What a lobby has chosen, in at most 2000 characters."""

    def tutorial(self, options: Json, view: View | None) -> list[str]:
        """How to play, for a newcomer at this table or lobby: pages of at most 1900 characters."""

    def topics(self, options: Json, view: View | None) -> Topics:
        """The rules by topic, for this table or lobby, each at most 4000 characters. The first sums up."""
