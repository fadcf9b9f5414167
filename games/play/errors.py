class Refusal(Exception):
    """An order that changes nothing. Its message tells the player why."""
