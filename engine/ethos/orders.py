"""A defender's standing retaliation policy, so that an attacker's turn needs no round trip."""

from engine.ethos.preview import best_answer
from engine.ethos.rules.actions import Action, Endure
from engine.ethos.rules.state import View
from engine.game import Json

POLICIES = ("ask", "best", "never")


def follow(orders: Json, view: View) -> Action | None:
    if view.deciding and view.board.step == "retaliate":
        match orders.get("retaliate"):
            case "best":
                return best_answer(view.board)
            case "never":
                return Endure()
    return None
