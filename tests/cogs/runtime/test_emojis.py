import pytest

from cogs.core.emojis import UPLOADED, with_emojis
from cogs.runtime.emoji_upload import EmojiUpload
from render.drawing.emojis import emoji_png
from render.emojis import MARK, symbols
from render.games import EMOJIS
from render.markdown import length
from tests.cogs.server import components, menus
from tests.engine.ethnos.positions import position

FEW = [emoji for emoji in EMOJIS if emoji.name in ("seat1", "red_elf", "elf_tribe")]


@pytest.fixture(autouse=True)
def forget_uploads():
    yield
    UPLOADED.clear()


async def upload(server, emojis):
    """As a new process would."""
    UPLOADED.clear()
    await server.as_bot(EmojiUpload(server.bot, emojis, pause=0).sync())
    return {emoji.id: emoji.name for emoji in server.env.backend.application_emojis.values()}


async def panel_of_two_elves(server):
    await server.start(server.ada, server.bo)
    await server.arrange(position(hand="red elf, blue elf", face_up="red elf"))
    return await server.say(server.ada, "hand")


def test_each_emoji_has_its_own_mark_picture_and_a_name_that_discord_takes():
    pictures = {emoji_png(emoji) for emoji in EMOJIS}
    assert len(pictures) == len({e.mark for e in EMOJIS}) == len({e.name for e in EMOJIS}) == len(EMOJIS)
    assert all(MARK.fullmatch(e.mark) and e.name.isidentifier() and len(e.name) <= 25 for e in EMOJIS)
    assert max(map(len, pictures)) < 256 * 1024


async def test_emojis_are_uploaded_once_and_replaced_when_their_art_changes(server):
    foreign = server.env.backend.create_application_emoji("party_parrot")
    first = await upload(server, FEW)
    assert len(first) == 4 and await upload(server, FEW) == first
    second = await upload(server, [FEW[0]._replace(draw=FEW[1].draw), *FEW[1:]])
    (added,) = second.keys() - first.keys()
    assert len(second) == 4 and foreign.id in second
    assert UPLOADED[FEW[0].mark] == f"<:{second[added]}:{added}>"


async def test_text_buttons_and_options_use_the_uploaded_emojis(server):
    await upload(server, FEW)
    panel = await panel_of_two_elves(server)
    assert "<:red_elf_" in panel.content and "🟦\xa0Blue Elf" in panel.content
    elves = next(item for item in components(panel) if item.get("label") == "2 Elves")
    assert elves["emoji"]["name"].startswith("elf_tribe_")
    assert menus(panel, "Take")[0]["options"][0]["emoji"]["name"].startswith("red_elf_")


async def test_symbols_stand_in_when_the_upload_fails(server, caplog):
    path = f"/applications/{server.bot.application_id}/emojis"
    server.env.inject_error("POST", path, status=400, code=30008, times=None)
    assert await upload(server, FEW) == {}
    panel = await panel_of_two_elves(server)
    assert "symbols stand in" in caplog.text and "🟥\xa0Red Elf" in panel.content
    assert "emoji" not in next(item for item in components(panel) if item.get("label") == "2 Elves")
    assert menus(panel, "Take")[0]["options"][0]["emoji"]["name"] == "🟥"


def test_emojis_never_push_a_message_past_its_limit_and_the_last_lines_get_them_first():
    UPLOADED.update({emoji.mark: f"<:{emoji.name}_abcdef:{10**18}>" for emoji in EMOJIS})
    lines = [f"{emoji.mark} {emoji.name}" for emoji in EMOJIS]
    shown = with_emojis("\n".join(lines), 2000)
    assert 1950 < length(shown) <= 2000 and not MARK.search(shown)
    assert shown.startswith(symbols(lines[0])) and shown.splitlines()[-1].startswith("<:")


def test_a_name_that_is_spelt_with_a_variation_selector_keeps_it():
    assert with_emojis("葛\U000e0100城", 2000) == "葛\U000e0100城"
