"""Taking one person out of a stored JSON document."""

import re
from collections.abc import Iterable
from typing import Any

from club.tables.view import former_player
from engine.language import ENGLISH, Language, language
from engine.messages import msg
from engine.players import Name

NO_HISTORY = msg("-# Earlier moves are in `/game log`.")

_SMALLEST_ID = 2**40  # Discord's are all far above this, and nothing that we count comes near it


class Redaction:
    """Their id is found by its value, so a field that is added later is covered too."""

    def __init__(self, user: int, alias: int, names: Iterable[Name] = ()) -> None:
        if user < _SMALLEST_ID:
            raise ValueError(f"{user} is no Discord id, and could be mistaken for a score or a seat")
        self._user, self._alias = user, alias
        words = sorted({word for name in names for word in name if word} | {str(user)}, key=len, reverse=True)
        self._spoken_of = re.compile(rf"<@!?{user}>|(?<!\w)({'|'.join(map(re.escape, words))})(?!\w)", re.I)

    def __call__(self, value: Any, lang: Language = ENGLISH) -> Any:
        """What stands in for their words is in the language of the table or season, once that is met."""
        if isinstance(value, list):
            return [self(item, lang) for item in value]
        if isinstance(value, dict):
            lang = language(code) if isinstance(code := value.get("language"), str) else lang
            return {
                str(self._alias) if key == str(self._user) else key: self(item, lang)
                for key, item in (value | self._texts(value, lang)).items()
            }
        if isinstance(value, str):
            return re.sub(rf"<@!?{self._user}>|{self._user}", former_player(lang).shown, value)
        return self._alias if value == self._user else value

    def _texts(self, fields: dict[str, Any], lang: Language) -> dict[str, Any]:
        """New values for the fields that hold a name, or that someone typed."""
        changed: dict[str, Any] = {}
        if fields.get("history") and "message_id" in fields:
            # It may have a nickname that they have since changed, so none of it can stay.
            changed["history"] = lang.show(NO_HISTORY)
        # The first release kept its own list of what an edit changed as the reason.
        if fields.get("reason") and "by" in fields and fields.get("deed") != "edited":
            own = fields["by"] == self._user
            changed["reason"] = (
                lang.say("(erased)")
                if own
                else self._spoken_of.sub(former_player(lang).shown, fields["reason"])
            )
        if name := fields.get("typed_name"):
            # The table gets back the name that it was given.
            theirs = name["by"] == self._user or self._spoken_of.search(name["text"])
            changed["typed_name"] = None if theirs else name
        # A seat's deck is its first holder's. The cards stay, as the game was played with them.
        owner = fields["holders"][0] if fields.get("holders") else fields
        if isinstance(fields.get("brought"), dict) and owner.get("user") == self._user:
            changed["brought"] = fields["brought"] | {"name": lang.say("Deck")}
        return changed
