"""A game's settings as a form. It only reads the page: `lobby.create_game` does the checking."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import msgspec
from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from accounts.models import User
from rooms.core.draws import in_language
from rooms.games.lobby import UNTRUSTED
from rooms.games.options import Field, serializer_for
from rooms.models import Game
from rooms.registry import GameType, Preset
from rooms.whole_numbers import WholeNumberInput

# More choices than this go in a list that drops down.
MOST_RADIOS = 4


class SettingsForm(forms.Form):
    """Render it with rooms/parts/settings.html, and give that to ui/conditions.js."""

    def __init__(self, game_type: GameType, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.declared = serializer_for(game_type.settings)().fields
        self.presets, self.presets_question = game_type.presets, game_type.presets_question
        offered = game_type.choices(user) if game_type.choices else {}
        for name, setting in self.declared.items():
            self.fields[name] = _form_field(setting, offered.get(name))
        asked_for = (self.data or self.initial).get("preset")
        named = (preset for preset in self.presets if preset.name == asked_for)
        self.preset = next(chain(named, self.presets), None)
        suggested = self.preset.settings if self.preset else {}
        self.initial = {**in_language(get_language()), **suggested, **self.initial}

    def cards(self) -> list[tuple[Preset, str]]:
        """Each preset, with JSON that also takes back whatever another has chosen."""
        chosen = {name for preset in self.presets for name in preset.settings}
        defaults = {name: self.declared[name].default for name in chosen}
        return [(preset, _json({**defaults, **preset.settings})) for preset in self.presets]

    def advanced(self) -> list[forms.BoundField]:
        """Beside presets, that is all that need not be filled in."""
        if self.presets:
            shown = self._marked("basic") + self.upfront()
            return [field for field in self if not (field.field.required or field in shown)]
        return self._marked("advanced")

    def basic(self) -> list[forms.BoundField]:
        others = self.advanced() + self.upfront()
        return [field for field in self if field not in others]

    def upfront(self) -> list[forms.BoundField]:
        """What a card leaves for the host to fill in. It stands under the cards, and so does
        any basic setting that depends on it."""
        marked = self._marked("upfront")
        names = {field.name for field in marked}
        return marked + [
            field
            for field in self._marked("basic")
            if not names.isdisjoint(self.declared[field.name].style.get("when", ()))
        ]

    def _marked(self, style: str) -> list[forms.BoundField]:
        return [self[name] for name, field in self.declared.items() if field.style.get(style)]

    def settings(self) -> dict[str, Any]:
        """What was filled in. A setting that was left empty keeps its default."""
        values = self.cleaned_data.items()
        return {
            name: value
            for name, value in values
            if name in self.declared and value not in ("", None)
        }

    def blame(self, error: serializers.ValidationError) -> None:
        for name, problems in serializers.as_serializer_error(error).items():
            self.add_error(name if name in self.fields else None, problems)


class NewGameForm(SettingsForm):
    public = forms.BooleanField(
        label=_("List this game on the home page"),
        help_text=_("Anyone who can reach this site can then join without the code."),
        required=False,
    )

    def __init__(self, game_type: GameType, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(game_type, user, *args, **kwargs)
        self.order_fields(list(self.declared))
        # Kept when one is asked for, so that a group that has gone is not passed over in silence.
        if (groups := user.hosted_groups.values_list("pk", "name")) or self.data.get("group"):
            self.fields["group"] = forms.CharField(
                label=_("Who is playing?"),
                widget=forms.Select(choices=[("", _("Anyone with the code")), *groups]),
                required=False,
            )
        if not user.may_list:
            # Not the field's own `disabled`, which would pass over a tick without a word.
            self.fields["public"].widget.attrs["disabled"] = True
            self.fields["public"].help_text = "" if self.data.get("public") else UNTRUSTED
            self.initial["public"] = False
        # Only here: a night's games must hold however many guests the night has.
        for name, setting in self.declared.items():
            if suggest := setting.style.get("suggest"):
                attributes = self.fields[name].widget.attrs
                attributes["data-suggest"] = _json(suggest)

    def advanced(self) -> list[forms.BoundField]:
        return [field for field in super().advanced() if field.name != "group"]


def needed_settings(game_type: GameType) -> list[str]:
    """Those without a default."""
    return [
        field.encode_name for field in msgspec.structs.fields(game_type.settings) if field.required
    ]


def quick_choices(game_type: GameType, user: User) -> dict[str, tuple[object, str]]:
    """What Quick start shows and then sends: the first (value, label) for each needed setting."""
    needed = needed_settings(game_type)
    offered = game_type.choices(user) if needed and game_type.choices else {}
    return {name: offered[name][0] for name in needed if offered.get(name)}


def filled_in_like(game: Game) -> dict[str, Any]:
    """The query that fills the form in with a game's settings, except for its times."""
    declared, options = serializer_for(game.type.settings)().fields, game.options
    # How many of its settings each card for such games agrees with.
    alike = {
        card.name: len(card.settings.items() & options.items())
        for card in game.type.presets
        if not card.for_nights
    }
    return {
        "preset": max(alike, key=alike.__getitem__, default=""),
        "group": game.group_id or "",
    } | {
        name: "" if value is False else value
        for name, value in options.items()
        if not declared[name].style.get("moment")
    }


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _form_field(setting: Field, offered: Sequence[tuple[object, str]] | None) -> forms.Field:
    common: dict[str, Any] = {
        "label": setting.label,
        "help_text": setting.help_text or "",
        "initial": None if setting.required else setting.default,
        "required": setting.required,
    }
    field: forms.Field
    if isinstance(setting, serializers.BooleanField):
        field = forms.BooleanField(**common)
    elif isinstance(setting, serializers.DateTimeField):
        widget = forms.DateTimeInput({"type": "datetime-local"})
        field = forms.DateTimeField(widget=widget, **common)
    else:
        if isinstance(setting, serializers.CharField) and setting.style.get("translated"):
            common["initial"] = _(str(setting.default))
        field = forms.CharField(widget=_widget(setting, offered), **common)
    for word in ("when", "unless"):
        if condition := setting.style.get(word):
            field.widget.attrs[f"data-{word}"] = _json(condition)
    return field


def _widget(setting: Field, offered: Sequence[tuple[object, str]] | None) -> forms.Widget:
    if offered is not None:
        return forms.Select(choices=offered)
    if isinstance(setting, serializers.ChoiceField):
        widget = forms.RadioSelect if len(setting.choices) <= MOST_RADIOS else forms.Select
        return widget(choices=list(setting.choices.items()))
    if isinstance(setting, serializers.IntegerField):
        bounds = {"data-min": setting.min_value, "data-max": setting.max_value}
        return WholeNumberInput({name: at for name, at in bounds.items() if at is not None})
    return forms.TextInput({"dir": "auto"})
