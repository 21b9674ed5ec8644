from tests.cogs.ethos.player import SKIRMISH


async def test_an_upload_warns_only_of_names_that_pictures_cannot_show(server):
    plain = await server.say(server.manager, "ethos cardset upload", file=("set.toml", SKIRMISH))
    thai = SKIRMISH.replace(b"Thug", "โจร".encode())
    warned = await server.say(server.manager, "ethos cardset upload", file=("set.toml", thai))
    assert "cannot show" not in plain.content
    assert "is replaced" in warned.content and "cannot show 1 name in full, such as **โจร**" in warned.content
