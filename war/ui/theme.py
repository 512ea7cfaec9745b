"""The palette and the few measures that every screen shares."""

from typing import NamedTuple

INK = "#2B2140"
SOFT_INK = "#62577A"
CREAM = "#FFF6E3"
PAPER = "#FFFDF8"
WHITE = "#FFFFFF"
SAND = "#E9D9B8"
RIM = "#DCC9A2"  # of a button
DARK_RIM = "#CDB88C"
FADED = "#F1E7D2"
GOLD = "#FFC53D"
BRIGHT_GOLD = "#FFD464"
DARK_GOLD = "#C98A12"
PALE_GOLD = "#FFE8A8"
MINT = "#7FD6B5"
SKY = "#8CCBF2"
PINK = "#F79AA8"
SUIT_RED = "#D42F36"
NIGHT = "#1A1230"
SHADE = NIGHT + "B0"  # behind cream text on the table
SHADOW = NIGHT + "48"
MAT = "#14102C40"
EMPTY_PLACE = CREAM + "55"  # the outline of where cards would lie

# Layouts are made in units, of which every window has at least this many, one way round or the other.
# A window that large gives each unit a point or more.
SHORT_SIDE = 500
LONG_SIDE = 800
TARGET = 48  # the smallest thing to tap
MARGIN = 12
MAT_CORNER = 20


class Colours(NamedTuple):
    main: str
    dark: str
    light: str
    ink: str = WHITE  # for lettering on `main` and on `dark`

    @property
    def dye(self) -> tuple[tuple[str, str], ...]:
        """What to replace in art that was drawn in red."""
        return (RED.main, self.main), (RED.dark, self.dark), (RED.light, self.light)


RED = Colours("#D43D37", "#A32A2B", "#F07F6E")
PLAYER_COLOURS = {
    "red": RED,
    "blue": Colours("#2B6CC9", "#1E4C96", "#74A9F0"),
    "green": Colours("#2E8540", "#1F5F2F", "#7CC47F"),
    "purple": Colours("#8A4BC4", "#63329A", "#BE92EA"),
    "orange": Colours("#FF9A1F", "#EE7A0A", "#FFD08A", INK),
    "pink": Colours("#C42F8A", "#8F1F64", "#F088C4"),
}
