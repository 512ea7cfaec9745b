"""The end of a game."""

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, match_of, sit
from tests.support.sight import SEAT_COLOURS, Sight
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.scenes.play.result import Result
from war.table.keys import FLIP_KEYS

SMALL = (480, 300)


def finish(driver, seconds=3):
    match_of(driver).skip_to_end()
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.wait(seconds)
    return Sight(driver)


def head(sight, animal):
    return sight.drawings(f"animals/{animal}/head")[0].rect


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(
    ("piles", "crowned", "headline"),
    [
        (("AS KS.", "2S 3S."), ["fox"], "Fox wins!"),
        (("2S 3S.", "AS KS."), ["bear"], "Bear wins!"),
        (("AS 3S.", "2S KS."), ["fox", "bear"], "A draw: you both win!"),
    ],
)
def test_the_crown_goes_to_the_winner_and_warm_words_to_the_other(
    launch, piles, crowned, headline, reduced_motion
):
    sit(
        driver := launch(dt=0.1, size=SMALL),
        PRESETS["quick"].rules,
        SOLO,
        *piles,
        reduced_motion=reduced_motion,
    )
    sight = finish(driver)
    crowns = [seen.rect for seen in sight.drawings("brand/crown")]
    assert headline in sight.words
    for seat, animal in enumerate(("fox", "bear")):
        words = sight.words_in(driver.scene.controls[f"pet-{seat}"].rect.inflate(0, 30))
        assert (head(sight, animal).collidelist(crowns) >= 0) == (animal in crowned)
        assert ("Well played!" in words) == (animal not in crowned)
        assert str(4 // len(crowned) if animal in crowned else 0) in words
        assert sight.face_of(animal)[1] == "delighted"
    if len(crowned) == 1:
        other = "fox" if crowned == ["bear"] else "bear"
        assert head(sight, crowned[0]).y < head(sight, other).y - 40


def test_the_cards_are_counted_out_before_the_fanfare(launch, monkeypatch):
    driver = launch(Setup(PRESETS["quick"].rules, SOLO, 5), 0.05, SMALL)
    monkeypatch.setattr(driver.app.context.speaker, "play", (heard := []).append)
    sight = finish(driver, 0.5)
    assert not sight.drawings("brand/crown") and "fanfare" not in heard and "tick" in heard
    assert 0 < max(int(word) for word in sight.words if word.isdigit()) < 26
    driver.wait(3)
    assert heard.count("fanfare") == 1


@pytest.mark.parametrize("size", [SMALL, (300, 480)])
@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(flips=1), SOLO),
        (Rules(flips=1), ("human", "easy", "easy", "easy")),
        (Rules(game="ratscrew", slaps="none", flips=1), SOLO),
    ],
)
@pytest.mark.parametrize("way", ["space", "flip", "pile-0"])
def test_going_on_with_the_same_tap_or_key_never_dismisses_it(launch, size, rules, players, way):
    driver = launch(Setup(rules, players, 4), 0.25, size)
    at = driver.scene.controls["flip" if way == "space" else way].rect.center
    results = []
    while len(results) < 6:
        if way == "space":
            driver.press(pygame.K_SPACE)
        else:
            driver.mouse(pygame.MOUSEBUTTONDOWN, at)
            driver.mouse(pygame.MOUSEBUTTONUP, at)
        driver.wait(2)
        if results or isinstance(driver.scene, Result):
            results.append(driver.scene)
    assert len(set(results)) == 1


@pytest.mark.parametrize("size", [(800, 500), (1920, 1080), (1024, 768), (900, 900), (500, 800)])
@pytest.mark.parametrize("players", [SOLO, ("human", "easy", "easy")])
def test_no_button_lies_where_flip_was(launch, size, players):
    driver = launch(Setup(Rules(flips=1), players, 4), 0.25, (size[0] // 4, size[1] // 4))
    driver.app.window.minimum_size = (0, 0)
    driver.resize((size[0] // 4, size[1] // 4))
    flip = driver.scene.controls["flip"].rect
    finish(driver, 0)
    assert flip.collidelist([driver.scene.controls[key].rect for key in ("again", "home", "story")]) == -1


def test_no_flip_key_starts_a_new_game_and_enter_does(launch):
    sit(driver := launch(dt=0.1, size=SMALL), Rules(flips=1), PAIR, "AS", "2S")
    finish(driver)
    for key in FLIP_KEYS:
        driver.press(key)
    assert isinstance(driver.scene, Result)
    driver.press(pygame.K_RETURN)
    assert (match_of(driver).game.counts(), match_of(driver).game.rules) == ((26, 26), Rules(flips=1))


def test_the_chart_is_one_tap_away_and_each_band_starts_at_its_animal(launch):
    driver = launch(Setup(Rules(flips=20), FOUR, 7), 0.25, (800, 500))
    finish(driver)
    driver.click("story")
    screen, portraits = driver.app.window.get_surface(), Sight(driver).portraits[-4:]
    bands = {
        seen.what: screen.get_at((int(seen.rect.right + 8), int(seen.rect.centery))) for seen in portraits
    }
    assert bands == {
        animal: pygame.Color(SEAT_COLOURS[seat].light)
        for seat, animal in enumerate(("fox", "bear", "rabbit", "panda"))
    }


@pytest.mark.parametrize(
    ("piles", "told"),
    [
        (("2S 3S AS KS QS.", "5H 6H 2H 3H 4H."), True),
        (("2S 3S AS KS 4S.", "5H 6H 2H 3H 9H."), True),
        (("AS KS.", "2S 3S."), False),
    ],
)
def test_only_a_winner_is_said_to_have_come_back(launch, piles, told):
    sit(driver := launch(dt=0.25, size=SMALL), PRESETS["quick"].rules, SOLO, *piles)
    game = match_of(driver).game
    finish(driver)
    driver.click("story")
    words = Sight(driver).words
    assert ("Came back from" in words) == (told and game.outcome.winners == (0,))
    assert ("3 cards" in words) == ("Came back from" in words)


def test_the_same_deal_comes_again_with_the_piles_swapped(launch):
    setup = Setup(PRESETS["quick"].rules, SOLO, 5)
    finish(driver := launch(setup, 0.25, SMALL))
    driver.click("story")
    driver.click("swap")
    assert match_of(driver).game.piles == new_game(setup).piles[::-1]


@pytest.mark.parametrize(("piles", "winner"), [(("AS", "2S"), 0), (("2S", "AS"), 1)])
def test_the_confetti_and_the_tallest_tower_are_in_the_winners_colour(launch, piles, winner):
    sit(driver := launch(dt=0.1, size=SMALL), Rules(flips=1), SOLO, *piles)
    sight = finish(driver)
    scraps = set(sight.colours("pill", driver.scene.area))
    assert SEAT_COLOURS[winner].light in scraps and SEAT_COLOURS[1 - winner].light not in scraps
    packets = [sight.images.labels[cards[0]][1][0] for cards in sight.colours("packet", driver.scene.area)]
    layers = [packets.count(SEAT_COLOURS[seat]) for seat in (0, 1)]
    assert layers[winner] >= layers[1 - winner] > 0
