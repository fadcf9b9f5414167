from games.engine.coach import BaseCoach


class Coach(BaseCoach):
    """Plays at random."""
