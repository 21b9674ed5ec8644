from club.privacy.export import export
from tests.cogs.server import DAY, HOUR, actions, answer, labels


async def status(server, channel=None):
    return (await server.view_table(channel)).table.status


async def test_a_lobby_that_is_given_a_size_starts_by_itself(server):
    lobby = await server.say(server.ada, "ethnos new", computers=2)
    panel = await server.click(
        server.ada, await server.click(server.ada, lobby, "Options"), "Number of players"
    )
    assert "already taken" in (await server.pick(server.ada, panel, "Number", "2")).content
    await server.pick(server.ada, panel, "Number", "4")
    assert "3 of 4 seats" in lobby.content
    await server.click(server.bo, lobby, "Join")
    assert await status(server) == "running"


async def test_the_options_lead_to_a_computers_level(server):
    options = await server.click(
        server.ada, await server.say(server.ada, "ethos new", computers=1), "Options"
    )
    await server.pick(
        server.ada, await server.click(server.ada, options, "Computer's level"), "level", "1 easy"
    )
    assert (await server.view_table()).table.seats[1].level == "easy"


async def test_choosing_a_deck_can_take_the_last_seat(server):
    lobby = await server.say(server.ada, "ethos new", players=2)
    panel = await server.click(server.bo, lobby, "Choose my deck")
    assert "starts now" in (await server.pick(server.bo, panel, "Your deck", "random")).content
    assert await status(server) == "running"


async def test_a_full_lobby_that_cannot_start_tells_its_host(server):
    await server.say(server.ada, "ethnos new", tribes="elf orc troll giant dwarf wiz", computers=1, players=2)
    assert "kept the game from starting" in server.pings(server.ada)[0]
    assert "Drop one" in (await server.click(server.ada, server.latest(), "Start")).content


async def test_the_host_is_told_when_the_game_can_start(server):
    lobby = await server.say(server.ada, "ethnos new")
    await server.env.advance_time(HOUR)
    for member in (server.bo, server.cy):
        await server.click(member, lobby, "Join")
    (ping,) = server.pings(server.ada)
    told = server.latest()
    await server.click(server.ada, told, "Start")
    assert "you can start" in ping and await status(server) == "running" and actions(told) == []


async def test_the_host_is_warned_before_the_lobby_closes_and_can_keep_it(server):
    lobby = await server.say(server.ada, "ethnos new")
    await server.env.advance_time(DAY - HOUR + 1)
    warning = server.latest("Keep it open")
    assert len(server.pings(server.ada)) == 1
    await server.click(server.ada, warning, "Keep it open")
    await server.env.advance_time(2 * HOUR)
    assert "Join" in labels(lobby) and actions(warning) == []


async def test_the_warning_comes_before_the_hosts_quiet_hours(server):
    await server.say(server.ada, "ethnos new")
    hour = int((await server.view_table()).table.changed_at // HOUR)
    await server.say(
        server.ada, "settings", timezone="UTC", quiet_hours=f"{(hour - 4) % 24:02}:00-{(hour + 2) % 24:02}:00"
    )
    await server.env.advance_time(19.75 * HOUR)
    assert "Your lobby closes" in server.pings(server.ada)[0]


async def test_starting_a_live_lobby_that_has_stood_asks_the_others_first(server):
    lobby = await server.say(server.ada, "ethnos new", pace="3m")
    await server.click(server.bo, lobby, "Join")
    await server.env.advance_time(HOUR)
    await server.click(server.ada, lobby, "Start")
    call = server.latest("I'm here")
    assert "Waiting for **Bo**." in call.content and await status(server) == "lobby"
    await server.click(server.bo, call, "I'm here")
    assert await status(server) == "running"


async def test_a_challenge_is_for_those_named_and_starts_once_they_have_answered(server):
    await server.say(server.ada, "challenge", player=server.bo, player2=server.cy)
    (thread,) = server.channel.threads
    assert "only for" in (await server.click(server.di, server.latest("Join", thread), "Join")).content
    invitation = server.latest("Accept", thread)
    await server.click(server.bo, invitation, "Accept")
    assert await status(server, thread) == "lobby"
    await server.click(server.cy, invitation, "Accept")
    assert await status(server, thread) == "running"


async def test_a_challenge_states_its_terms_and_can_be_accepted_with_a_deck(server):
    await server.say(server.ada, "challenge", player=server.bo, game="ethos", rated=True, thread=False)
    invitation = server.latest("Accept")
    assert "Untimed · Rated" in invitation.content
    await server.pick(
        server.ada, await server.click(server.ada, server.latest("Join"), "Options"), "Pace", "1d"
    )
    assert "1 day a turn" in invitation.content
    await server.pick(
        server.bo, await server.click(server.bo, invitation, "Choose my deck"), "Your deck", "random"
    )
    assert await status(server) == "running"


async def test_someone_alone_with_computers_is_not_asked_whether_they_are_there(server):
    await server.say(server.ada, "ethnos new", pace="3m", players=2, computers=1)
    assert await status(server) == "running"


async def test_a_declined_challenge_closes_and_tells_the_challenger(server):
    assert "only the others" in (await server.say(server.ada, "challenge", player=server.ada)).content
    await server.say(server.ada, "challenge", player=server.bo, thread=False)
    await server.click(server.bo, server.latest("Decline"), "Decline")
    assert "declined" in server.pings(server.ada)[0] and await server.club.table_in(server.channel.id) is None


async def test_personal_commands_work_in_a_dm(server):
    await server.start(server.ada, server.bo, pace="1d")
    ada = server.ada.user
    assert server.channel.mention in answer(await ada.slash("games")).content
    assert "Berlin" in answer(await ada.slash("settings", timezone="Berlin")).content
    await ada.slash("away", length="2 days")
    assert (await server.club.person(ada.id)).away


async def test_a_challenge_is_among_your_games_until_you_answer(server):
    await server.say(server.ada, "challenge", player=server.bo, player2=server.cy, thread=False)
    listed = await server.say(server.bo, "games")
    assert "A challenge waits" in listed.content and labels(listed) == ["Next game"]
    assert "(1)" in (await server.say(server.ada, "games")).content
    await server.click(server.bo, server.latest("Decline"), "Decline")
    assert "no games" in (await server.say(server.bo, "games")).content


async def test_whoever_misses_the_start_of_a_live_challenge_can_still_play_it(server):
    await server.say(server.ada, "challenge", player=server.bo, pace="3m", thread=False)
    await server.env.advance_time(600)
    await server.click(server.bo, server.latest("Accept"), "Accept")
    await server.env.advance_time(181)
    await server.click(server.ada, server.latest("Accept"), "Accept")
    await server.click(server.bo, server.latest("I'm here"), "I'm here")
    assert await status(server) == "running"


async def test_a_challenge_with_nobody_left_to_answer_says_what_to_do(server):
    lobby = await server.say(server.ada, "challenge", player=server.bo, thread=False)
    seats = await server.click(server.ada, lobby, "Invite or remove")
    await server.pick(server.ada, seats, "Remove", f"user {server.bo.id}")
    assert "can invite someone" in lobby.content


async def test_the_export_has_the_last_tap_in_a_lobby(server):
    await server.click(server.bo, await server.say(server.ada, "ethnos new"), "Join")
    (file,) = (await server.as_bot(export(server.club, server.as_member(server.bo)))).values()
    assert b"last_tap_in_lobby" in file
