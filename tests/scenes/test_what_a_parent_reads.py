"""The words that a parent goes by, letter for letter."""

from dataclasses import replace
from typing import get_args

import pytest

from tests.support.playing import FOUR, MUM, PAIR, SAM, SOLO, clicks, match_of, sit, start_afresh
from tests.support.sight import Sight
from war.engine.game import Reason
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.match.war.wording import question_in_words, stumbling_blocks_in_words
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.storage.family.profile import Profile, Standing
from war.storage.family.record import Record
from war.storage.family.removals import delete_player
from war.ui.theme import PLAYER_COLOURS
from war.ui.widgets import Label, Tile

RATSCREW = Rules(game="ratscrew")
QUICK = PRESETS["quick"].rules


@pytest.fixture
def driver(launch):
    driver = launch(dt=0.2)
    driver.app._draw = lambda: None  # the words are read from the widgets
    return driver


def labels(driver):
    return [widget.words for widget in driver.scene.widgets if isinstance(widget, Label)]


def notes(driver):
    """Of each tile that has one."""
    return {tile.label: tile.note for tile in driver.scene.widgets if isinstance(tile, Tile) and tile.note}


def finish(driver):
    match_of(driver).game.finish()
    match_of(driver).skip_to_end()
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.wait(3)


USUAL = {
    "Length": "To the end",
    "Cards face down": "1",
    "Won cards": "Under the pile",
    "Highest card": "Ace",
    "Jokers": "No jokers",
    "Running short": "Last card fights",
    "Cards in the deck": "52",
    "Underdog": "Off",
    "Two cards each": "Off",
}
SUMS = {title: value for title, value in USUAL.items() if title != "Highest card"}
SUMS |= {"Cards face down": "0", "Won cards": "Aside", "Cards in the deck": "40"}


@pytest.mark.parametrize(
    ("rules", "players", "name", "lines"),
    [
        (Rules(), SOLO, "Classic", USUAL),
        (Rules(face_down=3, flips=1), SOLO, "W-A-R", USUAL | {"Length": "1 flip", "Cards face down": "3"}),
        (
            Rules(highest="king", jokers="two", short="lose", underdog=True, flips=50, minutes=3),
            SOLO,
            "House rules",
            USUAL
            | {"Length": "50 flips, 3 minutes", "Highest card": "King", "Jokers": "Two"}
            | {"Running short": "Loses the war", "Underdog": "On"},
        ),
        (Rules(), FOUR, "Classic", USUAL | {"Who joins a war": "Everyone", "Play until": "One is left"}),
        (
            Rules(highest="two", jokers="each", war_joins="tied", until="first-out", minutes=1),
            FOUR,
            "House rules",
            USUAL
            | {"Length": "1 minute", "Highest card": "2", "Jokers": "One each"}
            | {"Who joins a war": "Only the tied", "Play until": "One is out"},
        ),
        (PRESETS["add"].rules, SOLO, "Add", SUMS | {"Two cards each": "+"}),
        (
            PRESETS["subtract"].easier,
            SOLO,
            "Subtract",
            SUMS | {"Cards in the deck": "20", "Two cards each": "−"},
        ),
        (PRESETS["multiply"].rules, SOLO, "Multiply", SUMS | {"Two cards each": "×"}),
        *(
            (replace(RATSCREW, slaps=slaps), SOLO, "Egyptian War", {"Length": "To the end", "Slaps": words})
            for slaps, words in (
                ("standard", "Doubles and sandwiches"),
                ("doubles", "Doubles only"),
                ("all", "Every slap"),
                ("none", "No slaps"),
            )
        ),
    ],
)
def test_the_pause_screen_has_the_rules_of_the_game_on_the_table(driver, rules, players, name, lines):
    sit(driver, rules, players)
    driver.click("pause")
    words = labels(driver)
    written = words[words.index(name) + 1 :]
    assert list(zip(written[::2], written[1::2], strict=True)) == list(lines.items())


HEAD_START = " Against Easy, you get a head start."


@pytest.mark.parametrize(
    ("rules", "level", "words"),
    [
        (Rules(), "easy", "Puts the cards it wins back in a silly order."),
        (Rules(flips=50), "easy", "Puts the cards it wins back in a silly order." + HEAD_START),
        (Rules(), "normal", "Shuffles the cards it wins, as you do. Pure luck."),
        (Rules(), "hard", "Remembers the cards it has seen, but never peeks."),
        (QUICK, "easy", "Won cards are not played again, so this game is pure luck." + HEAD_START),
        (QUICK, "hard", "Won cards are not played again, so this game is pure luck."),
        (RATSCREW, "easy", "Slaps after two seconds or so, and often misses."),
        (RATSCREW, "normal", "Slaps in under two seconds, most times, and often misses."),
        (RATSCREW, "hard", "Can slap in half a second, but misses one in three."),
        (replace(RATSCREW, slaps="none"), "hard", "With no slaps, every level plays alike."),
    ],
)
def test_each_level_says_what_it_does(driver, rules, level, words):
    driver.app.context.change(rules=rules, players=("human", level), level=level)
    driver.click("grown-ups")
    assert words in labels(driver)


def test_the_new_game_question_has_each_players_cards(driver):
    sit(driver, QUICK, SOLO, "AS KS QS JS 10S 2S", "3H 4H 5H 6H 7H 8H")
    for _ in range(6):
        match_of(driver).game.step()
    clicks(driver, "pause home new")
    counts = [
        each for each in driver.scene.widgets if isinstance(each, Label) and each.words.endswith("cards")
    ]
    assert [(each.words, each.spoken_name) for each in counts] == [
        ("30 cards", "Fox: 30 cards"),
        ("22 cards", "Bear: 22 cards"),
    ]
    portraits = sorted(Sight(driver).portraits, key=lambda seen: seen.rect.x)
    assert [seen.what for seen in portraits] == ["fox", "bear"]
    assert counts[0].rect.x < counts[1].rect.x


ENDINGS = {
    "all-cards": (Rules(), SOLO, ("KS.", "2H."), "Fox wins!", "Every card is in one pile."),
    "piles-empty": (QUICK, SOLO, ("2S.", "KH."), "Bear wins!", "The piles ran out, so the count decides."),
    "stand-off": (
        Rules(),
        PAIR,
        ("9S.", "9H."),
        "A draw: you both win!",
        "The very last cards tied, so the count decides.",
    ),
    "first-out": (
        Rules(until="first-out"),
        ("human", "human", "normal"),
        ("KS 3S.", "2H.", "4D 5D."),
        "Fox wins!",
        "Someone ran out of cards, so the count decides.",
    ),
    "limit": (
        Rules(flips=1),
        SOLO,
        ("KS", "2H"),
        "Fox wins!",
        "The flips are used up, so the count decides.",
    ),
    "endless": (
        Rules(),
        ("winner-first", "winner-first"),
        ("2 5.", "6 3 4."),
        "Nobody can win this one!",
        "The same cards came round again: it would go on for ever.",
    ),
}


@pytest.mark.parametrize("reason", get_args(Reason))
def test_the_result_says_who_won_and_why_the_game_ended(driver, reason):
    rules, players, piles, headline, why = ENDINGS[reason]
    sit(driver, rules, players, *piles)
    finish(driver)
    assert {headline, why} <= set(Sight(driver).words)


def test_a_timed_game_ends_by_the_clock(driver):
    sit(driver, Rules(minutes=1), SOLO, "KS", "2H")
    match = match_of(driver)
    match.game.step()
    match.update(2)
    match.update(60)
    driver.until(lambda: not isinstance(driver.scene, Table))
    assert "Time is up, so the count decides." in labels(driver)


def test_the_lengths_say_how_long_they_take(driver):
    assert notes(driver) == {
        "Classic": "about 2 min",
        "50 flips": "about 2 min",
        "3 minutes": "by the clock",
        "To the end": "about 13 min",
    }


def test_the_games_say_how_long_they_take(driver):
    clicks(driver, "length-end games")
    assert notes(driver) == {
        "Classic": "about 13 min",
        "Quick": "about 1 min",
        "W-A-R": "about 8 min",
        "Simple (as taught in Japan)": "about 16 min",
        "Russian War": "about 7 min",
        "German War": "about 1 min",
    }
    driver.click("ratscrew")
    assert notes(driver) == {
        "Doubles and sandwiches": "about 4 min",
        "Doubles only": "about 3 min",
        "Every slap": "about 5 min",
        "No slaps": "about 3 min",
    }


def test_how_it_went_has_the_biggest_war_and_the_comeback(driver):
    sit(driver, Rules(flips=4), SOLO, "2S 3S 9S 4S AS.", "5H 6H 9H 7H 8H.")
    finish(driver)
    driver.click("story")
    assert labels(driver) == [
        "4 flips",
        "Biggest war",
        "6 cards",
        "Came back from",
        "3 cards",
        "Who had the cards",
    ]
    assert {
        "Fox: Biggest war, 6 cards",
        "Fox: Came back from, 3 cards",
        "Fox had from 3 to 6 cards. Bear had from 4 to 7 cards.",
    } <= {widget.spoken_name for widget in driver.scene.widgets}
    assert "a war" in Sight(driver).words


def test_how_it_went_has_the_biggest_slap(driver):
    sit(driver, replace(RATSCREW, flips=1), PAIR, "3S 7S", "7H")
    game = match_of(driver).game
    for _ in range(3):
        game.advance()
    game.slap(1)
    finish(driver)
    driver.click("story")
    assert "Bear: Biggest slap, 3 cards" in [widget.spoken_name for widget in driver.scene.widgets]
    assert "a slap" in Sight(driver).words


def test_how_it_went_has_the_deal_to_play_again(driver):
    sit(driver, Rules(flips=1), SOLO, deal=12)
    finish(driver)
    driver.click("story")
    assert "1 flip · Deal 12" in labels(driver)
    driver.click("swap")
    finish(driver)
    driver.click("story")
    assert "1 flip · Deal 12, piles swapped" in labels(driver)


def test_how_to_play_names_the_keys_of_every_game(driver):
    driver.click("help")
    driver.scene.turn_to(99)
    driver.scene.lay_out()
    assert (
        "Players 1 to 4 flip with Space, F, P, Q. R repeats a question. "
        "In Pick War, player 1 picks with I, O, P and player 2 with S, D, F. "
        "In Egyptian War they slap with N, G, O, W. "
        "Esc pauses, and F11 fills the screen. Tab, the arrows and Enter work every menu."
    ) in labels(driver)


def test_a_miss_is_written_as_it_was_asked():
    presets = "numbers", "add", "subtract", "multiply"
    written = [question_in_words((9, 6), PRESETS[preset].rules) for preset in presets]
    assert written == ["6 or 9", "6 + 9", "9 − 6", "6 × 9"]
    assert stumbling_blocks_in_words((9, 6), PRESETS["add"].rules) == "Nearly always with 6 or 9"


def spoken(driver):
    return [widget.spoken for widget in driver.scene.widgets if isinstance(widget, Label)]


def test_a_draw_among_three_is_won_by_all(driver):
    sit(driver, Rules(), ("human",) * 3, "9S.", "9H.", "9D.")
    finish(driver)
    assert "A draw: you all win!" in Sight(driver).words


def test_a_setting_that_is_one_childs_own_says_whose(driver):
    start_afresh(driver, Profile(SAM), Profile(MUM))
    clicks(driver, "grown-ups settings")
    titles = labels(driver)
    while "next" in driver.scene.controls and driver.scene.controls["next"].icon == "next":
        driver.click("next")
        titles += labels(driver)
    assert {"Pace: Sam", "Sound"} <= set(titles)


def test_the_scores_say_who_is_ahead_and_the_bar_shows_it(driver):
    start_afresh(driver, Profile(SAM, 4, 3, standings=(Standing("mum", 3, 1),)), Profile(MUM))
    clicks(driver, "dress-0 scores")
    assert "Against Mum: won 3, lost 1" in spoken(driver)
    widths = {seen.what: seen.rect.w for seen in Sight(driver).boxes}
    assert widths[PLAYER_COLOURS["red"].main] > 2 * widths[PLAYER_COLOURS["blue"].main]


def test_the_medals_say_which_are_won(driver):
    start_afresh(driver, Profile(SAM, records=(Record("pick", "normal", medal=True),)))
    clicks(driver, "dress-0 medals")
    states = [words for words in spoken(driver) if words and words.endswith(("Won", "Still to win"))]
    assert states[:3] == ["Easy: Still to win", "Normal: Won", "Hard: Still to win"]


def test_put_back_says_what_a_deleted_player_had(driver):
    start_afresh(driver, Profile(SAM), Profile(MUM, 5, 3, presents_earned=1, presents=("wizard",)))
    context = driver.app.context
    context.keep_roster(delete_player(context.store.roster, "mum"))
    clicks(driver, "grown-ups put-back")
    assert {"Mum was deleted", "Games: 5 · Presents: 1"} <= set(labels(driver))


def test_a_new_group_plays_at_the_pace_of_its_slowest(driver):
    start_afresh(driver, Profile(SAM), Profile(MUM))
    driver.app.context.change(pace="slow")
    clicks(driver, "player-mum family player-sam")
    assert driver.app.context.settings.pace == "slow"
