"""The types of a module's events, written out as TypeScript for the browser's code."""

import json
from collections.abc import Iterable
from enum import Enum
from types import ModuleType

from msgspec import NODEFAULT, inspect

from rooms.core.protocol import Event

Named = inspect.StructType | inspect.TypedDictType | inspect.EnumType
PLAIN = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    # Base64.
    inspect.BytesType: "string",
}


def declarations(module: ModuleType) -> str:
    """An `Events` interface, every type that it needs, and the module's `BROWSER_TYPES`."""
    writer = Writer()
    events = [each for each in vars(module).values() if isinstance(each, Event)]
    members = [f"{event.name}: {writer.write(inspect.type_info(event.data))}" for event in events]
    for name, annotation in getattr(module, "BROWSER_TYPES", {}).items():
        if (text := writer.write(inspect.type_info(annotation))) != name:
            writer.declared[name] = f"export type {name} = {text};"
    source = module.__name__.replace(".", "/")
    head = f"// Written by `manage.py protocol_types` from {source}.py. Edit that instead."
    named = [text for _name, text in sorted(writer.declared.items())]
    return "\n\n".join([head, _interface("Events", members), *named]) + "\n"


class Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def write(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType() | inspect.TypedDictType() | inspect.EnumType():
                return self._name(kind)
            case inspect.Metadata():
                return self.write(kind.type)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self.write, kind.types)))
            case inspect.LiteralType():
                return _one_of(kind.values)
            case inspect.CollectionType():
                item = self.write(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.write, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self.write(kind.value_type)}>"
        return PLAIN[type(kind)]

    def _name(self, kind: Named) -> str:
        name = kind.cls.__name__
        if name not in self._classes:
            self._classes[name] = kind.cls
            self.declared[name] = self._declare(name, kind)
        elif self._classes[name] is not kind.cls:
            raise TypeError(f"{kind.cls} and {self._classes[name]} need different names.")
        return name

    def _declare(self, name: str, kind: Named) -> str:
        if isinstance(kind, inspect.EnumType):
            cases: Iterable[Enum] = kind.cls
            return f"export type {name} = {_one_of(case.value for case in cases)};"
        if isinstance(kind, inspect.TypedDictType):
            return _interface(name, [self._member(each, not each.required) for each in kind.fields])
        members = [f"{kind.tag_field}: {_one_of([kind.tag])}"] if kind.tag_field else []
        for field in kind.fields:
            # msgspec reports a default of UNSET as none at all.
            unset = field.default is field.default_factory is NODEFAULT
            absent = not field.required and (unset or kind.cls.__struct_config__.omit_defaults)
            members.append(self._member(field, absent))
        if kind.array_like:
            return f"export type {name} = [\n" + "".join(f"  {m},\n" for m in members) + "];"
        return _interface(name, members)

    def _member(self, field: inspect.Field, optional: bool) -> str:
        return f"{field.encode_name}{'?' * optional}: {self.write(field.type)}"


def _interface(name: str, members: list[str]) -> str:
    return f"export interface {name} {{\n" + "".join(f"  {m};\n" for m in members) + "}"


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, values))
