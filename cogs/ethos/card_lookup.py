"""/ethos card: any card or location of a set, by as much of its name as tells it from the rest."""

from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen, control_id
from cogs.ethos.library import name_meant, set_in_play, split_arguments, which_card
from engine.errors import Ambiguous
from engine.ethos.cards.model import Site
from engine.language import Language
from render.ethos.pictures.extras import card_picture
from render.ethos.text.cards import site_text
from render.ethos.text.wording import card_details
from render.markdown import plain


async def show(request: Request, typed: str, set_name: str | None) -> None:
    request.defer_if_slow()
    cardset, lang = await set_in_play(request, set_name), request.lang
    try:
        name = name_meant(typed, [*cardset.cards, *cardset.sites])
    except Ambiguous as ambiguous:
        await request.reply(
            which_card(
                typed, ambiguous, lambda name: control_id("ethos-card", 0, f"{name}#{set_name or ''}"), lang
            )
        )
        return
    if name not in cardset.cards:
        await request.tell(_site_details(cardset.sites[name], lang))
        return
    screen = Screen(card_details(cardset.cards[name], cardset, lang))
    if await request.may_draw():
        screen.picture = await request.club.workers.draw(card_picture, cardset.cards[name], cardset, lang)
    await request.reply(screen)


def _site_details(site: Site, lang: Language) -> str:
    return "\n".join(
        [
            f"📍 **{plain(site.name)}**",
            f"-# {lang.say('Location')}",
            *(f"- {plain(line)}" for line in site_text(site, lang)),
        ]
    )


async def _chosen(request: Request) -> None:
    name, set_name = split_arguments(request.args)
    await show(request, name, set_name)


HANDLERS: dict[str, Handler] = {"ethos-card": _chosen}
