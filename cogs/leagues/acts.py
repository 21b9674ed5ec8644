"""How each act reads, in a season's audit log and in its channel."""

from typing import get_args

from club.leagues.disputes import Ruling
from club.leagues.league import League
from club.leagues.notices import Act, Deed
from cogs.leagues.wording import named, places_text
from engine.messages import Message, msg
from render.markdown import plain

# Translators: any {game} is a label such as "Round 1, table 2". {who}, {player} and {other} are names.
_DEEDS: dict[Deed, Message] = {
    "created": msg("{who} opened the season."),
    # Translators: {terms} lists what changed, with no articles: "name, rounds and table size".
    "edited": msg("✏️ {who} changed the season's {terms}."),
    "published": msg("{who} published the seating from round {round}."),
    "started": msg("{who} started round {round}."),
    "unstartable": msg(
        "⚠️ The season could not start on its date. `/league seating` says why, and "
        "`/league dates` sets another."
    ),
    "unseatable": msg("⚠️ I could not seat the next round. `/league seating` says why."),
    "check-in": msg("{who} opened check-in."),
    "admitted": msg("👋 {player} plays from the next round."),
    "returned": msg("👋 {player} is back, and plays on if they qualify."),
    "added": msg("✍️ {who} signed {player} up. `/league leave` undoes that."),
    "dated": msg("📅 {who} changed the season's dates."),
    "overran": msg("⌛ The end date has come. The computer finishes any running game, and no other starts."),
    "stalled": msg("⏰ A table has stalled."),
    "swapped": msg("🪑 {who} had {player} and {other} change places in round {round}."),
    "reported": msg("📝 {game}: {who} reported the result."),
    "confirmed": msg("📝 {game}: {who} confirmed the result."),
    "rejected": msg("📝 {game}: {who} says that the report is wrong. `/league report` takes a new one."),
    "unconfirmed": msg("📝 A reported result is still not confirmed. `/league report` shows it."),
    "moved": msg("{who} moved the season to another channel."),
    "left": msg("👋 {who} left the season."),
    "removed": msg("👋 {who} removed {player} from the season."),
    "absent": msg("⏰ {player} has stopped moving, and the computer is playing for them."),
    "called": msg("🔁 {player} comes in from the waiting list."),
    "reseated": msg("🪑 The tables that had not started are reseated."),
    "flagged": msg("🚩 {game}: {who} flagged the game."),
    "unflagged": msg("🚩 {game}: {who} withdrew their flag."),
    "deferred": msg(
        "🚩 {game}: {who} played there and cannot rule on it, so the season goes on without a "
        "ruling. The flag stays open, and another organiser can still change the result."
    ),
    "upheld": msg("⚖️ {game}: {who} upheld the game as it stands."),
    # Translators: {before} and {after} are lists such as "1st Ada, 2nd Bo". {before} may be "no result".
    "amended": msg("⚖️ {game}: {who} amended the result to {after}. It was: {before}."),
    "voided": msg("⚖️ {game}: {who} voided the game. It was: {before}."),
    "replayed": msg("⚖️ {game}: {who} voided the game, and ordered a replay. It was: {before}."),
    "ended": msg("⏹️ {game}: {who} ended the game, with no result."),
    "finished": msg("{who} ended the season."),
    "cancelled": msg("⏹️ {who} cancelled the season."),
}
_BY_THE_BOT: dict[Deed, Message] = {
    "published": msg("The bot published the seating from round {round}."),
    "check-in": msg("The bot opened check-in."),
    "finished": msg("The bot ended the season."),
}
_ANONYMOUS: dict[Deed, Message] = {
    "flagged": msg("🚩 {game}: A player flagged the game."),
    "unflagged": msg("🚩 {game}: A player withdrew their flag."),
}


def _sentence(league: League, act: Act, public: bool) -> Message:
    if act.deed in _ANONYMOUS and (public or not act.by):
        return _ANONYMOUS[act.deed]
    if act.deed in _BY_THE_BOT and not act.by:
        return _BY_THE_BOT[act.deed]
    if act.deed == "overran" and league.season.terms.in_person:
        return msg("⌛ The end date has come. Games with no result are dropped, and nothing more is seated.")
    return _DEEDS[act.deed]


def act_text(league: League, act: Act, public: bool = False) -> str:
    """In public, only a ruling gives its reason, and nobody is named for raising a flag."""
    lang, fixture = league.lang, league.season.fixture(act.fixture or 0)
    outcome = league.outcome(fixture) if fixture else None
    sentence = _sentence(league, act, public).given(
        who=named(league, [act.by]),
        player=f"<@{act.user}>" if public and act.deed in ("called", "added") else named(league, [act.user]),
        other=named(league, [act.other]),
        round=act.round,
        game=league.label(fixture) if fixture else "",
        before=places_text(league, outcome, act.before) if outcome else "",
        after=places_text(league, outcome, act.after) if outcome else "",
        terms=lang.listed(act.changes) if act.deed == "edited" else "",
    )
    sentences = [lang.show(sentence)]
    if act.reason and act.deed != "edited" and (not public or act.deed in get_args(Ruling)):
        sentences.append(lang.say("Reason: {reason}", reason=plain(act.reason)))
    return " ".join(sentences)
