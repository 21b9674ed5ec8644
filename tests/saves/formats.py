"""Every format that is stored. `python -m tests.saves.formats` adds today's to formats.txt, and removes none.

Run it before each release. A line may leave that file only with a migration that rewrites what it allowed.
"""

import sys
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from club.delivery.notifications import Notification
from club.delivery.retry import SendFailure
from club.leagues.notices import Act, Notice
from club.leagues.season import Fixture, Season
from club.people.person import Person, Server
from club.store.decks import SavedDeck
from club.tables.log import Mover
from club.tables.notes import Note
from club.tables.outcome import Outcome
from club.tables.table import Table
from club.timing.pace import PACES, Pace
from engine import record
from engine.ethnos import orders as ethnos_orders
from engine.ethnos import record as ethnos_record
from engine.ethnos.rules import actions as ethnos_actions
from engine.ethnos.rules import cards as ethnos_cards
from engine.ethnos.rules import deal as ethnos_deal
from engine.ethnos.rules import events as ethnos_events
from engine.ethnos.rules import numbers as ethnos_numbers
from engine.ethnos.rules import state as ethnos_state
from engine.ethos import orders, saving
from engine.ethos import record as ethos_record
from engine.ethos.cards import model
from engine.ethos.cards.cardset import built_in
from engine.ethos.decks import legality
from engine.ethos.rules import events, options, state
from engine.games import GAMES
from engine.messages import Joined, Listed, Message
from tests.saves.facts import BAR, breaks, describe, lasting

FROZEN = Path(__file__).with_name("formats.txt")

# By the column that holds them. The other columns of JSON are each game's own.
DOCUMENTS = {
    "tables.details": ("table", Table),
    "seasons.details": ("season", Season),
    "results.details": ("result", Outcome),
    "people.details": ("person", Person),
    "servers.details": ("server", Server),
    "decks.details": ("deck", SavedDeck),
    "outbox.mail": ("mail", Notification),
    "log.note": ("note", Note),
    "audit.details": ("act", Act),
    "notices.details": ("notice", Notice),
}
_GAMES = {
    "record": record._Common,
    "ethnos.state": ethnos_state.State,
    "ethnos.kit": ethnos_numbers.Numbers,
    "ethnos.event": ethnos_events.EthnosEvent,
    "ethnos.options": ethnos_deal.Options,
    "ethnos.orders": ethnos_orders.Orders,
    "ethnos.record": ethnos_record._Record,
    "ethnos.record_picks": ethnos_record._Picks,
    "ethos.snapshot": saving._Snapshot,
    "ethos.kit": model.CardSet,
    "ethos.event": events.EthosEvent,
    "ethos.options": state.Rules,
    "ethos.deck": model.Deck,
    "ethos.record": ethos_record._Record,
    "ethos.record_picks": ethos_record._Picks,
}
# Parts of those, named only to keep the file short. Naming one that is already frozen would move its facts.
_PARTS = {
    "pace": Pace,
    "trouble": SendFailure,
    "fixture": Fixture,
    "message": Message,
    "message.listed": Listed,
    "message.joined": Joined,
    "ethnos.band": ethnos_actions.Band,
    "ethnos.size": ethnos_numbers.Size,
    "ethos.board": state.Board,
    "ethos.piece": state.Piece,
    "ethos.dealt": state.Dealt,
    "ethos.ref": events.Ref,
    "ethos.card": model.Card,
    "ethos.ability": model.Ability,
    "ethos.effect": model.Effect,
    "ethos.bonus": model.Bonus,
    "ethos.trait": model.Trait,
    "ethos.deed": model.Deed,
    "ethos.stance": model.Stance,
    "ethos.element": model.Element,
}


def _one_of(words):
    return Literal[tuple(words)]


def _between(least, most):
    return Annotated[int, Meta(ge=least, le=most)]


def _words():
    """What is stored as plain text or numbers, and looked up or checked later."""
    return {
        "game": _one_of(GAMES),
        "mover": Mover,
        "pace_name": _one_of(PACES),
        **{f"{name}.level": _one_of(game.levels) for name, game in GAMES.items()},
        **{f"{name}.seats": _between(game.seats[0], game.seats[-1]) for name, game in GAMES.items()},
        "ethnos.card": _one_of({*ethnos_cards.TRIBE_OF, ethnos_cards.DRAGON}),
        "ethnos.tribe": _one_of(ethnos_cards.TRIBES),
        "ethnos.colour": _one_of(ethnos_cards.COLOURS),
        "ethos.orders.retaliate": _one_of(orders.POLICIES),
        "ethos.location": _one_of((state.BATTLEGROUND, *state.EMPIRES)),
        **{f"ethos.range.{name}": _between(span[0], span[-1]) for name, span in options.RANGES.items()},
    }


def _deck_building():
    """A saved deck holds only names and counts, and a lobby or a season may hold only a starter's name."""
    cardset = built_in()
    found = {
        "built_in.starter": _one_of(cardset.starters),
        "built_in.first_temple": _one_of(name for name, card in cardset.cards.items() if card.tier == 1),
        "built_in.index_size": _between(legality.MIN_INDEX, legality.MAX_INDEX),
        "built_in.temples": _between(1, legality.MAX_TEMPLES),
    }
    for name, card in cardset.cards.items():
        part = card.type if card.type in ("emperor", "temple") else "index"
        found[f"built_in.{part}({name})"] = _between(None, legality.copy_limit(card))
    return found


def today():
    return describe(dict(DOCUMENTS.values()) | _GAMES | _PARTS | _words() | _deck_building())


def released(path=FROZEN):
    return set(path.read_text("utf-8").splitlines())


def freeze(facts, path=FROZEN):
    """Gives how many are new. It refuses facts that break the old, or a new required field would pass."""
    old = released(path)
    if broken := breaks(old, facts):
        sys.exit("\n".join(["Nothing was added, because what is already stored would break:", *broken]))
    new = lasting(facts) - old
    lines = sorted(old | new, key=lambda fact: fact.partition(BAR))
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    return len(new)


if __name__ == "__main__":
    print(f"Facts added: {freeze(today())}")
