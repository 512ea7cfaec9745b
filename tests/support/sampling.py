"""Sweeps of which the everyday run takes a sample, and CI the rest."""

import pytest


def sampled(cases, one_in):
    """For `parametrize`. A case is a tuple only if it has several arguments."""
    return [
        pytest.param(*(case if type(case) is tuple else (case,)), marks=pytest.mark.long)
        if number % one_in
        else case
        for number, case in enumerate(cases)
    ]
