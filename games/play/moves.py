"""Plays and takes back actions on a match in memory. `changes.change` saves the result."""

from django.utils.translation import gettext as _

from games import catalog
from games.engine import dice
from games.engine.game import Ply
from games.play import history
from games.play.errors import Refusal
from games.play.history import Entry
from games.play.models import MAX_ACTIONS, Action, Match

ROLL = "roll"
#: More actions than one choice can be followed by without a throw.
UNDO_REACH = 30


def offered(match: Match) -> tuple[str, ...]:
    """What the player whose turn it is may post."""
    if match.rules.awaits_roll(match.state) and not match.own_dice:
        return (ROLL,)
    return match.rules.actions(match.state)


def play(match: Match, player: str, action: str) -> Entry:
    if not match.may_move(player):
        over = match.stage == Match.Stage.OVER
        raise Refusal(_("The game is over.") if over else _("It is not your turn."))
    if action not in offered(match):
        raise Refusal(_("That move cannot be played now."))
    if match.length >= MAX_ACTIONS:
        raise Refusal(
            _("A game can have at most %(limit)s actions. Please start a new one.")
            % {"limit": f"{MAX_ACTIONS:,}"}
        )
    return _throw(match) if action == ROLL else _apply(match, action, Action.Source.PERSON)


def play_on(match: Match) -> list[Entry]:
    """Play every forced move and computer turn, until a person has something to do."""
    game, played = match.rules, []
    while (seat := match.mover) and match.length < MAX_ACTIONS:
        actions = game.actions(match.state)
        if len(actions) == 1:
            played.append(_apply(match, actions[0], Action.Source.SITE))
        elif not seat.computer:
            break
        elif game.awaits_roll(match.state):
            played.append(_throw(match))
        else:
            choice = catalog.coach(game).choose(match.state, seat.computer)
            played.append(_apply(match, choice, Action.Source.SITE))
    return played


def undoable(match: Match, recent: list[Entry]) -> list[Entry]:
    """The last thing that a person did, and all since; nothing once the site has thrown."""
    if not match.online and not match.rematch_id:
        for index in reversed(range(len(recent))):
            if recent[index].source != Action.Source.SITE:
                return recent[index:] if recent[index].source == Action.Source.PERSON else []
    return []


def undo(match: Match) -> None:
    taken = undoable(match, history.entries(match, UNDO_REACH))
    if not taken:
        raise Refusal(_("There is nothing to take back."))
    for entry in taken:
        _count(match, entry.ply, -1)
    match.set_state(taken[0].ply.before)
    match.lessons = {kind: at for kind, at in match.lessons.items() if at < taken[0].version}


def choose_lesson(match: Match, played: list[Entry]) -> None:
    """Note what the coach has to explain: from the earliest turn, in the game's own order."""
    lessons = catalog.phrases(match.rules).lessons
    for turn in history.turns(entry.ply for entry in played):
        kinds = {event.kind for ply in turn for event in ply.events} - match.lessons.keys()
        if kind := next((kind for kind in lessons if kind in kinds), None):
            match.lessons[kind] = match.version
            return


def rows(match: Match, played: list[Entry]) -> list[Action]:
    """The rows for the actions that have just been played."""
    return [
        Action(
            match=match,
            number=number,
            version=version,
            source=source,
            position=match.rules.format(ply.before),
            action=ply.action,
        )
        for number, (version, source, ply) in enumerate(played, match.length - len(played) + 1)
    ]


def _throw(match: Match) -> Entry:
    match.throws += 1
    return _apply(match, f"r{dice.throw(match.seed, match.throws)}", Action.Source.THROW)


def _apply(match: Match, action: str, source: str) -> Entry:
    ply = match.rules.play(match.state, action)
    match.set_state(ply.after)
    _count(match, ply, 1)
    return Entry(match.version, source, ply)


def _count(match: Match, ply: Ply, step: int) -> None:
    match.length += step
    counts = match.tally.setdefault(ply.color, {})
    for name in [event.kind for event in ply.events] + ([ply.action] if ply.face else []):
        counts[name] = counts.get(name, 0) + step
