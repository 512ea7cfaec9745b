"""How one player is getting on at each of the learning games. It never outgrows a few lines."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated

from war.engine.learning import LEARNING_GAMES, Stage, stage_with, stages_of
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.war.facts import Fact, cards_in_a_fact
from war.storage.disk.files import check_id
from war.storage.disk.lenient import EXACT, Repair

LATELY = 20  # questions
READY_AT = 18  # of those
MISSES_KEPT = 60
LEARNT_KEPT = 30
# The right answers that earn a step its stars.
FIRST_STAR = (8, 10)  # of the last so many
SECOND_STAR_AT = 16  # of those lately. The third is for being ready, with the step's larger deck
MOST_STARS = 3
MOST_ASKED = 999_999
# A pattern in the misses is worth naming if there are this many, and this share of them follow it.
FEWEST_FOR_A_PATTERN = 8
FEWEST_AMONG_SMALL_NUMBERS = 24  # any two of five are in most pairs by chance
SMALL_NUMBERS = set(PRESETS["first"].rules.ranks)
SHARE_FOR_A_PATTERN = 0.9

Pair = Annotated[Fact, EXACT]


@dataclass(frozen=True)
class Comeback:
    """A missed pair that has since been answered right in one game. Right in another too, it is learnt."""

    pair: Pair
    game: str

    def __post_init__(self) -> None:
        check_id(self.game)


def _latest_answers(answers: tuple[bool, ...]) -> tuple[bool, ...]:
    return answers[-LATELY:]


def _latest_misses(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
    return pairs[-MISSES_KEPT:]


def _latest_learnt(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
    return tuple(dict.fromkeys(pairs))[-LEARNT_KEPT:]


def _once_each(comebacks: tuple[Comeback, ...]) -> tuple[Comeback, ...]:
    return tuple({comeback.pair: comeback for comeback in comebacks}.values())[-MISSES_KEPT:]


@dataclass(frozen=True)
class Progress:
    preset: str
    deck: int  # that it was last played with
    asked: int = 0
    right: int = 0  # at the first try, as everything here is
    lately: Annotated[tuple[bool, ...], Repair(_latest_answers)] = ()  # with that deck, the latest last
    misses: Annotated[tuple[Pair, ...], Repair(_latest_misses)] = ()
    outgrown: tuple[int, ...] = ()  # the decks after which the next step has been suggested
    comebacks: Annotated[tuple[Comeback, ...], Repair(_once_each)] = ()
    learnt: Annotated[tuple[Pair, ...], Repair(_latest_learnt)] = ()  # they have left `misses`
    stars_kept: int = 0  # earned by answers that `lately` may no longer hold

    def __post_init__(self) -> None:
        if self.preset not in LEARNING_GAMES:
            raise ValueError("there is no such learning game")
        rules = PRESETS[self.preset].rules
        if not all(_can_come_up(pair, rules) for pair in self.misses + self.learnt):
            raise ValueError("a pair was missed that its deck cannot make")
        if not 0 <= self.stars_kept <= MOST_STARS:
            raise ValueError("no step has that many stars")
        right_lately = sum(self.lately)
        wrong_lately = len(self.lately) - right_lately
        if not right_lately <= self.right <= self.asked - wrong_lately <= MOST_ASKED:
            raise ValueError("its counts do not add up")

    @property
    def share(self) -> float | None:
        return _share(self.right, self.asked)

    @property
    def share_lately(self) -> float | None:
        return _share(sum(self.lately), len(self.lately))

    @property
    def share_before(self) -> float | None:
        return _share(self.right - sum(self.lately), self.asked - len(self.lately))

    @property
    def is_ready_to_move_on(self) -> bool:
        """And has not been told so."""
        knows_it = len(self.lately) == LATELY and sum(self.lately) >= READY_AT
        return knows_it and self.deck not in self.outgrown

    @property
    def stars(self) -> int:
        """For how well it is known, or has been: none is ever taken away."""
        right_lately = sum(self.lately)
        larger_deck = stages_of(self.preset)[-1].rules.deck
        enough, of_the_last = FIRST_STAR
        if larger_deck in self.outgrown or (right_lately >= READY_AT and self.deck == larger_deck):
            return MOST_STARS
        if self.outgrown or right_lately >= SECOND_STAR_AT:
            return max(2, self.stars_kept)
        return max(1, self.stars_kept) if sum(self.lately[-of_the_last:]) >= enough else self.stars_kept

    def to_practise(self) -> tuple[Stage, list[Pair]]:
        """The most missed first. With the deck that they play now, unless no miss can come up in it."""
        missed = self.most_missed(MISSES_KEPT)
        stage = stage_with(self.preset, self.deck)
        within_reach = [pair for pair in missed if _can_come_up(pair, stage.rules)]
        return (stage, within_reach) if within_reach else (stages_of(self.preset)[-1], missed)

    def most_missed(self, count: int) -> list[Pair]:
        """Of those missed equally often, the latest comes first."""
        return [pair for pair, _times in Counter(reversed(self.misses)).most_common(count)]

    def stumbling_blocks(self) -> tuple[int, ...]:
        """The one or two ranks that are in nearly every miss, unless others are in as many."""
        ranks = sorted({rank for pair in self.misses for rank in pair})
        fewest = FEWEST_AMONG_SMALL_NUMBERS if SMALL_NUMBERS.issuperset(ranks) else FEWEST_FOR_A_PATTERN
        is_about_cards = cards_in_a_fact(PRESETS[self.preset].rules) == 2  # not numbers made of them
        if len(self.misses) < fewest or not is_about_cards:
            return ()
        for count in 1, 2:
            explained = {suspects: self._misses_with(suspects) for suspects in combinations(ranks, count)}
            most = max(explained.values(), default=0)
            best = [suspects for suspects, misses in explained.items() if misses == most]
            if len(best) == 1 and most >= SHARE_FOR_A_PATTERN * len(self.misses):
                return best[0]
        return ()

    def after(self, stage: Stage, pair: Pair | None, game: str, *, right: bool) -> Progress:
        """A change of deck starts `lately` afresh: sums to 5 say little about sums to 10."""
        if self.asked >= MOST_ASKED:
            return self
        lately = self.lately if stage.rules.deck == self.deck else ()
        counted = replace(
            self,
            deck=stage.rules.deck,
            asked=self.asked + 1,
            right=self.right + 1 if right else self.right,
            lately=_latest_answers((*lately, right)),
            stars_kept=self.stars,
        )
        if pair is None:
            return counted
        return counted._knowing(pair, game) if right else counted._missing(pair)

    def following(self, earlier: Progress) -> Progress:
        """One record, of all the questions of both. About a pair, the later one knows better."""
        if self.asked + earlier.asked > MOST_ASKED:
            return earlier.with_stars_of(self)
        lately = earlier.lately if earlier.deck == self.deck else ()
        standing = tuple(comeback for comeback in earlier.comebacks if comeback.pair not in self.misses)
        both = replace(
            self,
            asked=earlier.asked + self.asked,
            right=earlier.right + self.right,
            lately=_latest_answers(lately + self.lately),
            outgrown=tuple(dict.fromkeys(earlier.outgrown + self.outgrown)),
            learnt=_latest_learnt(_without(earlier.learnt, self.misses) + self.learnt),
            stars_kept=max(self.stars, earlier.stars),
        )
        misses = _without(earlier.misses, self.learnt) + self.misses
        return both._with_misses(misses, standing + self.comebacks)

    def with_stars_of(self, other: Progress) -> Progress:
        return replace(self, stars_kept=other.stars) if other.stars > self.stars else self

    def told_to_move_on(self) -> Progress:
        return replace(self, outgrown=(*self.outgrown, self.deck))

    def _missing(self, pair: Pair) -> Progress:
        others = tuple(comeback for comeback in self.comebacks if comeback.pair != pair)
        return replace(self, learnt=_without(self.learnt, (pair,)))._with_misses((*self.misses, pair), others)

    def _knowing(self, pair: Pair, game: str) -> Progress:
        if any(comeback.pair == pair and comeback.game != game for comeback in self.comebacks):
            learnt = replace(self, learnt=_latest_learnt((*self.learnt, pair)))
            return learnt._with_misses(_without(self.misses, (pair,)), self.comebacks)
        return self._with_misses(self.misses, (*self.comebacks, Comeback(pair, game)))

    def _with_misses(self, misses: tuple[Pair, ...], comebacks: tuple[Comeback, ...]) -> Progress:
        """Only a pair that is on the list can be on its way off it."""
        misses = _latest_misses(misses)
        on_the_list = tuple(comeback for comeback in comebacks if comeback.pair in misses)
        return replace(self, misses=misses, comebacks=_once_each(on_the_list))

    def _misses_with(self, ranks: tuple[int, ...]) -> int:
        return sum(any(rank in pair for rank in ranks) for pair in self.misses)


def _can_come_up(pair: Pair, rules: Rules) -> bool:
    return len(pair) == cards_in_a_fact(rules) and set(pair) <= set(rules.ranks)


def _without(pairs: tuple[Pair, ...], gone: tuple[Pair, ...]) -> tuple[Pair, ...]:
    return tuple(pair for pair in pairs if pair not in gone)


def _share(right: int, asked: int) -> float | None:
    return right / asked if asked else None
