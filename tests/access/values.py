"""Seeded values for a message's type: most are well typed but wrong, and some are junk."""

import json

from msgspec import inspect

HUGE = [2**31, 2**53 + 1, 2**63, 10**30, -1, -(2**63) - 1]
FLOATS = [0.0, -0.0, 0.5, 1.5, 206.0, 1e-320, 1e100, -1e100, 1.7e308, -1.7e308]
TEXTS = [
    *("", " ", "Ada", "ada ", "Li", "محمد", "👩‍👩‍👧", "\u202e", "a\0b", "\0", "\n", "İß", "ﷺ" * 30),
    *("=1+1", "<b>", "%(name)s", "%", "{}", "x" * 33, "x" * 199, "x" * 3000, "a:b", "nan", "1e999"),
    *("São Paulo", "206", "H", "LLH", "CRRRRH", "DDDCAFH", "G", "GL", "quiz", "tetris", "night"),
]
UNREADABLE = [b"", b"{", b"\xff", b"[" * 5000, b'{"name": "\\ud800"}', b'{"stamp": 1e999}', b"NaN"]


def payload(random, message_type, **known):
    """The bytes of an event's data. `known` holds the right values of some fields."""
    if random.random() < 0.03:
        return random.choice(UNREADABLE)
    return json.dumps(value(random, inspect.type_info(message_type), known)).encode()


def value(random, kind, known):
    if random.random() < 0.03:
        return anything(random)
    match kind:
        case inspect.Metadata():
            return value(random, kind.type, known)
        case inspect.UnionType():
            return value(random, random.choice(kind.types), known)
        case inspect.StructType():
            return dict(_fields(random, kind, known))
        case inspect.ListType():
            return [value(random, kind.item_type, known) for _ in range(random.randrange(4))]
        case inspect.IntType() | inspect.FloatType():
            return _number(random, kind)
    return random.choice(_choices(random, kind))


def anything(random, depth=2):
    """Any JSON, with a leaning to the shapes of quiz answers."""
    positions = random.sample(range(4), random.choice([0, 1, 2, 4, 4]))
    simple = [None, True, *range(3), positions, positions, positions * 2]
    simple += [random.choice(each) for each in (HUGE, FLOATS, FLOATS, TEXTS, TEXTS, TEXTS)]
    if depth and random.random() < 0.25:
        inner = [anything(random, depth - 1) for _ in range(random.randint(1, 3))]
        names = ["correct", "accepted", "answer", "tolerance", "type", "\0"]
        return random.choice([inner, dict(zip(random.sample(names, 3), inner, strict=False))])
    return random.choice(simple)


def _fields(random, struct, known):
    for field in struct.fields:
        name = field.encode_name
        if name in known and random.random() < 0.8:
            yield name, known[name]
        elif random.random() < (0.98 if field.required else 0.5):
            yield name, value(random, field.type, known)


def _number(random, kind):
    edges = [edge for edge in (kind.ge, kind.le, kind.lt) if edge is not None]
    strange = FLOATS if isinstance(kind, inspect.FloatType) else HUGE
    return random.randrange(7) if random.random() < 0.75 else random.choice(edges * 3 + strange)


def _choices(random, kind):
    match kind:
        case inspect.NoneType():
            return [None]
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return kind.values
        case inspect.StrType():
            return TEXTS
    return [anything(random)]
