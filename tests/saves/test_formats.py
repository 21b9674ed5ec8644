"""Whatever a release could store must read the same in every later one. formats.txt says what that was."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

from tests.saves.facts import breaks, describe, lasting
from tests.saves.formats import freeze, released, today


def test_all_that_a_release_could_store_is_still_accepted():
    facts = released()
    assert len(facts) > 1000
    broken = breaks(facts, today())
    assert not broken, "\n".join(broken)


def small(most):
    return Annotated[int, Meta(le=most)]


FIELDS = {"seat": (int,), "kind": (Literal["a", "b"], "a"), "size": (small(5), 1), "cards": (list[str], [])}


def event(name="Moved", *others, **changed):
    fields = [(key, *field) for key, field in (FIELDS | changed).items() if field]
    union = defstruct(name, fields, tag=str.lower, kw_only=True)
    for other in others:
        union |= defstruct(other, [("needed", int)], tag=str.lower)
    return describe({"event": union})


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        ({"name": "Marched"}, "event(moved) | object"),
        ({"cards": None}, "event(moved).cards | array"),
        ({"cards": (list[int], [])}, "event(moved).cards[] | str"),
        ({"kind": (Literal["a", "c"], "a")}, 'event(moved).kind | = "b"'),
        ({"kind": (Literal["a", "b"], "b")}, 'event(moved).kind | default "a"'),
        ({"size": (small(4), 1)}, "event(moved).size | int le=5"),
        ({"size": (small(5),)}, "event(moved).size | default 1"),
        ({"seat": (small(9),)}, "event(moved).seat | int"),
        ({"extra": (int,)}, "newly required: event(moved).extra"),
    ],
)
def test_a_change_that_could_lose_or_alter_stored_data_is_named(changed, complaint):
    assert complaint in "\n".join(breaks(event(), event(**changed)))


@pytest.mark.parametrize(
    "wider",
    [
        event("Moved", "Added"),
        event(extra=(int, 0)),
        event(extra=(defstruct("Part", [("needed", int)]) | None, None)),
        event(seat=(int | None, None)),
        event(kind=(Literal["a", "b", "c"], "a")),
        event(kind=(str, "a")),
        event(size=(small(6), 1)),
        event(size=(int, 1)),
        event(cards=(tuple[str, ...], ())),
    ],
)
def test_an_addition_passes(wider):
    assert breaks(event(), wider) == []


def test_a_required_field_of_tagged_structs_is_new_only_once():
    tagged = event(cause=(defstruct("Order", [], tag=str.lower),))
    assert breaks(tagged, tagged) == []
    assert breaks(event(), tagged) == ["newly required: event(moved).cause"]


def test_freezing_only_adds_and_refuses_what_breaks_the_file(tmp_path):
    path, wider = tmp_path / "formats.txt", event(size=(small(6), 1))
    path.touch()
    freeze(event(), path)
    assert freeze(wider, path) == 1
    for narrower in (event(), event(size=(small(6), 1), extra=(int,))):
        with pytest.raises(SystemExit, match="Nothing was added"):
            freeze(narrower, path)
    assert released(path) == lasting(event() | wider)
