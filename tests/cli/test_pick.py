"""Pick War on the command line."""

import pytest

PILES = "9S 2S KS 4S 5S", "9H 3H QH 6H 7H"


def test_replay_has_a_line_a_flip(war):
    lines = war("replay --game pick --players leftmost,leftmost --piles", *PILES).out.splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "1 > 9S [5S] | 9H [7H] War! 3 3",
        "2 > 2S | 3H seat 2 takes 6 2 8",
        "3 KS | > QH seat 1 takes 2 3 7",
        "4 > 4S | 6H seat 2 takes 2 2 8",
        "4 flips, 3 battles and 1 war; the counts are 2 and 8.",
        "Seat 2 wins: the piles have run out.",
    ]


def test_a_person_plays_as_normal_and_a_summary_says_how_to_see_a_game_again(war):
    person, normal = (
        war(f"simulate --game pick --games 20 --json --players {player},easy")
        for player in ("human", "normal")
    )
    assert person.json() == normal.json()
    assert "war replay --game pick --deck 20 --deal" in war("simulate --game pick --deck 20 --games 20").out


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("--players easy,easy,easy", "Pick War cannot be played with 3 seats."),
        ("--flips 5", "Pick War is always played to the end."),
        ("--piles 2,3 4", "Pick War needs piles of one length."),
        ("--jokers two", "--jokers is for --game war, not for --game pick."),
        ("--until first-out", "--until is for --game war or ratscrew, not for --game pick."),
        ("--deck 36 --highest two", "The highest card can be changed only with the full deck."),
    ],
)
def test_what_it_does_not_have_is_refused(war, words, sentence):
    refusal = war(f"replay --game pick {words}")
    assert (refusal.status, refusal.err) == (2, f"war: {sentence}\n")
