"""Everything that Ethos adds to Discord."""

from cogs.core.game import DiscordGame, Form
from cogs.core.localising import slash
from cogs.core.options import Option
from cogs.ethos import card_lookup
from cogs.ethos.commands import EthosCommands
from cogs.ethos.controls import HANDLERS, EthosControls
from cogs.ethos.league import EthosLeague
from cogs.ethos.retaliation import POLICIES

ETHOS = DiscordGame(
    commands=EthosCommands,
    controls=EthosControls(),
    handlers={**HANDLERS, **card_lookup.HANDLERS},
    forms={"ethos-list": Form(r"([0-9a-f]{8})?\|.*", {2}), "ethos-paste": Form(".*", {2})},
    costs={
        "/ethos new": "table",
        "ethos-bring": "seat",
        "/ethos card": "picture",
        "ethos-card": "picture",
        "/ethos deck show": "picture",
        "ethos-look": "picture",
        "/ethos cardset export": "export",
        "/ethos cardset upload": "upload",
    },
    order_options=(
        Option(
            "retaliate",
            str,
            slash("Ethos: what your units do when they are attacked"),
            choices={policy.typed: policy.label for policy in POLICIES.values()},
        ),
    ),
    league=EthosLeague(),
)
