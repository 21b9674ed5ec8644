"""The messages with which a table asks or tells somebody something, and what each says once it is closed."""

from collections.abc import Sequence

from club.delivery.notifications import Announcement, Ballot, Invitation, Ping, Subject, Vacancy, WhoIsHere
from club.delivery.questions import is_current, track
from club.tables import votes
from club.tables.change import Change
from club.tables.table import PostedQuestion, Vote, VoteEnding
from club.tables.view import TableView
from club.timing.deadlines import IDLE, NOTICE
from cogs.core.phrases import calling, deadline_text, moment, pace_label, seat_name, user_name, user_names
from cogs.core.request import Request
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, button, control_id
from cogs.finding import screens
from render.markdown import duration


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
            text = f"🪑 {user_name(seen, later[0])} took the seat of {user_name(seen, question.holder)}."
        case Vacancy():
            text = f"🪑 This offer of the seat of {user_name(seen, question.holder)} is closed."
        case Invitation() | Ping(_, "invite"):
            text = "This invitation is closed."
        case WhoIsHere():
            return screens.closed_roll_call_screen(seen, question)
        case Announcement():
            return screens.closed_announcement_screen(seen.table)
        case Ping(_, "closing") if seen.table.status == "lobby":
            text = "✅ The lobby stays open."
        case Ping(_, "ready" | "stuck" | "closing"):
            text = "-# This needs no answer any more."
        case Ping(user, "caretaken"):
            text = f"🤖 The computer looked after the seat of {user_name(seen, user)} for a while."
        case Ping(_, "idle"):
            text = "💤 This warning that nobody is playing no longer applies."
        case _:
            text = "🪑 This offer of a seat is closed."
    return Screen(text)


def _ending_text(seen: TableView, question: PostedQuestion) -> str:
    match question.ending:
        case VoteEnding("carried"):
            return "✅ Agreed."
        case VoteEnding("refused", by):
            return f"❌ {user_name(seen, by)} said no."
        case VoteEnding("lapsed"):
            return "⌛ Not everyone answered in time, so nothing changed."
        case VoteEnding("dropped"):
            return "The game moved on before everyone had agreed, so nothing was taken back."
    return "This needs no answer any more."


def invitation_screen(seen: TableView, guests: Sequence[int], ping: Sequence[int]) -> Screen:
    table = seen.table
    row: Row = [
        button("Accept", control_id("accept", table.id), PRIMARY),
        button("Decline", control_id("decline", table.id)),
    ]
    host, named = user_name(seen, table.host), user_names(seen, guests)
    text = f"{host} challenges {named}." if table.private else f"{host} invites {named} to play."
    return Screen(calling(ping, table, f"{text}\n{screens.terms_line(table)}"), [row])


def motion_text(seen: TableView, vote: Vote) -> str:
    match vote.motion:
        case "end":
            asked = "end the game, with no result"
        case "pause":
            asked = "pause the game"
        case "slow":
            assert vote.pace is not None
            asked = f"change the pace ({pace_label(vote.pace)})"
        case "undo":
            asked = "take back their last move, and so the moves made since"
        case "replace":
            assert vote.seat is not None
            asked = f"offer the seat of {seat_name(seen, vote.seat)} to a substitute, after a week's silence"
    return f"🗳️ {user_name(seen, vote.by)} asks to {asked}."


def ballot_screen(seen: TableView, vote: Vote, ping: Sequence[int] = ()) -> Screen:
    waiting = user_names(seen, votes.undecided(seen.table, vote))
    row: Row = [
        button("Agree", control_id("vote", seen.table.id, vote.number, 1), SUCCESS),
        button("Refuse", control_id("vote", seen.table.id, vote.number, 0), DANGER),
    ]
    silence = "it happens" if vote.motion == "replace" else "it lapses"
    closing = f"-# With no answer, {silence} {moment(vote.closes_at)}."
    text = f"{motion_text(seen, vote)} Waiting for {waiting}.\n{closing}"
    return Screen(calling(ping, seen.table, text), [row])


def vacancy_screen(seen: TableView, number: int, ping: Sequence[int]) -> Screen:
    seat = seen.table.seats[number]
    assert seat.offer is not None
    owner, to = seat_name(seen, number), seat.offer.to
    taker = "Anyone who has not played in this game" if to is None else user_name(seen, to)
    row: Row = [
        button("Take the seat", control_id("take-seat", seen.table.id, number), PRIMARY),
        button("I'm back" if seat.caretaken else "Keep my seat", control_id("back", seen.table.id)),
    ]
    text = f"🪑 The seat of {owner} is on offer, and theirs until it is taken. {taker} may take it."
    if (
        seat.caretaken
        and len(seen.table.seats) == 2
        and len(seen.table.players) == 2
        and not seen.table.season
    ):
        text += " Their opponent may instead take the win, with `/game claim`."
    return Screen(calling(ping, seen.table, text), [row])


def ping_screen(seen: TableView, alone: Ping) -> Screen:
    table = seen.table
    row: Row = [button("My hand", control_id("panel", table.id), PRIMARY)]
    match alone.reason:
        case "turn":
            text = f"It is your move.{deadline_text(seen)}"
        case "reminder":
            text = f"⏰ It is still your move.{deadline_text(seen)} Then the computer moves for you."
        case "silence":
            text = "The game has waited a week for you. The others may now `/game replace` your seat."
        case "idle":
            text = (
                f"💤 Nobody has played for {duration(IDLE)}. Unless a player moves or taps **Keep the game** "
                f"within {duration(NOTICE)}, it ends with no result. Its log and record are kept."
            )
            row = [button("Keep the game", control_id("keep", table.id), SUCCESS), *row]
        case "vote":
            vote = votes.find(table, alone.about)
            assert vote is not None
            text, row = motion_text(seen, vote), ballot_screen(seen, vote).rows[0]
        case "caretaken":
            text = "The computer is playing for you, and your seat is on offer."
            row = [button("I'm back", control_id("back", table.id), SUCCESS)]
        case "offer":
            text, row = "A seat is offered to you.", vacancy_screen(seen, alone.about, ()).rows[0][:1]
        case "invite":
            text = f"{user_name(seen, table.host)} invites you to play.\n{screens.terms_line(table)}"
            row = invitation_screen(seen, (), ()).rows[0]
        case "ready":
            text = "Enough players are seated, so you can start."
            row = [button("Start", control_id("start", table.id), SUCCESS)]
        case "stuck":
            text = "The table is full, but its options kept the game from starting. **Start** says why."
            row = [button("Start", control_id("start", table.id), SUCCESS)]
        case "closing":
            text = f"Your lobby closes {moment(seen.lobby_closes)}, as nobody has touched it for a while."
            row = [button("Keep it open", control_id("here", table.id), SUCCESS), *screens.fill_button(table)]
        case "declined":
            text, row = "Your challenge was declined. `/play` finds you a game.", []
        case "dropped":
            text = "The game moved on before everyone had agreed to your undo, so nothing was taken back."
        case "over":
            text, row = "The game is over.", []
    return Screen(calling([alone.user], table, text), [row])
