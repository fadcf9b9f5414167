from typing import NamedTuple

INK = "#1f2637"
PAPER = "#fffdf7"
HIGHLIGHT = "#ffd83d"


class Shades(NamedTuple):
    main: str
    dark: str
    pale: str


SHADES = {
    "red": Shades("#d93a3f", "#9c1b24", "#fad4d0"),
    "green": Shades("#23945a", "#0e5c34", "#cbebd4"),
    "yellow": Shades("#f6bd25", "#7a5200", "#fdeeb8"),
    "blue": Shades("#2d70d6", "#16438f", "#d0e2fa"),
}
