"""What the host says about a beat of War."""

from war.engine.cards import JACK, Card, value_of
from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS, TAKEN_AWAY
from war.match.beats import REST, Beat
from war.match.description import Speech
from war.match.options import PlayOptions
from war.match.war import staging
from war.match.war.describing import WarDetail
from war.match.war.moments import ABOUT_THE_CARDS
from war.match.war.question import Asking
from war.match.war.staging import Battlefield
from war.match.wording import rank_as_called

COACHED_BATTLES = 5  # of a newcomer's game
_CARD_NAMES = ("jack", "queen", "king", "ace", "joker")
# With these, all that was being said is out of date.
_NEW_CARDS = (staging.LAY, staging.LAY_AFTER_WAR, staging.DOWN, staging.DRUM)


def speech(beat: Beat[Battlefield], detail: WarDetail, rules: Rules, options: PlayOptions) -> Speech:
    if detail.asking:
        return _question(beat, detail.asking, rules)
    if detail.praise:
        return Speech((detail.praise.line,), cuts_in=True)
    if beat.kind in (staging.SHOW, staging.DECIDE):
        return Speech(_verdict(beat, detail, rules, options), cuts_in=True)
    if beat.kind is staging.WAR:
        return Speech(("war" if detail.wars == 1 else "war-again",))
    if beat.kind is staging.HEAD_START:
        return Speech(("head-start",))
    if beat.kind is REST:
        return Speech(_before_a_flip(beat, options))
    return Speech(cuts_in=beat.kind in _NEW_CARDS or beat.kind.rushing)


def how_to_answer(rules: Rules, asking: Asking) -> str:
    """It goes by the rules alone. Words that followed the cards would give a tie or an upset away."""
    return "tap-answer" if asking.is_sum or rules.underdog else "tap-bigger"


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
    is_coached = options.coached and beat.battle < COACHED_BATTLES
    is_about_the_cards = detail.moment is not None and detail.moment.occasion in ABOUT_THE_CARDS
    is_special = is_about_the_cards and not options.asked
    if rules.cards_turned > 1 or not (is_coached or is_special):
        return ()
    scores = field.flip.scores
    runner_up = max((seat for seat in scores if seat != beat.winner), key=lambda seat: scores[seat])
    best, beaten = (_card_name(field.shown[seat][0], rules) for seat in (beat.winner, runner_up))
    return f"card-{best}", f"beats-{beaten}"


def _question(beat: Beat[Battlefield], asking: Asking, rules: Rules) -> Speech:
    field = beat.middle
    if beat.kind is staging.MISS:
        return Speech(("lets-count" if asking.can_be_counted else "see-ladder",), cuts_in=True)
    if beat.kind is not staging.ASK:
        return Speech(_count(asking), cuts_in=True, may_repeat=True)
    if asking.given_away is not None:
        return Speech(("this-one",), cuts_in=True)
    if asking.missed:
        return Speech(("try-again",))
    if asking.is_sum:
        one, other = map(value_of, field.shown[asking.seat])
        lines = [f"number-{one}", f"{OPERATIONS[rules.compare].line}-{other}"]
    else:
        lines = [f"card-{_card_name(cards[0], rules)}" for cards in field.shown.values()]
        lines.append("who-won")
    if asking.is_first:
        lines.append(how_to_answer(rules, asking))
    return Speech(tuple(lines))


def _count(asking: Asking) -> tuple[str, ...]:
    """The pip that has just been marked. Those that are taken away are not counted."""
    mark = asking.counted[-1]
    if mark.words != TAKEN_AWAY:
        return (f"number-{mark.words}",)
    none_left = len(asking.counted) == value_of(mark.card)
    return ("number-0",) if none_left else ()


def _card_name(card: Card, rules: Rules) -> str:
    rank = rank_as_called(card, rules)
    return str(rank) if rank < JACK else _CARD_NAMES[rank - JACK]
