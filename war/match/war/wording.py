"""Questions in words: those that a child has missed, and the help with one."""

from war.engine.cards import rank_of, value_of
from war.engine.rules import Rules
from war.engine.war.facts import Fact, halves_of
from war.engine.war.operations import has_sums, written
from war.match.war.help import Help
from war.match.wording import labelled, rank_label
from war.words import _, pgettext


def question_in_words(fact: Fact, rules: Rules) -> str:
    """A pair that was asked about: "6 or 9", "9 − 6", "1/2 or 2/4"."""
    halves = sorted(halves_of(fact), key=lambda cards: [rules.ranks.index(rank_of(card)) for card in cards])
    if has_sums(rules):
        return written(rules, halves[0] + halves[1])
    if rules.cards_turned == 1:
        one, other = (rank_label(rank_of(card), rules) for (card,) in halves)
        return _("{one} or {other}").format(one=one, other=other)
    one, other = (written(rules, cards) for cards in halves)
    return pgettext("two numbers or fractions, so no slash", "{one} or {other}").format(one=one, other=other)


def stumbling_blocks_in_words(ranks: tuple[int, ...], rules: Rules) -> str:
    one, *others = (rank_label(rank, rules) for rank in rules.ranks if rank in ranks)
    if others:
        return _("Nearly always with {one} or {other}").format(one=one, other=others[0])
    return _("Nearly always with {one}").format(one=one)


def help_in_words(helping: Help, names: tuple[str, ...]) -> list[str]:
    """What the aid shows, for a screen reader. Pips and the ladder show no more than the cards' names do."""
    hands = {seat: [value_of(card) for card in cards] for seat, cards in helping.hands.items()}
    first = next(iter(hands.values()))
    counts = ", ".join(str(step.reached) for step in helping.steps)
    match helping.aid:
        case "pips" | "ladder":
            return []
        case "ten-frames":
            return [labelled(_("Count on"), counts)]
        case "taking-away":
            return [labelled(_("Count back"), ", ".join(str(first[0] - n) for n in range(first[1] + 1)))]
        case "array":
            return [labelled(_("Count by rows of {n}").format(n=first[1]), counts)]
        case "rods":
            return [labelled(names[seat], _rods_in_words(numbers)) for seat, numbers in hands.items()]
        case "bars":
            return [labelled(names[seat], _bar_in_words(numbers)) for seat, numbers in hands.items()]


def _rods_in_words(digits: list[int]) -> str:
    tens, ones = [0, *digits][-2:]
    return _("tens {tens}, ones {ones}").format(tens=tens, ones=ones)


def _bar_in_words(numbers: list[int]) -> str:
    above, below = [*numbers, 1][:2]
    return _("{percent}% of a bar").format(percent=round(100 * above / below))
