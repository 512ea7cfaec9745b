"""Editing the family's own rules: a row for each option that the game declares."""

from dataclasses import replace
from functools import partial

from war.engine.declarations import Option
from war.engine.options import conflict, options_for
from war.engine.rules import Rules
from war.scenes.grown_ups.form import Form, Row
from war.storage.family.chosen_rules import edit_rule, rules_to_edit
from war.words import _


class RulesScreen(Form):
    def title(self) -> str:
        return _("Our rules")

    def rows(self) -> list[Row]:
        settings = self.context.settings
        rules = rules_to_edit(settings)
        options = options_for(rules, len(settings.players))
        return [self._house_rule(option, rules) for option in options if not option.is_moot(rules)]

    def _house_rule(self, option: Option, rules: Rules) -> Row:
        conflicts = {value: conflict(replace(rules, **{option.field: value})) for value in option.choices}
        return Row(
            key=option.field,
            title=_(option.title),
            explanation=_(option.explanation),
            choices=option.choices,
            value=getattr(rules, option.field),
            choose=partial(self.context.choose, edit_rule, option.field),
            refusals={value: _(why) for value, why in conflicts.items() if why},
            names=dict(option.names),
        )
