"""Makes new matches."""

from django.db import transaction
from django.utils.crypto import get_random_string

from games.play import moves
from games.play.models import Action, Match, Seat

#: No vowels, so that a code spells no word, and no letter that looks like a digit.
CODE_LETTERS = "CDFGHJKMNPQRTVWX"
CODE_LENGTH = 6


@transaction.atomic
def open_match(match: Match, seats: list[Seat]) -> Match:
    """Save a new match, having played whatever comes before a person's first turn."""
    match.position = match.first_position
    by_color = {seat.color: seat for seat in seats}
    match.seating = {color: by_color[color] for color in match.rules.seats if color in by_color}
    if match.online and not all(seat.player or seat.computer for seat in seats):
        match.stage, match.code = Match.Stage.WAITING, _free_code()
    played = moves.play_on(match)
    moves.choose_lesson(match, played)
    match.save()
    for seat in seats:
        seat.match = match
    Seat.objects.bulk_create(seats)
    Action.objects.bulk_create(moves.rows(match, played))
    return match


def rematch(old: Match, host: str) -> Match:
    """The same players and rules, with new dice. Whoever was away has their seat back."""
    kept = ("game", "options", "online", "own_dice", "setup", "first_position")
    seats = [
        Seat(color=s.color, name=s.name, player=s.player, computer="" if s.player else s.computer)
        for s in old.seating.values()
    ]
    return open_match(Match(host=host, **{name: getattr(old, name) for name in kept}), seats)


def _free_code() -> str:
    while True:
        code = get_random_string(CODE_LENGTH, CODE_LETTERS)
        if not Match.objects.filter(code=code).exists():
            return code
