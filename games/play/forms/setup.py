import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.db import IntegrityError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import catalog
from games.display import refusal
from games.engine.base import AnyRules
from games.engine.errors import RuleError
from games.phrasing import computer_name, side_name
from games.play.commands import Open, commit
from games.play.commands.matches import LOT
from games.play.forms.fields import Choice, NameField
from games.play.models import Match, Seat
from games.web.submissions import OnceForm

#: The same post within this time is a double tap. Later, it is a wish for another game.
DOUBLE_TAP = timedelta(seconds=10)


def read_position(rules: AnyRules, text: str) -> Any:
    """The state that a game can start from, or raise `ValidationError`."""
    try:
        state = rules.parse(text)
    except RuleError as error:
        raise refusal(error) from error
    if not rules.can_start_from(state):
        raise refusal(rules.why_no_start(state))
    return state


class SetupForm(OnceForm):
    """What all set-up forms ask. A game from a `state` has its colors, and these rules."""

    #: The last part of its address.
    page: str
    online = False

    def __init__(self, rules: AnyRules, state: Any = None, **kwargs: Any) -> None:
        super().__init__(label_suffix="", **kwargs)
        self.rules, self.state = rules, state
        if state is None:
            counts = {count: count for count in range(2, len(rules.seats) + 1)}
            # Translators: Above a choice of how many play.
            self.fields["players"] = Choice(counts, label=_("Players"))
            for name, (title, sentences) in catalog.phrases(rules).house_rules.items():
                labels = {value: sentences[value] for value in rules.house_rules[name]}
                self.fields[name] = Choice(labels, label=title)

    @property
    def house_rules(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rules.house_rules if name in self.fields]

    @property
    def has_house_rules(self) -> bool:
        """Whether any rule is not the site's own, so that the folded section should be open."""
        return any(str(rule.value()) != str(rule.field.initial) for rule in self.house_rules)

    @property
    def side(self) -> str:
        """The side from which to show a position: that of the person, where only one plays here."""
        return ""

    @property
    def name_fields(self) -> list[str]:
        """The fields that name a person, as the form first stands."""
        raise NotImplementedError

    def suggest_names(self, people: list[str]) -> None:
        """Give these names to the people who have none yet, and never to the computer."""
        for field, name in zip(self.name_fields, people, strict=False):
            if name:
                self.initial.setdefault(field, name)

    def start(self, rules: AnyRules) -> Any:
        return rules.start(self.cleaned_data["players"])

    def seats(self, colors: list[str], host: str) -> list[Seat]:
        raise NotImplementedError

    def save(self, host: str) -> Match:
        try:
            return self._open(host)
        except IntegrityError:
            # The other half of a double tap got there first.
            return self._open(host)

    def _open(self, host: str) -> Match:
        if self.submission:
            twins = Match.objects.filter(submission=self.submission)
            is_fresh = Q(version=0, moved_at__gt=timezone.now() - DOUBLE_TAP)
            if twin := twins.filter(is_fresh).first():
                return twin
            twins.exclude(is_fresh).update(submission=None)
        return commit(lambda: self._new_match(host), Open(host))

    def _new_match(self, host: str) -> Match:
        data = {name: value for name, value in self.cleaned_data.items() if name != "served"}
        match = Match(
            game=self.rules.slug,
            options={name: data.get(name, value) for name, value in self.rules.options.items()},
            online=self.online,
            own_dice=data.get("dice") == "own",
            setup=data | {"page": self.page},
            submission=self.submission,
        )
        state = self.start(match.rules) if self.state is None else self.state
        match.first_position = match.rules.format(state)
        colors = list(match.rules.sides(state))
        seats = {seat.color: seat for seat in self.seats(colors, host)}
        match.seating = {color: seats[color] for color in colors}
        return match


class OnlineForm(SetupForm):
    page, online = "online", True
    title = _("Play online")
    name = NameField(label=_("Your name"))

    @property
    def name_fields(self) -> list[str]:
        return ["name"]

    def seats(self, colors: list[str], host: str) -> list[Seat]:
        first, *others = sorted(colors, key=self.rules.joining.index)
        seat = Seat(color=first, name=self.cleaned_data["name"], player=host)
        return [seat, *(Seat(color=color) for color in others)]


class LocalForm(SetupForm):
    page = "local"
    # Translators: A game for people who share one device, and pass it round.
    title = _("Pass & play")
    dice = Choice(
        # Translators: A choice of who throws the dice.
        {"site": _("The site rolls."), "own": _("We roll real dice, and tap what they show.")},
        label=_("Dice"),
    )

    def __init__(self, rules: AnyRules, state: Any = None, **kwargs: Any) -> None:
        super().__init__(rules, state, **kwargs)
        if not rules.has_dice:
            del self.fields["dice"]
        names = {color: side_name(color) for color in rules.seats}
        levels = catalog.coach(rules).levels
        # Translators: Who plays a side: a person, and not the computer.
        who = {"": _("Person")} | {level: computer_name(level, levels) for level in levels}
        # Translators: Above “Person”, “Easy computer” and so on.
        played_by = _("Played by")
        colors = rules.joining if state is None else rules.sides(state)
        self.numbers = range(1, len(colors) + 1)
        for number, color in zip(self.numbers, colors, strict=True):
            self.fields[f"name_{number}"] = NameField(label=_("Name"))
            self.fields[f"color_{number}"] = Choice(
                names, label=_("Color"), initial=color, disabled=state is not None
            )
            self.fields[f"computer_{number}"] = Choice(
                who, label=played_by, initial=self.usual_player(number, levels)
            )
        if state is None and not rules.picks_starter:
            # Translators: Answers to “Who starts”.
            firsts = {"": _("As usual"), **names, LOT: _("Pick at random")}
            self.fields["first"] = Choice(firsts, label=_("Who starts"))

    def usual_player(self, number: int, levels: tuple[str, ...]) -> str:
        """The level at which the computer plays a row, unless the players say otherwise."""
        return ""

    @property
    def name_fields(self) -> list[str]:
        return [name.name for name, _color, computer in self.rows if not computer.initial]

    @property
    def side(self) -> str:
        if self.state is None:
            return ""
        people = [color.value() for _name, color, computer in self.rows if not computer.value()]
        return people[0] if len(people) == 1 else ""

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{f}_{n}"] for f in ("name", "color", "computer")] for n in self.numbers]

    def order(self) -> list[tuple[str, str, bool]]:
        """Each color in the order of play, its name, and whether the form has it in the game."""
        count = str(self["players"].value()) if self.state is None else ""
        numbers = self.numbers[: {str(n): n for n in self.numbers}.get(count)]
        playing = [self[f"color_{number}"].value() for number in numbers]
        chosen = self["first"].value() if "first" in self.fields else ""
        first = chosen if self.state is None else self.rules.turn(self.state)
        seats = self.rules.seats
        start = seats.index(first) if first in seats else 0
        return [(c, side_name(c), c in playing) for c in seats[start:] + seats[:start]]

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
                # Translators: The color is a side's name, such as Red or South.
                message = gettext("%(color)s is taken. Each player needs a color of their own.")
                self.add_error(f"color_{index + 1}", message % {"color": side_name(color)})
        if (first := self.cleaned_data.get("first", "")) not in ("", LOT, *colors):
            message = gettext("%(color)s cannot start: nobody has that color.")
            self.add_error("first", message % {"color": side_name(first)})
        if all(computers):
            self.add_error("computer_1", gettext("At least one player must be a person."))
        elif any(computers) and self.cleaned_data.get("dice") == "own":
            self.add_error("dice", gettext("The computer can only play with the site’s dice."))

    def start(self, rules: AnyRules) -> Any:
        colors, first = self.column("color"), self.cleaned_data.get("first")
        return rules.start(
            colors=colors, first=secrets.choice(colors) if first == LOT else first or None
        )

    def seats(self, colors: list[str], host: str) -> list[Seat]:
        rows = zip(*map(self.column, ("color", "name", "computer")), strict=True)
        return [Seat(color=color, name=name, computer=level) for color, name, level in rows]


class ComputerForm(LocalForm):
    page = "computer"
    title = _("Play the computer")

    def usual_player(self, number: int, levels: tuple[str, ...]) -> str:
        """From a position, the person is whoever is to move."""
        rules, state = self.rules, self.state
        person = 1 if state is None else rules.sides(state).index(rules.turn(state) or "") + 1
        return "" if number == person else levels[(len(levels) - 1) // 2]
