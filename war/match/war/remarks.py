"""What the host says about a beat of War."""

from war.engine.cards import JACK, Card
from war.engine.rules import Rules
from war.match.beats import REST, Beat
from war.match.description import Speech
from war.match.options import PlayOptions
from war.match.war import staging
from war.match.war.describing import WarDetail
from war.match.war.help import said
from war.match.war.moments import ABOUT_THE_CARDS
from war.match.war.question import Asking
from war.match.war.staging import Battlefield
from war.match.wording import rank_as_called

COACHED_BATTLES = 5  # of a newcomer's game
_CARD_NAMES = ("jack", "queen", "king", "ace", "joker")
# With these, it is too late to begin on the cards before.
_NEW_CARDS = (staging.LAY, staging.LAY_AFTER_WAR, staging.DOWN, staging.DRUM)


def speech(beat: Beat[Battlefield], detail: WarDetail, rules: Rules, options: PlayOptions) -> Speech:
    if detail.asking:
        return _question(beat, detail.asking, rules)._replace(now_or_never=beat.kind is staging.MISS)
    if detail.praise:
        # The child has just said who won, so the reason need not wait for the crown. It is not said twice.
        reason = _comparison(beat.middle, rules) if _is_coached(beat, options) else ()
        return Speech((detail.praise.line, *reason), cuts_in=True, as_one=True)
    if beat.kind in (staging.SHOW, staging.DECIDE):
        return Speech(_verdict(beat, detail, rules, options), cuts_in=True, as_one=True)
    if beat.kind is staging.WAR:
        return Speech(("war" if detail.wars == 1 else "war-again",))
    if beat.kind is staging.HEAD_START:
        return Speech(("head-start",))
    if beat.kind is staging.STACKED:
        return Speech(("practise",))
    if beat.kind is REST:
        return Speech(_before_a_flip(beat, options))
    if beat.kind is staging.TURN:
        # What was said of the cards before must not be taken for these. A warning about these still holds.
        was_warned = not beat.battle or beat.middle.last_flip or beat.middle.last_cards
        return Speech(silences=not was_warned)
    if beat.kind in _NEW_CARDS and beat.middle.last_flip:  # unless there was time to say so before the tap
        return Speech(("last-flip",), cuts_in=True)
    return Speech(cuts_in=beat.kind in _NEW_CARDS or beat.kind.rushing)


def how_to_answer(rules: Rules, asking: Asking) -> str:
    """It goes by the rules alone. Words that followed the cards would give a tie or an upset away."""
    if asking.is_sum or rules.underdog:
        return "tap-answer"
    return "tap-bigger" if rules.cards_turned == 1 else "tap-bigger-number"


def _before_a_flip(beat: Beat[Battlefield], options: PlayOptions) -> tuple[str, ...]:
    if options.coached and not beat.battle and not beat.middle.cards:
        return ("how-to-flip",)
    if beat.middle.last_flip:
        return ("last-flip",)
    on_last_card = [seat for seat, pile in enumerate(beat.counts.piles) if pile == 1 and seat != beat.winner]
    if len(on_last_card) == 1:
        return (f"last-card-{options.animals[on_last_card[0]]}",)
    return ("last-card",) if on_last_card else ()


def _verdict(
    beat: Beat[Battlefield], detail: WarDetail, rules: Rules, options: PlayOptions
) -> tuple[str, ...]:
    field = beat.middle
    if beat.winner is None or not field.flip:
        return ()
    if field.flip.upset:
        return ("underdog",)
    if field.wars:
        return (f"takes-{options.animals[beat.winner]}",)
    is_about_the_cards = detail.moment is not None and detail.moment.occasion in ABOUT_THE_CARDS
    is_special = is_about_the_cards and not options.asked
    return _comparison(field, rules) if _is_coached(beat, options) or is_special else ()


def _is_coached(beat: Beat[Battlefield], options: PlayOptions) -> bool:
    return options.coached and beat.battle < COACHED_BATTLES


def _comparison(field: Battlefield, rules: Rules) -> tuple[str, ...]:
    """Such as "King beats five". A tie, a war, an upset and a sum have none."""
    flip = field.flip
    if not flip or len(flip.best) != 1 or field.wars or flip.upset or rules.cards_turned > 1:
        return ()
    (winner,) = flip.best
    runner_up = max((seat for seat in flip.scores if seat != winner), key=lambda seat: flip.scores[seat])
    best, beaten = (_card_name(field.shown[seat][0], rules) for seat in (winner, runner_up))
    return f"card-{best}", f"beats-{beaten}"


def _question(beat: Beat[Battlefield], asking: Asking, rules: Rules) -> Speech:
    in_full = _question_in_full(beat.middle, asking, rules)
    if beat.kind is staging.WATCH:
        return Speech(("watch-me",), may_repeat=True)
    if asking.help and beat.kind is not staging.ASK:
        if asking.steps_done:
            return Speech(asking.help.steps[asking.steps_done - 1].lines, cuts_in=True, may_repeat=True)
        if beat.kind is staging.POSE and asking.is_sum:
            return Speech(in_full)
        return Speech((asking.help.opening_line,), cuts_in=beat.kind is staging.MISS)
    if asking.is_repeated:
        return Speech(in_full, cuts_in=True, may_repeat=True)
    if asking.is_example and not asking.is_sum:
        return Speech(("who-won", "this-one"))
    if asking.given_away is not None:
        return Speech(("this-one",), cuts_in=not asking.is_example)
    if asking.missed:
        return Speech(("try-again",))
    return Speech((*in_full, how_to_answer(rules, asking)) if asking.is_first else in_full)


def _question_in_full(field: Battlefield, asking: Asking, rules: Rules) -> tuple[str, ...]:
    if asking.is_sum:
        return said(rules, field.shown[asking.seat])
    if rules.cards_turned == 1:
        return (*(f"card-{_card_name(card, rules)}" for (card,) in field.shown.values()), "who-won")
    return (*(line for cards in field.shown.values() for line in said(rules, cards)), "who-won")


def _card_name(card: Card, rules: Rules) -> str:
    rank = rank_as_called(card, rules)
    return str(rank) if rank < JACK else _CARD_NAMES[rank - JACK]
