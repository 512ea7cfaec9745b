"""War in the words of `replay` and `simulate`."""

from collections.abc import Iterator

from war.cli.phrases import counted, names
from war.cli.totals import Totals
from war.engine.cards import name, value_of
from war.engine.game import Game
from war.engine.options import preset_of
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.war.declaration import PRESETS
from war.engine.war.game import Flip, War
from war.engine.war.operations import OPERATIONS, as_written, has_sums, result_written

FLIP = "flip"

_UNDERDOG = ", underdog!"


def title(setup: Setup) -> str:
    key = preset_of(setup.rules, len(setup.players))
    return f"War ({PRESETS[key].title})" if key else "War (house rules)"


def last_step(game: War) -> str:
    battle = game.battle()
    seat_width = _seat_width(game.rules)
    columns = [_seat_column(game, battle, seat).rjust(seat_width) for seat in game.seats]
    verdict_width = len("seat 1 takes 10")
    if game.rules.underdog:
        verdict_width += len(_UNDERDOG)
    return " | ".join(columns) + "   " + _verdict(battle).ljust(verdict_width)


def statistics(game: Game) -> list[str]:
    return [counted(game.flips, "flip"), counted(game.battles, "battle"), counted(game.wars, "war")]


def summary_section(totals: Totals) -> Iterator[str]:
    wars = totals.wars
    yield "How many wars?"
    if max(wars) == 0:
        yield "  Not one."
        return
    rarity = totals.flips.mean() / wars.mean()
    yield f"  {wars.mean():,.1f} a game on average: one flip in {rarity:,.0f} is a tie."
    yield f"  The stormiest game had {max(wars):,}, and the calmest {min(wars) or 'none'}."


def _seat_width(rules: Rules) -> int:
    face_up = "10H"
    if rules.cards_turned == 2:
        face_up = "10Hx10S=100" if has_sums(rules) else "10H/10S=10/10"
    if rules.face_down == 0:
        return len(f"*{face_up}")
    face_down = " ".join(["10H"] * rules.face_down)
    return len(f"[{face_down}] {face_up}")


def _seat_column(game: War, battle: tuple[Flip, ...], seat: int) -> str:
    """Face-down cards go in square brackets; a card that fights a second time is starred."""
    flip = battle[-1]
    face_down = f"[{names(flip.down[seat])}] " if flip.down[seat] else ""
    if seat not in flip.scores:
        return face_down + "-"
    star = "" if flip.up[seat] else "*"
    shown = next(earlier.up[seat] for earlier in reversed(battle) if earlier.up[seat])
    if len(shown) == 1:
        return face_down + star + names(shown)
    rules = game.rules
    in_order = sorted(shown, key=value_of, reverse=True) if has_sums(rules) else as_written(rules, shown)
    cards = OPERATIONS[rules.compare].plain_sign.join(map(name, in_order))
    return f"{face_down}{star}{cards}={result_written(rules, shown)}"


def _verdict(battle: tuple[Flip, ...]) -> str:
    last_flip = battle[-1]
    if not last_flip.best:
        return "stand-off"
    if len(last_flip.best) > 1:
        return "War!"
    pot_size = sum(len(cards) for flip in battle for cards in flip.down + flip.up)
    verdict = f"seat {last_flip.best[0] + 1} takes {pot_size}"
    return verdict + _UNDERDOG if last_flip.upset else verdict
