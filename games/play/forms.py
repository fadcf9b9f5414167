import secrets
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import catalog
from games.display import refusal
from games.engine.errors import RuleError
from games.engine.game import AnyGame
from games.phrasing import COLOR_NAMES, computer_name
from games.play.models import MAX_NAME, Match, Seat
from games.play.opening import open_match

LOT = "lot"


class NameField(forms.CharField):
    default_error_messages = {
        "max_length": _("A name can have at most %(limit_value)s characters.")
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_NAME, required=False, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # With `maxlength`, a browser cuts a long paste without a word.
        return {"dir": "auto"}

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Choice(forms.TypedChoiceField):
    """A choice among values of any type, which is the first of them unless one is posted."""

    def __init__(self, labels: dict[Any, Any], **kwargs: Any) -> None:
        values = {str(value): value for value in labels}
        default = kwargs.setdefault("initial", next(iter(labels)))
        super().__init__(
            choices=list(labels.items()),
            coerce=values.__getitem__,
            empty_value=default,
            required=False,
            **kwargs,
        )


class OrderForm(forms.Form):
    """A post to a game's address: the fields of `changes.Order` that a page may fill in."""

    action = forms.CharField(required=False)
    version = forms.IntegerField(required=False)
    name = NameField()
    computers = forms.BooleanField(required=False)
    seat = forms.CharField(required=False)


def read_position(game: AnyGame, text: str) -> Any:
    """The state that a game can start from, or raise `ValidationError`."""
    try:
        state = game.parse(text)
    except RuleError as error:
        raise refusal(error) from error
    if not game.can_start_from(state):
        raise ValidationError(_("A game needs a position with two or more colors and no winner."))
    return state


class SetupForm(forms.Form):
    """What both set-up forms ask. A game from a `state` has its colors and the site's rules."""

    online: bool

    def __init__(self, game: AnyGame, state: Any = None, **kwargs: Any) -> None:
        super().__init__(label_suffix="", **kwargs)
        self.game, self.state = game, state
        if state is None:
            counts = {count: count for count in range(2, len(game.seats) + 1)}
            self.fields["players"] = Choice(counts, label=_("Players"), widget=forms.RadioSelect)
            for name, (title, sentences) in catalog.phrases(game).house_rules.items():
                labels = {value: sentences[value] for value in game.house_rules[name]}
                self.fields[name] = Choice(labels, label=title, widget=forms.RadioSelect)

    @property
    def house_rules(self) -> list[forms.BoundField]:
        return [self[name] for name in self.game.house_rules if name in self.fields]

    @property
    def has_house_rules(self) -> bool:
        """Whether any rule is not the site's own, so that the folded section should be open."""
        return any(str(rule.value()) != str(rule.field.initial) for rule in self.house_rules)

    def start(self, game: AnyGame) -> Any:
        return game.start(self.cleaned_data["players"])

    def seats(self, colors: list[str], host: str) -> list[Seat]:
        raise NotImplementedError

    def save(self, host: str) -> Match:
        data = self.cleaned_data
        match = Match(
            game=self.game.slug,
            options={
                name: data.get(name, usual[0]) for name, usual in self.game.house_rules.items()
            },
            online=self.online,
            own_dice=data.get("dice") == "own",
            setup=data,
            host=host,
        )
        state = self.start(match.rules) if self.state is None else self.state
        match.first_position = match.rules.format(state)
        return open_match(match, self.seats(list(match.rules.pieces(state)), host))


class OnlineForm(SetupForm):
    online = True
    name = NameField(label=_("Your name"))

    def seats(self, colors: list[str], host: str) -> list[Seat]:
        first, *others = sorted(colors, key=self.game.joining.index)
        seat = Seat(color=first, name=self.cleaned_data["name"], player=host)
        return [seat, *(Seat(color=color) for color in others)]


class LocalForm(SetupForm):
    online = False
    dice = Choice(
        {"site": _("The site rolls the die."), "own": _("We roll a real die and tap the number.")},
        label=_("Dice"),
        widget=forms.RadioSelect,
    )

    def __init__(self, game: AnyGame, state: Any = None, **kwargs: Any) -> None:
        super().__init__(game, state, **kwargs)
        if not game.has_dice:
            del self.fields["dice"]
        names = {color: COLOR_NAMES[color] for color in game.seats}
        levels = catalog.coach(game).levels
        who = {"": _("Person")} | {level: computer_name(level, levels) for level in levels}
        colors = game.joining if state is None else game.pieces(state)
        self.numbers = range(1, len(colors) + 1)
        for number, color in zip(self.numbers, colors, strict=True):
            self.fields[f"name_{number}"] = NameField(label=_("Name"))
            self.fields[f"color_{number}"] = Choice(
                names, label=_("Color"), initial=color, disabled=state is not None
            )
            self.fields[f"computer_{number}"] = Choice(who, label=_("Played by"))
        if state is None:
            firsts = {"": _("The first color in play"), **names, LOT: _("Pick at random")}
            self.fields["first"] = Choice(firsts, label=_("Who starts"))

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{f}_{n}"] for f in ("name", "color", "computer")] for n in self.numbers]

    def column(self, name: str) -> list[str]:
        """One field's value for each player in the game."""
        numbers = self.numbers[: self.cleaned_data.get("players")]
        return [self.cleaned_data[f"{name}_{number}"] for number in numbers]

    def clean(self) -> None:
        if self.errors:
            return
        colors, computers = self.column("color"), self.column("computer")
        for index, color in enumerate(colors):
            if color in colors[:index]:
                message = gettext("%(color)s is taken. Each player needs a color of their own.")
                self.add_error(f"color_{index + 1}", message % {"color": COLOR_NAMES[color]})
        if (first := self.cleaned_data.get("first", "")) not in ("", LOT, *colors):
            message = gettext("%(color)s cannot start: nobody has that color.")
            self.add_error("first", message % {"color": COLOR_NAMES[first]})
        if all(computers):
            self.add_error("computer_1", gettext("At least one player must be a person."))
        elif any(computers) and self.cleaned_data.get("dice") == "own":
            self.add_error("dice", gettext("The computer can only play with the site’s dice."))

    def start(self, game: AnyGame) -> Any:
        colors, first = self.column("color"), self.cleaned_data["first"]
        return game.start(
            colors=colors, first=secrets.choice(colors) if first == LOT else first or None
        )

    def seats(self, colors: list[str], host: str) -> list[Seat]:
        rows = zip(*map(self.column, ("color", "name", "computer")), strict=True)
        return [Seat(color=color, name=name, computer=level) for color, name, level in rows]
