"""The commands and controls of leagues and ratings."""

from cogs.core.cog import BaseCog
from cogs.core.game import Form
from cogs.core.request import Handler
from cogs.leagues import (
    bracket,
    champions,
    decks,
    disputes,
    finding,
    organising,
    ratings,
    reports,
    signup,
    standings,
    status,
)
from cogs.leagues.commands import Leagues

COGS: tuple[type[BaseCog], ...] = (Leagues, ratings.Ratings)
HANDLERS: dict[str, Handler] = ratings.HANDLERS | {
    f"league-{action}": handler
    for module in (
        bracket,
        champions,
        decks,
        disputes,
        finding,
        organising,
        reports,
        signup,
        standings,
        status,
    )
    for action, handler in module.HANDLERS.items()
}
_NUMBER = "[0-9]{1,15}"
FORMS = {
    "league-flag": Form(rf"{_NUMBER}\|{_NUMBER}", {1}),
    "league-report": Form(rf"({_NUMBER}\|){{2}}{_NUMBER}", {2}),
    "league-rule": Form(rf"({_NUMBER}\|){{3}}(upheld|amended|voided|replayed)", {1, 2}),
}
