"""Who somebody is: an id that never changes, and the animal, colour and name that may."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from war.storage.disk.files import check_id
from war.storage.disk.lenient import Repair

Animal = Literal["fox", "bear", "rabbit", "panda", "cat", "frog", "owl", "lion"]
Colour = Literal["red", "blue", "green", "purple", "orange", "pink"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
COLOURS: tuple[Colour, ...] = get_args(Colour)  # the first four are the seats' own
LONGEST_NAME = 32  # code points, of which one Tamil or Hindi letter may take three or four
COMPUTER = "computer"  # the id of every seat that it plays

Party = frozenset[str]  # the ids of the people at a table: one child, or several who play together


def _cut_short(name: str) -> str:
    if len(name) <= LONGEST_NAME:
        return name
    return name.strip()[:LONGEST_NAME]


Name = Annotated[str, Repair(_cut_short)]


@dataclass(frozen=True)
class Character:
    id: str
    animal: Animal = "fox"
    colour: Colour = "red"
    name: Name = ""

    def __post_init__(self) -> None:
        check_id(self.id)
        if len(self.name) > LONGEST_NAME:
            raise ValueError("a name is too long")
