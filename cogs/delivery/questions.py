"""The messages with which a table asks or tells somebody something, and what each says once it is closed."""

from collections.abc import Sequence

from club.delivery.notifications import Announcement, Ballot, Invitation, Ping, Subject, Vacancy, WhoIsHere
from club.delivery.questions import is_current, track
from club.tables import votes
from club.tables.change import Change
from club.tables.table import PostedQuestion, Vote, VoteEnding
from club.tables.view import TableView
from club.timing.deadlines import IDLE, NOTICE
from cogs.core.phrases import calling, deadline_text, moment, pace_text, seat_name, user_name, user_names
from cogs.core.request import Request
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, button, control_id
from cogs.finding import screens


def track_tapped(request: Request, change: Change, subject: Subject) -> None:
    """Keep the tapped ballot or offer true. The first release stored none of those that it posted."""
    message = request.interaction.message
    if message and not request.from_private_message and is_current(subject, change.table):
        track(change, subject, change.table, request.channel_id, message.id)


def question_screen(seen: TableView, subject: Subject, ping: Sequence[int] = ()) -> Screen:
    match subject:
        case Invitation(guests):
            return invitation_screen(seen, [guest for guest in guests if guest in seen.table.invited], ping)
        case Ballot(number):
            vote = votes.find(seen.table, number)
            assert vote is not None
            return ballot_screen(seen, vote, ping)
        case Vacancy(seat):
            return vacancy_screen(seen, seat, ping)
        case WhoIsHere():
            return screens.roll_call_screen(seen, ping)
        case Announcement():
            return screens.announcement_screen(seen, subject)
    return ping_screen(seen, subject)


def closed_screen(seen: TableView, question: PostedQuestion) -> Screen:
    match question.subject:
        case Ballot() | Ping(_, "vote") if question.vote:
            text = f"{motion_text(seen, question.vote)}\n{_ending_text(seen, question)}"
        case Vacancy(seat) if seen.table.seats[seat].user != question.holder:
            holders = [holder.user for holder in seen.table.seats[seat].holders]
            later = holders[holders.index(question.holder) + 1 :] if question.holder in holders else holders
            text = seen.lang.say(
                "🪑 {substitute} took the seat of {player}.",
                substitute=user_name(seen, later[0]),
                player=user_name(seen, question.holder),
            )
        case Vacancy():
            text = seen.lang.say(
                "🪑 This offer of the seat of {player} is closed.", player=user_name(seen, question.holder)
            )
        case Invitation() | Ping(_, "invite"):
            text = seen.lang.say("This invitation is closed.")
        case WhoIsHere():
            return screens.closed_roll_call_screen(seen, question)
        case Announcement():
            return screens.closed_announcement_screen(seen.table)
        case Ping(_, "closing") if seen.table.status == "lobby":
            text = seen.lang.say("✅ The lobby stays open.")
        case Ping(_, "ready" | "stuck" | "closing"):
            text = "-# " + seen.lang.say("This needs no answer any more.")
        case Ping(user, "caretaken"):
            text = seen.lang.say(
                "🤖 The computer looked after the seat of {player} for a while.", player=user_name(seen, user)
            )
        case Ping(_, "idle"):
            text = seen.lang.say("💤 This warning that nobody is playing no longer applies.")
        case _:
            text = seen.lang.say("🪑 This offer of a seat is closed.")
    return Screen(text)


def _ending_text(seen: TableView, question: PostedQuestion) -> str:
    match question.ending:
        case VoteEnding("carried"):
            return seen.lang.say("✅ Agreed.")
        case VoteEnding("refused", by):
            return seen.lang.say("❌ {player} said no.", player=user_name(seen, by))
        case VoteEnding("lapsed"):
            return seen.lang.say("⌛ Not everyone answered in time, so nothing changed.")
        case VoteEnding("dropped"):
            return seen.lang.say("The game moved on before everyone had agreed, so nothing was taken back.")
    return seen.lang.say("This needs no answer any more.")


def invitation_screen(seen: TableView, guests: Sequence[int], ping: Sequence[int]) -> Screen:
    table = seen.table
    row: Row = [
        button(seen.lang.say("Accept"), control_id("accept", table.id), PRIMARY),
        button(seen.lang.say("Decline"), control_id("decline", table.id)),
    ]
    host, named = user_name(seen, table.host), user_names(seen, guests)
    text = (
        seen.lang.say("{host} challenges {guests}.", host=host, guests=named)
        if table.private
        else seen.lang.say("{host} invites {guests} to play.", host=host, guests=named)
    )
    return Screen(calling(ping, table, f"{text}\n{screens.terms_line(table, seen.lang)}"), [row])


def motion_text(seen: TableView, vote: Vote) -> str:
    who = user_name(seen, vote.by)
    match vote.motion:
        case "end":
            return seen.lang.say("🗳️ {player} asks to end the game, with no result.", player=who)
        case "pause":
            return seen.lang.say("🗳️ {player} asks to pause the game.", player=who)
        case "slow":
            assert vote.pace is not None
            return seen.lang.say(
                "🗳️ {player} asks to change the pace ({pace}).", player=who, pace=pace_text(vote.pace)
            )
        case "undo":
            return seen.lang.say(
                "🗳️ {player} asks to take back their last move, and so the moves made since.", player=who
            )
        case "replace":
            assert vote.seat is not None
            return seen.lang.say(
                "🗳️ {player} asks to offer the seat of {absent} to a substitute, after a week's silence.",
                player=who,
                absent=seat_name(seen, vote.seat),
            )


def ballot_screen(seen: TableView, vote: Vote, ping: Sequence[int] = ()) -> Screen:
    waiting = seen.lang.say(
        "Waiting for {players}.", players=user_names(seen, votes.undecided(seen.table, vote))
    )
    row: Row = [
        button(seen.lang.say("Agree"), control_id("vote", seen.table.id, vote.number, 1), SUCCESS),
        button(seen.lang.say("Refuse"), control_id("vote", seen.table.id, vote.number, 0), DANGER),
    ]
    if vote.motion == "replace":
        closing = seen.lang.say(
            "-# With no answer, it happens {relative_time}.", relative_time=moment(vote.closes_at)
        )
    else:
        closing = seen.lang.say(
            "-# With no answer, it lapses {relative_time}.", relative_time=moment(vote.closes_at)
        )
    text = f"{motion_text(seen, vote)} {waiting}\n{closing}"
    return Screen(calling(ping, seen.table, text), [row])


def vacancy_screen(seen: TableView, number: int, ping: Sequence[int]) -> Screen:
    seat = seen.table.seats[number]
    assert seat.offer is not None
    owner, to = seat_name(seen, number), seat.offer.to
    offer = seen.lang.say("🪑 The seat of {player} is on offer, and theirs until it is taken.", player=owner)
    if to is None:
        taker = seen.lang.say("Anyone who has not played in this game may take it.")
    else:
        taker = seen.lang.say("{player} may take it.", player=user_name(seen, to))
    row: Row = [
        button(seen.lang.say("Take the seat"), control_id("take-seat", seen.table.id, number), PRIMARY),
        button(
            seen.lang.say("I'm back") if seat.caretaken else seen.lang.say("Keep my seat"),
            control_id("back", seen.table.id),
        ),
    ]
    text = f"{offer} {taker}"
    if (
        seat.caretaken
        and len(seen.table.seats) == 2
        and len(seen.table.players) == 2
        and not seen.table.season
    ):
        text += " " + seen.lang.say("Their opponent may instead take the win, with `/game claim`.")
    return Screen(calling(ping, seen.table, text), [row])


def ping_screen(seen: TableView, alone: Ping) -> Screen:
    table = seen.table
    row: Row = [button(seen.lang.say("My hand"), control_id("panel", table.id), PRIMARY)]
    match alone.reason:
        case "turn":
            text = seen.lang.say("It is your move.") + deadline_text(seen)
        case "reminder":
            still, then = (
                seen.lang.say("⏰ It is still your move."),
                seen.lang.say("Then the computer moves for you."),
            )
            text = f"{still}{deadline_text(seen)} {then}"
        case "silence":
            text = seen.lang.say(
                "The game has waited a week for you. The others may now `/game replace` your seat."
            )
        case "idle":
            text = seen.lang.say(
                "💤 Nobody has played for {idle}. Unless a player moves or taps **Keep the game** within "
                "{notice}, it ends with no result. Its log and record are kept.",
                idle=seen.lang.duration(IDLE),
                notice=seen.lang.duration(NOTICE),
            )
            row = [button(seen.lang.say("Keep the game"), control_id("keep", table.id), SUCCESS), *row]
        case "vote":
            vote = votes.find(table, alone.about)
            assert vote is not None
            text, row = motion_text(seen, vote), ballot_screen(seen, vote).rows[0]
        case "caretaken":
            text = seen.lang.say("The computer is playing for you, and your seat is on offer.")
            row = [button(seen.lang.say("I'm back"), control_id("back", table.id), SUCCESS)]
        case "offer":
            text, row = (
                seen.lang.say("A seat is offered to you."),
                vacancy_screen(seen, alone.about, ()).rows[0][:1],
            )
        case "invite":
            invitation = seen.lang.say("{host} invites you to play.", host=user_name(seen, table.host))
            text = f"{invitation}\n{screens.terms_line(table, seen.lang)}"
            row = invitation_screen(seen, (), ()).rows[0]
        case "ready":
            text = seen.lang.say("Enough players are seated, so you can start.")
            row = [button(seen.lang.say("Start"), control_id("start", table.id), SUCCESS)]
        case "stuck":
            text = seen.lang.say(
                "The table is full, but its options kept the game from starting. **Start** says why."
            )
            row = [button(seen.lang.say("Start"), control_id("start", table.id), SUCCESS)]
        case "closing":
            text = seen.lang.say(
                "Your lobby closes {relative_time}, as nobody has touched it for a while.",
                relative_time=moment(seen.lobby_closes),
            )
            row = [
                button(seen.lang.say("Keep it open"), control_id("here", table.id), SUCCESS),
                *screens.fill_button(table, seen.lang),
            ]
        case "declined":
            text, row = seen.lang.say("Your challenge was declined. `/play` finds you a game."), []
        case "dropped":
            text = seen.lang.say(
                "The game moved on before everyone had agreed to your undo, so nothing was taken back."
            )
        case "over":
            text, row = seen.lang.say("The game is over."), []
    return Screen(calling([alone.user], table, text), [row])
