"""Finding the messages that the source marks for translation.

Babel's own extractor reads tokens, so on Python 3.11 it misses a call inside an f-string.
"""

import ast
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog

ROOT = Path(__file__).parents[2]
_LAYERS = ("engine", "render", "club", "cogs")
# That one file passes on the templates that others have marked.
SOURCES = sorted(
    {path for top in _LAYERS for path in (ROOT / top).rglob("*.py")} - {ROOT / "engine/messages.py"}
)

# The calls that mark a message, and what their first arguments are.
_FUNCTIONS = {"msg": ["one"], "slash": ["one"], "msg_as": ["context", "one"], "msg_plural": ["one", "many"]}
_METHODS = {"say": ["one"], "say_as": ["context", "one"], "plural": ["one", "many"]}
_TAG = "# Translators:"


class Marked(NamedTuple):
    path: str
    call: ast.Call
    texts: dict[str, str | None]  # by the names above; None where it is not a literal
    comment: str


def marked(path: Path) -> Iterator[Marked]:
    source = path.read_text(encoding="utf-8")
    lines, name = [line.strip() for line in source.split("\n")], path.relative_to(ROOT).as_posix()

    def within(node: ast.AST, comment: str) -> Iterator[Marked]:
        """A comment holds for all of the statement or expression that is under it."""
        if isinstance(node, ast.stmt | ast.expr):
            comment = _comment_above(lines, node.lineno) or comment
        if isinstance(node, ast.Call) and (roles := _roles(node.func)):
            yield Marked(name, node, dict(zip(roles, map(_literal, node.args), strict=False)), comment)
        for child in ast.iter_child_nodes(node):
            yield from within(child, comment)

    return within(ast.parse(source), "")


def _roles(called: ast.expr) -> list[str] | None:
    if isinstance(called, ast.Attribute):
        return _METHODS.get(called.attr)
    return _FUNCTIONS.get(called.id) if isinstance(called, ast.Name) else None


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _comment_above(lines: list[str], number: int) -> str:
    if not lines[number - 2].startswith("#"):
        return ""
    block = [*takewhile(lambda line: line.startswith("#"), reversed(lines[: number - 1]))]
    return " ".join(reversed(block)).partition(_TAG)[2].replace(" # ", " ").strip()


def extracted() -> Catalog:
    return template_of(found for path in SOURCES for found in marked(path))


def template_of(calls: Iterable[Marked]) -> Catalog:
    template = Catalog(project="ethnos-bot")
    for found in calls:
        if (one := found.texts.get("one")) is not None:
            many = found.texts.get("many")
            template.add(
                (one, many) if many else one,
                locations=[(found.path, None)],
                auto_comments=[found.comment] if found.comment else [],
                context=found.texts.get("context"),
            )
    for entry in template:
        entry.flags.discard("python-format")  # "50% of" holds no placeholder
    return template
