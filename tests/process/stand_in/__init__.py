"""A small Discord on loopback, for the real process to talk to. It has the limits that simcord lacks.

To teach it a request, write a handler beside its kind (`channels`, `interactions`, `application`) and add
it to that module's `ROUTES`.
"""

from tests.process.stand_in.channels import Channel
from tests.process.stand_in.network import Network
from tests.process.stand_in.refusals import Refused
from tests.process.stand_in.server import TOKEN, StandIn

__all__ = ["TOKEN", "Channel", "Network", "Refused", "StandIn"]
