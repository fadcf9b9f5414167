from games.backgammon.rules import State
from games.engine.coach import EASY, MEDIUM, STRONG, BaseCoach


class Coach(BaseCoach[State]):
    levels = (EASY, MEDIUM, STRONG)
    thinks = True
