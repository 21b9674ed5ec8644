"""The actions that the panel offers. `/move` also takes those that would gain nothing."""

from engine.ethos.menu import cost, offered
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import Piece, View
from render.ethos.text.actions import does_nothing


def worthwhile(view: View, attackers: list[Piece] | None = None) -> list[do.Action]:
    return [action for action in offered(view, attackers) if not _is_idle(view, action)]


def _is_idle(view: View, action: do.Action) -> bool:
    match action:
        case do.Sell():
            return not cost(view, action).refund
        # An ability without a target is one choice, which stays and says that it has no effect.
        case do.Use(_, _, int()) if not _levels_by_abilities(view):
            return does_nothing(view, action, preview(view, action).likely.events)
    return False


def _levels_by_abilities(view: View) -> bool:
    """Then even an ability that does nothing is progress."""
    board = view.board
    player, emperor = board.players[board.seat], board.ruler(board.seat)
    return any(level.needs.get("abilities", 0) > player.deeds.get("abilities", 0) for level in emperor.levels)
