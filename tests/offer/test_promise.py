"""Whatever a release offered, every later one offers. No line of promised.txt is ever removed or changed."""

import re

import pytest

from tests.offer.facts import DOCS, offered
from tests.offer.promise import breaches, extend, read

OLD = {"slash /a", "slash /a x:string", "slash /a needs x", "slash /a y:string = 1"}


async def test_all_that_was_promised_is_still_offered(server, tmp_path):
    assert breaches(read(), await offered(server, tmp_path)) == []


def test_every_promised_key_setting_and_metric_is_in_the_docs():
    pages = "".join((DOCS / f"{page}.md").read_text("utf-8") for page in ("api", "hosting", "reviews"))
    named = r"^(?:(?:json|file) .*\.|setting |metric ethnos_)(\w+?)(?:_bucket|_count|_sum)?(?: |$)"
    names = {found[1] for fact in read() if (found := re.search(named, fact))}
    assert {"vitality", "ahead_on", "DISCORD_TOKEN", "moves_total"} <= names
    assert {name for name in names if f"`{name}`" not in pages} == set()


@pytest.mark.parametrize(
    ("without", "added", "broken"),
    [
        ("slash /a x:string", ["slash /a x:integer"], ["gone: slash /a x:string"]),
        ("slash /a x:string", ["slash /a x:string = 1"], ["gone: slash /a x:string"]),
        ("slash /a y:string = 1", ["slash /a y:string = 2"], ["gone: slash /a y:string = 1"]),
        (None, ["slash /a needs y"], ["new demand: slash /a needs y"]),
        ("slash /a y:string = 1", ["slash /a y:string"], []),
        ("slash /a needs x", [], []),
        (None, ["slash /a z:string", "slash /b", "slash /b needs x"], []),
    ],
)
def test_an_offer_may_widen_and_never_narrow(without, added, broken):
    assert breaches(OLD, (OLD - {without}) | set(added)) == broken


def test_the_list_only_grows_and_takes_nothing_while_a_promise_is_broken(tmp_path):
    path = tmp_path / "promised.txt"
    path.write_text("\n".join(OLD))
    with pytest.raises(SystemExit, match="gone: slash /a"):
        extend({"slash /b"}, path)
    assert read(path) == OLD
    assert extend((OLD - {"slash /a needs x"}) | {"slash /b"}, path) == ["slash /b"]
    assert read(path) == OLD | {"slash /b"}
