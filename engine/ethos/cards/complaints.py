"""msgspec's complaints about a field, in a set author's terms."""

import re
from typing import get_args

from engine.errors import quoted
from engine.ethos.cards import model
from engine.ethos.problems import Remark, with_suggestion
from engine.messages import msg

_TERMS = (model.CardType, model.Rarity, model.Element, model.Speed, model.Stance, model.BodyPart)
_MECHANICS = (model.Trait, model.Verb, model.Whom, model.Moment, model.Deed)
_VOCABULARY = [word for kind in (*_TERMS, *_MECHANICS) for word in get_args(kind)]
_KINDS = {
    # Translators: kinds of value in a TOML file, as in "expected a list, got text."
    "int": msg("a whole number"),
    "str": msg("text"),
    "object": msg("a table"),
    "array": msg("a list"),
    "bool": msg("true or false"),
    "float": msg("a fraction"),
}
# By whether the length is limited, and how.
_LIMITS = {
    (False, ">="): msg("expected {kind} at least {limit}."),
    (False, "<="): msg("expected {kind} at most {limit}."),
    (True, ">="): msg("expected {kind} of length at least {limit}."),
    (True, "<="): msg("expected {kind} of length at most {limit}."),
}


def complaint(error: str) -> tuple[str, Remark]:
    """The path within the field, and the fault."""
    fault, path = re.fullmatch(r"(.*?)(?: - at (?:`key` in )?`\$(.*)`)?", error, re.DOTALL).groups("")  # type: ignore[union-attr]
    path = re.sub(r"\[(\d+)\]", lambda index: f"[{int(index[1]) + 1}]", path.replace("[...]", ""))
    return path, _fault(fault)


def _fault(fault: str) -> Remark:
    if word := re.fullmatch(r"Invalid enum value '(.*)'", fault, re.DOTALL):
        return with_suggestion(
            msg("{typed} is not allowed here.", typed=quoted(word[1])), word[1], _VOCABULARY
        )
    if word := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        return msg("there is no field {typed}.", typed=quoted(word[1]))
    if word := re.fullmatch(r"Object missing required field `(.*)`", fault):
        return msg("it lacks the field `{field}`.", field=word[1])
    if "regex" in fault:
        return msg("an icon's name has only small letters, digits and hyphens.")
    if kinds := re.fullmatch(r"Expected `(\w+)(?: \| null)?`, got `(.*)`", fault):
        wanted, given = (_KINDS.get(kind, f"`{kind}`") for kind in kinds.groups())
        return msg("expected {kind}, got {other}.", kind=wanted, other=given)
    if limit := re.fullmatch(r"Expected `(\w+)`( of length)? ([<>]=) (\S+)", fault):
        return _LIMITS[bool(limit[2]), limit[3]].given(kind=_KINDS[limit[1]], limit=limit[4])
    return msg("it cannot be read: {cause}.", cause=fault)
