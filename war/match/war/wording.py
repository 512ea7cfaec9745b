"""The questions that a child has missed, in words."""

from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS
from war.match.wording import rank_label
from war.words import _


def question_in_words(ranks: tuple[int, ...], rules: Rules) -> str:
    """Two cards that were asked about: "6 or 9", "9 − 6"."""
    lesser, greater = _in_order(ranks, rules)
    operation = OPERATIONS.get(rules.compare)
    if not operation:
        return _("{one} or {other}").format(one=lesser, other=greater)
    if operation.larger_first:
        return f"{greater} {operation.sign} {lesser}"
    return f"{lesser} {operation.sign} {greater}"


def stumbling_blocks_in_words(ranks: tuple[int, ...], rules: Rules) -> str:
    one, *others = _in_order(ranks, rules)
    if others:
        return _("Nearly always with {one} or {other}").format(one=one, other=others[0])
    return _("Nearly always with {one}").format(one=one)


def _in_order(ranks: tuple[int, ...], rules: Rules) -> list[str]:
    return [rank_label(rank, rules) for rank in rules.ranks for _each in range(ranks.count(rank))]
