"""What is on the screen, named: each drawing, card and word, and where it is."""

from typing import ClassVar, NamedTuple
from weakref import WeakKeyDictionary

from pygame import FRect

from war.table import card_art
from war.table.animals.figure import portrait
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import ImageCache
from war.ui.geometry import around
from war.ui.lettering import text
from war.ui.theme import GOLD, PLAYER_COLOURS

SEAT_COLOURS = tuple(PLAYER_COLOURS.values())[:4]  # on a fresh install


class Seen(NamedTuple):
    what: object
    rect: FRect


class LabellingCache(ImageCache):
    """The game under test has one too, because its cards keep the faces that they were given."""

    labels: ClassVar = WeakKeyDictionary()  # by image

    def _keep(self, key, image):
        painter, _size, what = key
        self.labels[image] = painter, what
        super()._keep(key, image)


class Sight(Canvas):
    """One frame of the top scene, drawn for the test to look at. A card in mid-air is not named."""

    def __init__(self, driver):
        super().__init__(driver.app.canvas.pixels, LabellingCache())
        self.images.patient = True
        self._things = []
        driver.app.context.scenes.draw(self)

    def put(self, image, centre, opacity=1):
        if opacity and image.width and self.images.labels.get(image):
            rect = around(centre, image.width / self.scale, image.height / self.scale)
            self._things.append((*self.images.labels[image], rect))

    def put_stretched(self, image, rect):
        self._things.append((*self.images.labels[image], rect))

    def put_moving(self, image, centre, zoom=1, angle=0, opacity=1):
        if zoom > 0:
            self.put(image, centre, opacity)

    def text(self, words, rect, *style, **more_style):
        self._things.append((text.lettering, (words,), rect))

    def _by(self, *painters):
        return [Seen(what[0], rect) for painter, what, rect in self._things if painter in painters]

    @property
    def lettering(self):
        return self._by(text.lettering, text.headline)

    @property
    def words(self):
        return [seen.what for seen in self.lettering]

    @property
    def cry(self):
        """The large letters that stand by themselves, from left to right."""
        letters = sorted(self._by(text.headline), key=lambda seen: seen.rect.x)
        return "".join(seen.what for seen in letters if len(seen.what) == 1)

    @property
    def cards(self):
        """The sides of the cards that lie on the table."""
        return self._by(card_art.lying)

    @property
    def faces(self):
        return {seen.what.card: seen.rect for seen in self.cards if isinstance(seen.what, card_art.Face)}

    @property
    def pile_tops(self):
        return self._by(card_art.upright)

    @property
    def boxes(self):
        """Each by its colour."""
        return self._by(paint.box)

    @property
    def glows(self):
        return [seen.rect for seen in self._by(paint.blur) if seen.what == GOLD]

    @property
    def portraits(self):
        return self._by(portrait)

    def drawings(self, prefix):
        return [seen for seen in self._by(paint.art) if seen.what.startswith(prefix)]

    def words_in(self, rect):
        return [seen.what for seen in self.lettering if rect.collidepoint(seen.rect.center)]

    def face_of(self, animal):
        """Its eyes and its mouth."""
        (eyes,) = self.drawings(f"animals/{animal}/eyes-")
        (mouth,) = self.drawings(f"animals/{animal}/mouth-")
        return eyes.what.rpartition("-")[2], mouth.what.rpartition("-")[2]

    def colours(self, painter_name, within):
        """Of what that painter has put wholly inside a rectangle, in the order drawn."""
        return [
            what[0]
            for painter, what, rect in self._things
            if painter.__name__ == painter_name and within.contains(rect)
        ]

    def dyes(self, drawing, within):
        return [
            what[1]
            for _painter, what, rect in self._things
            if what[0] == drawing and within.collidepoint(rect.center)
        ]
