"""What the league's commands and controls share."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from discord import ButtonStyle, ui

from club.leagues.league import League, SeasonChange, changing, view_league
from cogs.core.request import Request
from cogs.core.widgets import LONGEST_TEXT, Row, Screen, button, control_id, pager
from engine.language import Language
from render.markdown import pages


def league_id(action: str, *args: object) -> str:
    # A control's own number is always a table's, so the season goes first among its arguments.
    return control_id(f"league-{action}", 0, *args)


def league_button(
    label: str, action: str, *args: object, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    return button(label, league_id(action, *args), style)


async def view_season(request: Request) -> League:
    """Defer, and read the season that the request is about."""
    request.defer_if_slow()
    return await view_league(request.club, request.number(0), request.who)


def change(request: Request) -> AbstractAsyncContextManager[SeasonChange]:
    return changing(request.club, request.number(0), request.who)


def argument(request: Request, index: int, otherwise: int = 0) -> int:
    return request.number(index) if len(request.args) > index else otherwise


def page_label(page: int, pages: int, lang: Language) -> str:
    return lang.say("Page {page} of {pages}", page=page + 1, pages=pages)


def paged(
    text: str,
    lines: Sequence[str],
    page: int,
    action: str,
    *args: object,
    rows: Sequence[Row] = (),
    lang: Language,
) -> Screen:
    """`text`, over one page of the lines. A page of -1 is the last."""
    texts = list(pages(lines, max(1000, LONGEST_TEXT - 100 - len(text)))) or [""]
    page = min(page, len(texts) - 1) % len(texts)
    footer = f"\n-# {page_label(page, len(texts), lang)}" if len(texts) > 1 else ""
    turning = pager(page, len(texts), f"league-{action}", 0, *args, lang=lang)
    return Screen(text, [turning, *rows], details=f"{texts[page]}{footer}")
