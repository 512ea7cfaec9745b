"""What a game of War says aloud on the table: the banner, the stake, and why a rule is not a fault."""

from itertools import pairwise

from pygame import FRect

from war.engine.cards import rank_of
from war.match.beats import TIMING, Beat
from war.match.staging import Battlefield
from war.table import aids, particles, props
from war.table.card_art import index
from war.table.look import Look
from war.table.sprites import Sprite
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import arch, around, at_most, cut, ease_out, overshoot
from war.ui.theme import CREAM, GOLD, INK, SEAT_COLOURS
from war.words import _, ngettext, pgettext


def war_cry(wars: int) -> str:
    cries = _("WAR!"), _("DOUBLE WAR!"), _("TRIPLE WAR!")
    return cries[wars - 1] if wars <= len(cries) else _("WAR × {n}!").format(n=wars)


def explanation(beat: Beat[Battlefield], look: Look) -> str:
    field, rules = beat.spread, look.rules
    if beat.kind == "explain" and field.flip:
        if not field.flip.best:
            return _("A tie on the last cards: you each keep yours")
        winner = look.sitters[field.flip.best[0]]
        return _("Only {name} has cards left to fight with").format(name=winner.name)
    if beat.kind == "decide" and field.flip and field.flip.upset:
        return _("The underdog wins!")
    if field.staying:
        cards = field.shown[field.staying[0]]
        card = index(rank_of(cards[0]), rules) if rules.cards_turned == 1 else aids.written_sum(rules, cards)
        return _("No cards left: the {card} stays in").format(card=card)
    return ""


def draw_band(canvas: Canvas, band: FRect, beat: Beat[Battlefield], look: Look) -> None:
    """The one most useful thing to say across the middle of the table."""
    field = beat.spread
    if beat.kind == "count":
        canvas.headline(str(beat.number), at_most(band, 80).inflate(0, 16))
    elif words := explanation(beat, look):
        props.notice(canvas, words, band)
    elif look.ladder and beat.kind in ("show", "decide") and field.flip:
        aids.draw_comparison(canvas, band, look.rules, field.flip, field.shown)
    elif field.wars:
        cry, stake = war_cry(field.wars), len(field.cards)
        room = at_most(band, text.width_of(cry, text.BLACK) * 34 + 130)
        count = cut(room, "right", 112, 8)
        canvas.headline(cry, room.inflate(0, -6))
        words = ngettext("{n} card", "{n} cards", stake).format(n=stake)
        props.tag(canvas, words, count.center, 19, INK, CREAM, count.w)
    elif field.last_flip:
        props.notice(canvas, _("Last flip!"), band)


def draw_banner(canvas: Canvas, room: FRect, wars: int, tied: tuple[int, ...], progress: float) -> None:
    """The war cry bursts out between two pillows, bigger and with more feathers for each war."""
    cry, might = war_cry(wars), min(wars, 3)
    height = 78 + 6 * might
    banner = around(
        room.center, min(room.w, text.width_of(cry, text.BLACK) * height / text.LINE + 20), height
    )
    for seat, side in (tied[0], -1), (tied[1], 1):
        x = banner.centerx + side * (banner.w / 2 + 36 + 160 * (1 - ease_out(progress * 5)))
        pillow = around((x, banner.centery - 14 * arch(progress * 4 - 0.8)), 108, 81)
        canvas.art("brand/pillow", pillow, SEAT_COLOURS[seat].dye, mirrored=side > 0)
    particles.feathers(canvas, banner.center, progress * TIMING["war"][0], 6 + 6 * might)
    canvas.headline(cry, banner, zoom=overshoot(progress * 4))


def spell_war(canvas: Canvas, hidden: list[Sprite]) -> None:
    """A letter on each of a seat's face-down cards, within the strip that shows, if that is wide enough."""
    letters = pgettext("said while laying three cards face down", "W-A-R").split("-")
    strips = [abs(other.goal.x - one.goal.x) for one, other in pairwise(hidden)]
    for letter, sprite in zip(letters, hidden, strict=False):
        width, card = min([sprite.goal.rect.w * 0.62, *strips]), sprite.pose.rect
        if width > 26:
            disc = around((card.x + width / 2 + 1, card.y + width * 0.42), min(width - 2, 40))
            canvas.box(disc, GOLD, rim=INK, width=1.5)
            canvas.text(letter, disc.inflate(-6, 0), disc.h * 0.62, INK, text.BLACK)
