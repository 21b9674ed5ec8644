"""A type as facts about the JSON that it accepts, and whether one set of facts accepts all that another did.

Facts name places in the JSON and never classes, so code can be renamed and moved freely. They read:

    table.status | = "lobby"       a value that it may have
    table.seats[] | object         a kind of value that it may have, with any bounds
    table.rated | default false
    table.game | required          true of every field with no default, and so never frozen
    mail(call).user | int          a field of the struct with that tag
    table.pace | as pace           described under that name
"""

from collections import defaultdict

import msgspec
from msgspec import inspect

BAR = " | "
_PLAIN = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "bool",
    inspect.IntType: "int",
    inspect.FloatType: "float",
    inspect.StrType: "str",
    inspect.BytesType: "bytes",
}
_LOWER, _UPPER = ("ge", "gt", "min_length"), ("le", "lt", "max_length")
_BOUNDS = (*_LOWER, *_UPPER, "multiple_of", "pattern")


def _json(value):
    return msgspec.json.encode(value).decode()


def _bounded(word, kind):
    bounds = {name: getattr(kind, name, None) for name in _BOUNDS}
    return " ".join([word, *(f"{name}={value}" for name, value in bounds.items() if value is not None)])


def describe(types):
    """The facts of each type, by its name. One that is inside another is described only once."""
    infos = dict(zip(types, inspect.multi_type_info(list(types.values())), strict=True))
    shared = (inspect.StructType, inspect.LiteralType)
    names = [(info, name) for name, info in infos.items() if isinstance(info, shared)]

    def inner(path, kind):
        name = next((name for info, name in names if info is kind or _same_words(info, kind)), None)
        return [(path, f"as {name}")] if name else facts(path, kind)

    def facts(path, kind):
        match kind:
            case inspect.Metadata():
                yield from inner(path, kind.type)
            case inspect.UnionType():
                for each in kind.types:
                    yield from inner(path, each)
            case inspect.LiteralType():
                yield from ((path, f"= {_json(value)}") for value in kind.values)
            case inspect.ListType() | inspect.VarTupleType():
                yield path, _bounded("array", kind)
                yield from inner(f"{path}[]", kind.item_type)
            case inspect.TupleType():
                yield path, f"array min_length={len(kind.item_types)} max_length={len(kind.item_types)}"
                for at, each in enumerate(kind.item_types):
                    yield from inner(f"{path}[{at}]", each)
            case inspect.DictType():
                yield path, _bounded("mapping", kind)
                yield from inner(f"{path}{{key}}", kind.key_type)
                yield from inner(f"{path}{{}}", kind.value_type)
            case inspect.StructType(array_like=False):
                path += f"({kind.tag})" if kind.tag_field else ""
                yield path, f"object tag={kind.tag_field}" if kind.tag_field else "object"
                for field in kind.fields:
                    yield from inner(f"{path}.{field.encode_name}", field.type)
                    yield f"{path}.{field.encode_name}", _if_absent(field)
            case _ if type(kind) in _PLAIN:
                yield path, _bounded(_PLAIN[type(kind)], kind)
            case _:
                raise NotImplementedError(f"{path}: there is no way yet to describe {kind}")

    return {BAR.join(fact) for name, info in infos.items() for fact in facts(name, info)}


def _same_words(one, other):
    return isinstance(one, inspect.LiteralType) and one == other


def _if_absent(field):
    if field.required:
        return "required"
    made = field.default_factory is not msgspec.NODEFAULT
    return f"default {_json(field.default_factory() if made else field.default)}"


def _by_path(facts):
    found = defaultdict(set)
    for fact in facts:
        path, _, said = fact.partition(BAR)
        found[path].add(said)
    return found


def _covers(now, then):
    """Whether `now` allows all that `then` did."""
    if now == then:
        return True
    if then.startswith(("= ", "default ", "as ", "object")):
        return now == "str" and then.startswith('= "')
    (kind, *new), (was, *old) = now.split(), then.split()
    if kind != was:
        return False
    before = dict(bound.split("=", 1) for bound in old)
    return all(
        name in before and _no_tighter(name, value, before[name])
        for name, value in (bound.split("=", 1) for bound in new)
    )


def _no_tighter(name, now, then):
    if name in _LOWER:
        return float(now) <= float(then)
    return float(now) >= float(then) if name in _UPPER else now == then


def lasting(facts):
    """Those that must stay true. A required field may become optional."""
    return {fact for fact in facts if not fact.endswith(f"{BAR}required")}


def breaks(released, today):
    """A sentence for each way in which something that was stored might no longer read as it did."""
    then, now = _by_path(lasting(released)), _by_path(today)
    found = [
        f"gone, changed or tighter: {path}{BAR}{said}"
        for path, facts in then.items()
        for said in facts
        if not any(_covers(each, said) for each in now.get(path, ()))
    ]
    for path, facts in now.items():
        owner = then.get(path.rpartition(".")[0], ())
        # A field that holds tagged structs is known only by their paths.
        new = "required" in facts and not any(old == path or old.startswith(f"{path}(") for old in then)
        if new and any(said.startswith("object") for said in owner):
            found.append(f"newly required: {path}")
    return sorted(found)
