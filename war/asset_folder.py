"""Where the art, sounds and translations are: in a checkout, an installed copy or a package alike."""

from importlib import import_module
from pathlib import Path

ASSETS = Path(import_module("war.assets").__path__[0])  # `importlib.resources` would delay the first frame
