"""/league champions."""

from club.leagues import honours
from club.leagues.league import seasons_in
from club.tables.view import former_player
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen, pager
from cogs.leagues.controls import argument
from cogs.leagues.wording import title
from engine.games import GAMES
from engine.messages import msg
from render.leagues.standings import bold

PAGE = 10


async def show_champions(request: Request) -> None:
    request.defer_if_slow()
    finished = [
        one.id for one in await seasons_in(request.club, request.who.guild_id) if one.status == "finished"
    ]
    if not finished:
        await request.tell(msg("No season has finished here yet. `/league list` shows those that are going."))
        return
    lang, pages = request.lang, -(-len(finished) // PAGE)
    page = min(argument(request, 0), pages - 1)
    lines = [
        f"🏆 {bold(won.name or former_player(lang))} · {title(won.season)} · "
        f"{GAMES[won.season.terms.game].title} · {moment(won.won_at, 'D')}"
        for won in await honours.titles(request.club, finished[page * PAGE : (page + 1) * PAGE])
    ]
    details = "\n".join(lines) or lang.say("These seasons ended with no champion.")
    await request.reply(
        Screen(
            lang.say("This server's champions, newest first"),
            [pager(page, pages, "league-champions", 0, lang=lang)],
            details=details,
        )
    )


HANDLERS: dict[str, Handler] = {"champions": show_champions}
