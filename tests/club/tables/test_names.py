import pytest

from club.tables.names import given_name
from club.tables.renaming import rename
from engine.errors import Refusal
from engine.language import ENGLISH, LANGUAGES
from tests.club.world import ADA, BO, CY, MANAGER


def test_no_two_tables_are_given_the_same_name_and_neighbours_share_no_word():
    names = [given_name(table_id, ENGLISH) for table_id in range(1, 30_000)]
    assert len(set(names)) == len(names)
    assert len({word for name in names[:90] for word in name.split()}) == 180


def test_a_tables_name_never_changes_between_releases():
    assert [given_name(1, ENGLISH), given_name(5000, ENGLISH), given_name(9798, ENGLISH)] == [
        "Merry Lantern",
        "Brisk Island",
        "Merry Lantern 2",
    ]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Friday \n night\t", "Friday night"),
        ("Cafe\u0301 \u202eclub\u200b", "Café club"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("**a** <@1> '); --", "**a** <@1> '); --"),
    ],
)
async def test_a_typed_name_is_kept_as_text(world, typed, name):
    await world.start(ADA, BO)
    await world.do(rename, BO, typed)
    await world.restart()
    assert (await world.table()).name == name and "**Bo** renamed the table" in await world.log()
    await world.do(rename, MANAGER, given_name(world.id, ENGLISH))
    assert (await world.table()).name == given_name(world.id, ENGLISH)


@pytest.mark.parametrize(
    ("who", "typed", "cause"),
    [
        (CY, "Mine", "one of its players"),
        (ADA, "x" * 41, "at most 40 characters, and that has 41"),
        (ADA, " \u200b ", "needs a letter"),
        (ADA, given_name(1, ENGLISH).upper(), "Another table"),
        (ADA, given_name(2, ENGLISH), "already its name"),
    ],
)
async def test_a_name_is_refused_with_the_cause(world, who, typed, cause):
    await world.start(CY, computers=1, channel=2)
    await world.start(ADA, BO)
    with pytest.raises(Refusal, match=cause):
        await world.do(rename, who, typed)
    assert (await world.table()).name == given_name(world.id, ENGLISH)


@pytest.mark.parametrize("lang", LANGUAGES.values(), ids=list(LANGUAGES))
def test_every_language_has_thousands_of_names_before_it_numbers_them(lang):
    names = {given_name(table_id, lang) for table_id in range(1, 5000)}
    assert len(names) == 4999 and not any(name[-1].isdigit() or len(name) > 30 for name in names)
