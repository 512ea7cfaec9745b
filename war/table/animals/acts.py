"""How an animal acts out each mood: a face, a posture, a movement, and what it settles into."""

from math import inf
from typing import NamedTuple

from war.table.animals.figure import Expression, Posture

STILL = Posture(near_arm=0, far_arm=0)
WIND_UP = 0.3  # seconds with the pillow over its head


class Act(NamedTuple):
    expression: Expression
    posture: Posture
    sway: Posture = STILL  # how far each measure swings about the posture
    swings: float = 2  # a second
    seconds: float = inf
    then: str = ""

    @property
    def is_vigorous(self) -> bool:
        return bool(self.sway.hop or self.sway.near_arm or self.sway.far_arm)


def _sway(**measures: float) -> Posture:
    return STILL._replace(**measures)


_CALM = Expression("calm", "calm")
_DELIGHTED = Expression("delighted", "delighted")
_BEAMING = Expression("calm", "delighted")
_DETERMINED = Expression("determined", "determined")
_PAWS_TOGETHER = -38
_ARMS_UP = 126

# Every mood of a description is here, with the acts that follow them and those that need no game.
ACTS = {
    "calm": Act(_CALM, Posture()),
    "hopeful": Act(
        Expression("hopeful", "hopeful"), Posture(lean=4, near_arm=_PAWS_TOGETHER, far_arm=_PAWS_TOGETHER)
    ),
    "surprised": Act(
        Expression("surprised", "surprised"), Posture(lean=-4, droop=-3, near_arm=72, far_arm=72)
    ),
    "throwing": Act(
        _DETERMINED, Posture(lean=-8, droop=-3, near_arm=144, far_arm=144), seconds=WIND_UP, then="thrown"
    ),
    "thrown": Act(
        _DELIGHTED, Posture(lean=13, droop=4, near_arm=96, far_arm=24), seconds=0.8, then="determined"
    ),
    "determined": Act(
        _DETERMINED, Posture(lean=10, droop=3, near_arm=56, far_arm=-24), _sway(lean=1.5, tail=5), 1.2
    ),
    "delighted": Act(
        _DELIGHTED,
        Posture(near_arm=_ARMS_UP, far_arm=_ARMS_UP),
        _sway(hop=13, near_arm=9, far_arm=9, tail=6),
        swings=1.25,
        seconds=1.6,
        then="proud",
    ),
    "clapping": Act(
        _DELIGHTED,
        Posture(tilt=-4, near_arm=-18, far_arm=-18),
        _sway(hop=3, near_arm=24, far_arm=24, tail=6),
        swings=3.3,
        seconds=1.5,
        then="thrilled",
    ),
    "dancing": Act(
        _DELIGHTED,
        Posture(near_arm=84, far_arm=84),
        _sway(lean=7, hop=5, tilt=8, near_arm=42, far_arm=-42, tail=6),
        swings=1.55,
        seconds=1.6,
        then="pointing",
    ),
    "celebrating": Act(
        _DELIGHTED,
        Posture(near_arm=100, far_arm=100),
        _sway(lean=7, hop=12, tilt=8, near_arm=34, far_arm=-34, tail=6),
        swings=1.2,
        seconds=7.5,
        then="pleased",
    ),
    "applauding": Act(
        _DELIGHTED,
        Posture(lean=3, near_arm=-18, far_arm=-18),
        _sway(hop=2, near_arm=24, far_arm=24, tail=6),
        swings=2.5,
        seconds=4,
        then="pleased",
    ),
    "proud": Act(_BEAMING, Posture(tilt=-4, near_arm=120, far_arm=120), _sway(tail=5), 1.2),
    "thrilled": Act(
        Expression("hopeful", "delighted"),
        Posture(lean=5, tilt=8, near_arm=_PAWS_TOGETHER, far_arm=_PAWS_TOGETHER),
        _sway(tail=6),
        1.6,
    ),
    "pointing": Act(_BEAMING, Posture(lean=6, tilt=4, near_arm=100, far_arm=20), _sway(tail=5), 1.2),
    "musing": Act(Expression("calm", "shrug"), Posture(lean=4, tilt=8, near_arm=-20, far_arm=14)),
    "pleased": Act(_BEAMING, Posture(near_arm=24, far_arm=24), _sway(tail=5), 1.2),
    "shrugging": Act(
        Expression("shrug", "shrug"),
        Posture(droop=4, tilt=-8, near_arm=72, far_arm=72),
        _sway(near_arm=8, far_arm=8),
        swings=1,
        seconds=1.5,
        then="musing",
    ),
    "cheering": Act(
        _DELIGHTED, Posture(near_arm=112, far_arm=112), _sway(hop=5, near_arm=20, far_arm=-20, tail=6), 1.1
    ),
    "waving": Act(
        _BEAMING,
        Posture(tilt=-4, near_arm=24, far_arm=116),
        _sway(far_arm=18, tail=6),
        swings=2.4,
        seconds=1.6,
        then="calm",
    ),
    "giggling": Act(
        Expression("giggle", "delighted"),
        Posture(droop=3, near_arm=_PAWS_TOGETHER, far_arm=_PAWS_TOGETHER),
        _sway(lean=2, hop=4, tilt=5, tail=8),
        swings=4.5,
    ),
    "yawning": Act(Expression("closed", "yawn"), Posture(droop=-4, tilt=-8, near_arm=136, far_arm=136)),
    "asleep": Act(Expression("closed", "asleep"), Posture(droop=8, tilt=12, near_arm=-16, far_arm=-16)),
}
FEATURES = sorted(
    {f"{part}-{look}" for act in ACTS.values() for part, look in act.expression._asdict().items()}
)
