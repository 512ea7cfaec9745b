"""The ways in which a card travels: it lifts before it moves, and lands a little too far."""

from war.ui.motion import Pose, arch, between, ease_both, ease_out, mix, mix_each, overshoot

ALOFT = 0.45  # the lift from which a card counts as flying
LIFTS_FOR = 0.3  # of its time, before it sets off
GROWS_FROM = 0.5  # of its time: a larger card would hide those that are being swept away
SLIDES = 0.33  # in card heights: for no further than this, it stays on the table
SPRINGINESS = 0.9  # of a landing


def _card_lengths(start: Pose, goal: Pose) -> float:
    return (abs(goal.x - start.x) + abs(goal.y - start.y)) / goal.size


def is_slide(start: Pose, goal: Pose) -> bool:
    return start.turn == goal.turn and not start.lift and _card_lengths(start, goal) < SLIDES


def toss(start: Pose, goal: Pose, progress: float) -> Pose:
    """The route of a card that is played, turned or moved."""
    travel = overshoot(between(progress, LIFTS_FOR, 1), SPRINGINESS)
    pose = Pose(*mix_each(start, goal, travel))
    distance = between(_card_lengths(start, goal), SLIDES, 0.8)
    turn = ease_both(progress)
    rise = max(distance * arch(progress), abs(goal.turn - start.turn) * arch(turn))
    resized = ease_both(between(progress, GROWS_FROM, 1)) if goal.size > start.size else ease_out(progress)
    return pose._replace(
        size=mix(start.size, goal.size, resized),
        lift=max(rise, mix(start.lift, goal.lift, progress)),
        turn=mix(start.turn, goal.turn, turn),
    )


def tuck(start: Pose, goal: Pose, progress: float) -> Pose:
    """The route of a card that is won: face down first, and then away under a pile."""
    pose = Pose(*mix_each(start, goal, ease_both(between(progress, 0.12, 1))))
    turn = mix(start.turn, goal.turn, between(progress, 0, 0.3))
    size = mix(start.size, goal.size, ease_out(between(progress, 0, 0.36)))
    return pose._replace(size=size, turn=turn, lift=max(pose.lift, ALOFT * min(1, 3 * arch(progress))))


def trail(start: Pose, goal: Pose, progress: float) -> Pose:
    """The route of a card in the hand."""
    return Pose(*mix_each(start, goal, ease_out(progress)))
