"""Everything that Ethnos adds to Discord."""

from collections.abc import Mapping, Sequence
from typing import Any

from club.store.decks import SavedDeck
from cogs.core.game import DiscordGame, Form
from cogs.core.localising import slash
from cogs.core.options import Option
from cogs.core.request import Request
from cogs.ethnos.commands import RULE_SET_CHOICES, EthnosCommands
from cogs.ethnos.controls import HANDLERS, EthnosControls
from engine.ethnos.rules.deal import read_options
from engine.ethnos.rules.state import RULE_SETS
from engine.game import Json
from engine.language import Language
from engine.messages import Message, msg_as
from render.ethnos.text.wording import RULE_SET_NAMES

_KINDS = "([0-8][0-9])*"


class _Defaults:
    options: Sequence[Option] = (
        Option(
            "rules", str, slash("The rule set that a new Ethnos lobby starts with"), choices=RULE_SET_CHOICES
        ),
    )

    def text(self, options: Json, lang: Language) -> list[str]:
        return [lang.say("**Ethnos rules:** {rules}", rules=RULE_SET_NAMES[read_options(options).rules])]


class _League:
    rules: Mapping[str, Json] = {name: {"rules": name} for name in RULE_SETS}
    rule_names: Mapping[str, Message] = RULE_SET_CHOICES
    options: Sequence[Option] = ()

    async def terms(
        self, request: Request, typed: Mapping[str, Any], rules: str | None
    ) -> tuple[Json, tuple[str, ...]]:
        return {}, ()

    async def deck(self, saved: SavedDeck, options: Json) -> Any:
        raise ValueError("Ethnos has no decks.")


ETHNOS = DiscordGame(
    commands=EthnosCommands,
    controls=EthnosControls(),
    handlers=HANDLERS,
    forms={"ethnos-orders": Form(rf"typed\|{_KINDS}\|[01]\|[0-9]{{1,2}}\|[0-9]{{1,2}}\|{_KINDS}", {2})},
    costs={"/ethnos new": "table"},
    order_options=(
        Option(
            "want",
            str,
            slash("Ethnos: tribes, colours or cards, most wanted first, such as: red elf, elves, red"),
        ),
        Option(
            "otherwise",
            str,
            slash("Ethnos: when nothing that you want is face up"),
            choices={"draw": msg_as("orders", "draw"), "stop": msg_as("orders", "stop")},
        ),
        Option("band_size", int, slash("Ethnos: stop once you hold a band this large")),
        Option("turns", int, slash("Ethnos: stop after this many turns")),
        Option("band", str, slash("Ethnos: play exactly this band once you hold it, leader first")),
    ),
    league=_League(),
    defaults=_Defaults(),
)
