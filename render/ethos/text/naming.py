"""What locations and players' cards are called."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ethos.rules import terms
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Location
from engine.language import Language
from engine.messages import Message, msg
from engine.players import Name
from render.markdown import plain
from render.players import called


class _Forms(NamedTuple):
    """One way to name a place, for each kind of place. A preposition depends on the kind."""

    battleground: Message
    yours: Message
    theirs: Message
    site: Message | None = None  # None for its bare name


BATTLEGROUND_NAME, EMPIRE_NAME = msg("Battleground"), msg("{player}'s Empire")
_NAME = _Forms(msg("The Battleground"), msg("Your Empire"), EMPIRE_NAME)
_WHERE = _Forms(
    terms.where(BATTLEGROUND), msg("in your Empire"), msg("in {player}'s Empire"), msg("in {site}")
)
_WHITHER = _Forms(
    terms.whither(BATTLEGROUND), msg("to your Empire"), msg("to {player}'s Empire"), msg("to {site}")
)
_LABEL_IN = _Forms(
    msg("In the Battleground"), msg("In your Empire"), msg("In {player}'s Empire"), msg("In {site}")
)
_LABEL_TO = _Forms(
    msg("To the Battleground"), msg("To your Empire"), msg("To {player}'s Empire"), msg("To {site}")
)


class Naming:
    """For everyone to read, in markdown."""

    viewer: int | None = None

    def __init__(self, names: Sequence[Name], lang: Language) -> None:
        self.names, self.lang = names, lang

    def player(self, seat: int) -> str:
        return called(self.names, seat)

    def escaped(self, text: str) -> str:
        return plain(text)

    def owned(self, seat: int, cards: str) -> str:
        if seat == self.viewer:
            return yours(cards, self.lang)
        return theirs(self.player(seat), cards, self.lang)

    def place_name(self, location: Location) -> str:
        return self._place(_NAME, location)

    def where(self, location: Location) -> str:
        """For a sentence's {where}: "in the Battleground"."""
        return self._place(_WHERE, location)

    def whither(self, location: Location) -> str:
        """For a sentence's {whither}: "to the Battleground"."""
        return self._place(_WHITHER, location)

    def label_in(self, location: Location) -> str:
        return self._place(_LABEL_IN, location)

    def label_to(self, location: Location) -> str:
        return self._place(_LABEL_TO, location)

    def _place(self, forms: _Forms, location: Location) -> str:
        if location == BATTLEGROUND:
            return self.lang.show(forms.battleground)
        if (seat := EMPIRE_OF.get(location)) is None:
            site = self.escaped(location)
            return self.lang.show(forms.site.given(site=site)) if forms.site else site
        return self.lang.show(
            forms.yours if seat == self.viewer else forms.theirs.given(player=self.player(seat))
        )


def yours(cards: str, lang: Language) -> str:
    # Translators: one or more English card names, of any gender. It begins a label, or is a subject.
    return lang.say("Your {cards}", cards=cards)


def theirs(player: str, cards: str, lang: Language) -> str:
    # Translators: one or more English card names and their owner. It may be a subject or an object.
    return lang.say("{player}'s {cards}", player=player, cards=cards)
