"""What holds for every game in the catalog, under every combination of its house rules."""

from functools import cache
from itertools import product
from xml.etree import ElementTree

import pytest

from games import catalog, display
from games.engine.diagram import Diagram
from games.engine.dice import ROLLS
from games.engine.errors import RuleError
from games.phrasing import Names
from tests.games.playing import playthrough
from tests.games.tiny.rules import Rules as Tiny

pytestmark = pytest.mark.usefixtures("tiny")

ACTIONS = {*ROLLS, *(f"m{n}" for n in range(-1, 59)), "", "r0", "r7", "R1", "m", "m01", "roll"}


def variants():
    for slug in catalog.GAMES:
        choices = catalog.get(slug).house_rules
        for values in product(*choices.values()):
            game = catalog.get(slug, **dict(zip(choices, values, strict=True)))
            yield pytest.param(game, id="-".join(map(str, (slug, *values))))
    yield pytest.param(Tiny(), id="tiny")


@pytest.fixture(params=list(variants()))
def game(request):
    return request.param


@cache
def matches(game):
    """A random game for each number of players."""
    sizes = range(2, len(game.seats) + 1)
    return [playthrough(game, players, f"{game} {players}") for players in sizes]


def every_ply(game):
    return [ply for match in matches(game) for ply in match]


@cache
def some_plies(game):
    """A spread of plies, with one for each set of events that happened together."""
    plies = every_ply(game)
    kinds = {tuple((event.kind, event.cause) for event in ply.events): ply for ply in plies}
    return [*plies[:: len(plies) // 20 + 1], *kinds.values()]


def test_games_end_with_one_winner(game):
    for *earlier, last in matches(game):
        assert all(game.winner(ply.after) is None for ply in earlier)
        assert game.winner(last.after) == last.color
        assert last.events[-1].kind == "win"
        assert game.turn(last.after) is None
        assert not game.awaits_roll(last.after)


def test_notation_round_trips(game):
    for ply in every_ply(game):
        assert game.parse(game.format(ply.after)) == ply.after


def test_every_listed_action_applies_and_no_other_does(game):
    for ply in some_plies(game):
        applied = []
        for action in ACTIONS:
            try:
                game.apply(ply.after, action)
            except RuleError:
                continue
            applied.append(action)
        assert sorted(applied) == sorted(game.actions(ply.after))
        assert game.awaits_roll(ply.after) == (set(applied) == set(ROLLS))


def test_events_are_declared_and_their_paths_are_places(game):
    for event in {event for ply in every_ply(game) for event in ply.events}:
        assert event.kind in game.events
        assert set(event.path) <= set(game.places(event.color))


def test_events_account_for_every_piece_that_moves(game):
    for ply in every_ply(game):
        pieces = {color: list(numbers) for color, numbers in game.pieces(ply.before).items()}
        for trip in ply.trips:
            places = game.places(trip.color)
            pieces[trip.color].remove(places.index(trip.path[0]))
            pieces[trip.color].append(places.index(trip.path[-1]))
        assert {c: tuple(sorted(numbers)) for c, numbers in pieces.items()} == game.pieces(
            ply.after
        )


def test_positions_draw(game):
    for ply in some_plies(game):
        diagram = Diagram.read(game, game.format(ply.before), ply.action)
        svg = ElementTree.fromstring(display.draw_alone(diagram))
        assert svg.get("data-position") == game.format(ply.after)
        assert svg.get("aria-label")
        tokens = svg.findall(".//*[@data-token]")
        assert len(tokens) == sum(map(len, game.pieces(ply.after).values()))
        ids = {f"#{element.get('id')}" for element in svg.findall(".//*[@id]")}
        assert {element.get("href") for element in svg.findall(".//*[@href]")} <= ids


def test_every_ply_has_words(game):
    phrases, names = catalog.phrases(game), Names()
    for ply in every_ply(game):
        assert names[ply.color] in phrases.ply(ply, names)
        assert ply.face or phrases.choice(ply, names)


def test_every_event_and_house_rule_has_words(game):
    phrases = catalog.phrases(game)
    assert set(game.events) <= set(phrases.event_names)
    assert len(phrases.rules_in_force()) == len(game.house_rules)


def test_the_computer_plays_legally(game):
    coach = catalog.coach(game)
    for level in coach.levels:
        for state in (ply.before for ply in matches(game)[-1]):
            assert coach.choose(state, level) in game.actions(state)
        with pytest.raises(RuleError, match="the game is over"):
            coach.choose(matches(game)[-1][-1].after, level)


def test_hints_are_legal_and_have_words(game):
    coach, phrases = catalog.coach(game), catalog.phrases(game)
    for ply in some_plies(game):
        if advice := coach.advise(ply.after):
            assert advice.action in game.actions(ply.after)
            assert phrases.reason(advice, Names())


def test_any_two_colors_can_play_and_either_can_start(game):
    colors = game.seats[-2:]
    for first in colors:
        state = game.start(colors=reversed(colors), first=first)
        assert tuple(game.pieces(state)) == colors
        assert game.turn(state) == first
