"""What a child sees at the table: whose card wins, who is glad, and where the cards go."""

from math import dist

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, match_of, play_to, shown, sit
from tests.support.sight import SEAT_COLOURS, Seen, Sight
from war.engine.cards import read_pile
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.table.card_art import Back
from war.ui.theme import GOLD, PALE_GOLD

SMALL = (480, 300)
ANIMALS = "fox", "bear"


def card(name):
    return read_pile(name)[0]


def places(driver):
    return driver.scene.renderer.layout.places


def colour_at(driver, at):
    scale = driver.app.canvas.scale
    return driver.app.window.get_surface().get_at((int(at[0] * scale), int(at[1] * scale)))


def after_flips(driver, flips, seconds=0):
    play_to(driver, "rest", when=lambda match: match.game.flips == flips)
    driver.wait(seconds)
    return Sight(driver)


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(("piles", "winner"), [(("9S", "4H"), 0), (("4S", "9H"), 1)])
def test_the_higher_card_alone_glows_and_is_crowned_and_both_stay(launch, piles, winner, reduced_motion):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *piles, reduced_motion=reduced_motion)
    sight = after_flips(driver, 1, seconds=10)
    best, beaten = sight.faces[card(piles[winner])], sight.faces[card(piles[1 - winner])]
    (glow,), (crown,) = sight.glows, sight.drawings("brand/crown")
    assert dist(glow.center, best.center) < 2
    assert crown.rect.colliderect(best) and not crown.rect.colliderect(beaten)
    assert min(best.h, beaten.h) > 0.3 * driver.app.canvas.area.h
    assert abs(best.centery - beaten.centery) < 2
    assert all(
        place.mat.collidepoint(sight.faces[card(top)].center)
        for place, top in zip(places(driver), piles, strict=True)
    )
    assert min(colour_at(driver, (beaten.centerx, beaten.centery))[:3]) > 240  # the middle of a 4 is bare


@pytest.mark.parametrize("winner", [0, 1])
def test_the_winner_is_glad_the_other_shrugs_and_both_look_at_the_winning_card(launch, winner):
    piles = ("9S", "4H") if winner == 0 else ("4S", "9H")
    sit(driver := launch(size=(800, 500)), Rules(), SOLO, *piles)
    play_to(driver, "rest")
    before = Sight(driver)
    play_to(driver, "show")
    sight = Sight(driver)
    assert sight.face_of(ANIMALS[winner]) == ("delighted", "delighted")
    assert sight.face_of(ANIMALS[1 - winner])[1] == "shrug"
    driver.wait(1.2)

    def gaze(sight, animal):
        (eyes,), (head,) = (sight.drawings(f"animals/{animal}/{part}") for part in ("eyes", "head"))
        return eyes.rect.centerx - head.rect.centerx

    sight = Sight(driver)
    assert gaze(sight, "fox") > gaze(before, "fox") + 1
    assert gaze(sight, "bear") < gaze(before, "bear") - 1


def test_a_winner_is_glad_in_a_new_way_each_time(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 9H 9D", "4H 4S 4D")
    moods = set()
    for flips in 1, 2, 3:
        after_flips(driver, flips)
        moods.add(shown(driver).seats[0].mood)
    assert len(moods) == 3


def test_the_bar_moves_at_the_verdict_and_not_before(launch):
    sit(driver := launch(size=(800, 500)), Rules(), SOLO, "KS 2S 3S 4S.", "5H 6H 7H 8H.")
    bar = driver.scene.renderer.layout.frame.bar

    def bands():
        return [colour_at(driver, (bar.x + 5, bar.y + bar.h * eighth / 8 + 20)) for eighth in (2, 3, 4, 5)]

    blue, red, stake = (
        pygame.Color(colour) for colour in (SEAT_COLOURS[1].main, SEAT_COLOURS[0].main, PALE_GOLD)
    )
    play_to(driver, "turn", 0.9)
    assert bands() == [blue, blue, red, red]
    sight = after_flips(driver, 1)
    won = pygame.Color(SEAT_COLOURS[0].light)
    assert bands() == [blue, won, won, red]
    assert sight.words_in(bar) == ["3", "3"]  # as on the piles, until the pot is picked up
    assert [seen.what for seen in sight.portraits if bar.contains(seen.rect)] == ["bear", "fox"]
    sit(driver, Rules(), SOLO, "KS 2S 3S 4S.", "KH 6H 7H 8H.")
    play_to(driver, "war")
    assert bands() == [blue, stake, stake, red]


@pytest.mark.parametrize("won", ["under", "aside"])
@pytest.mark.parametrize(("piles", "winner"), [(("9S", "4H"), 0), (("4S", "9H"), 1)])
def test_the_next_tap_sweeps_the_cards_face_down_to_the_winner_and_flips_again(launch, piles, winner, won):
    sit(driver := launch(size=SMALL), Rules(won=won), SOLO, *piles)
    after_flips(driver, 1)
    driver.press(pygame.K_SPACE)
    cards, home = driver.scene.renderer.cards, places(driver)[winner].home
    assert {sprite.card for sprite in cards.leaving} == set(map(card, piles))
    for sprite in cards.leaving:
        assert (home.heap or home.pile).collidepoint(sprite.pose.goal[:2])
        assert (sprite.pose.goal.turn, sprite.seat) == (0, winner)
    assert (match_of(driver).game.flips, len(cards.lying)) == (2, 2)
    driver.wait(0.5)
    assert not [words for words in Sight(driver).words if words.startswith("+")]


def test_the_table_is_never_bare_while_it_waits_even_after_continue(launch):
    driver = launch(Setup(Rules(), SOLO, 3), size=SMALL)
    faces = after_flips(driver, 2).faces
    driver = launch(size=SMALL)
    driver.click("play")
    driver.wait(1.5)
    sight = Sight(driver)
    assert sight.faces.keys() == faces.keys() and len(faces) == 2
    assert len(sight.glows) == 1


def test_each_pile_wears_its_own_colour_animal_count_and_key(launch):
    sit(driver := launch(size=SMALL), Rules(), FOUR, "2S.", "3S 3H.", "4S 4H 4D.", "5S 5H 5D 5C.")
    sight = after_flips(driver, 0)
    words = [["Last card!", "Space"], ["2", "F"], ["3"], ["4"]]
    for seat, (place, animal) in enumerate(
        zip(places(driver), ("fox", "bear", "rabbit", "panda"), strict=True)
    ):
        assert [top.what for top in sight.pile_tops if place.mat.contains(top.rect)] == [
            Back("stars", SEAT_COLOURS[seat], animal, ("", "", "easy", "hard")[seat])
        ]
        assert sight.words_in(place.home.pile) == words[seat]
        assert sight.words_in(place.home.animal) == [animal.title()]
        assert place.home.animal.collidepoint(sight.drawings(f"animals/{animal}/head")[0].rect.center)


def test_a_card_lifts_turns_in_perspective_overshoots_and_lands_askew(launch):
    sit(driver := launch(dt=1 / 60, size=SMALL), Rules(), SOLO, "9S", "4H")
    play_to(driver, "rest")
    driver.press(pygame.K_SPACE)
    sprite, poses = driver.scene.renderer.cards.lying[card("9S")], []
    while not match_of(driver).resting:
        poses.append(sprite.pose.value)
        driver.frame()
    first, last = poses[0], poses[-1]
    assert poses[3].lift > 0.2 and (poses[3].x, poses[3].y) == (first.x, first.y)
    assert min(pose.y for pose in poses) < last.y - 2
    assert [pose.turn for pose in poses] == sorted(pose.turn for pose in poses)
    assert any(0.3 < pose.turn < 0.7 and pose.lift > 0.5 for pose in poses)
    assert (last.turn, last.lift) == (1, 0) and 1 <= abs(last.angle) <= 3


def test_a_war_is_staged_and_its_hidden_cards_are_shown_only_when_won(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 2S KS", "9H 3H 5H")
    play_to(driver, "tie")
    sight = Sight(driver)
    assert (len(sight.glows), sight.drawings("brand/crown")) == (2, [])
    assert sight.drawings("icons/equals")
    play_to(driver, "throw", 0.8)
    layout = driver.scene.renderer.layout
    red, blue = (seen.rect for seen in Sight(driver).drawings("brand/pillow"))
    assert 0 < layout.middle.centerx - red.centerx < 140 > blue.centerx - layout.middle.centerx > 0
    play_to(driver, "war", 0.3)
    assert len(Sight(driver).drawings("brand/feather")) > 8
    play_to(driver, "rest")
    driver.wait(1)
    assert [Sight(driver).face_of(animal)[1] for animal in ANIMALS] == ["determined"] * 2
    play_to(driver, "decide")
    assert Sight(driver).faces.keys() == set(read_pile("9S KS 9H 5H"))
    assert after_flips(driver, 2).faces.keys() == set(read_pile("9S 2S KS 9H 3H 5H"))


def test_the_first_card_waits_face_down_and_both_turn_together(launch):
    sit(driver := launch(size=SMALL), Rules(), PAIR, "9S 5S", "4H 6H")
    after_flips(driver, 1)
    for _ in range(3):
        driver.press(pygame.K_SPACE)
    driver.wait(2)
    sight = Sight(driver)
    (waiting,) = (seen for seen in sight.cards if isinstance(seen.what, Back))
    assert len(sight.faces) == 2 and waiting.rect.scale_by(0.7).collidelist([*sight.faces.values()]) == -1
    assert (waiting.what, match_of(driver).game.flips) == (Back("stars", SEAT_COLOURS[0], "fox"), 1)
    assert places(driver)[0].stake.collidepoint(waiting.rect.center)
    driver.press(pygame.K_f)
    play_to(driver, "turn", 0.4)
    one, other = (sprite.pose.value.turn for sprite in driver.scene.renderer.cards.lying.values())
    assert 0 < one == other < 1


def test_a_waiting_card_goes_back_to_its_own_pile_when_the_time_is_up(launch):
    sit(driver := launch(size=SMALL), Rules(minutes=1), PAIR, "4S", "9H")
    after_flips(driver, 1)
    driver.press(pygame.K_SPACE)
    driver.wait(1)
    match_of(driver).clock = 60
    driver.frame()
    (sprite,) = (sprite for sprite in driver.scene.renderer.cards.leaving if sprite.seat == 0)
    assert places(driver)[0].home.pile.collidepoint(sprite.pose.goal[:2])
    assert [seat.pile for seat in shown(driver).seats] == [25, 27]


def test_a_hand_points_at_the_pile_of_whoever_is_awaited(launch):
    sit(driver := launch(dt=0.1, size=SMALL), Rules(), PAIR)
    assert len(after_flips(driver, 0, 1).drawings("brand/pointer")) == 2
    after_flips(driver, 1)
    driver.press(pygame.K_f)
    driver.wait(5)
    assert not Sight(driver).drawings("brand/pointer")
    driver.wait(4)
    (hand,) = Sight(driver).drawings("brand/pointer")
    assert hand.rect.colliderect(places(driver)[0].home.pile)


@pytest.mark.parametrize("rules", [Rules(flips=4), PRESETS["quick"].rules], ids=["flips", "piles"])
def test_a_limit_is_a_path_that_the_child_walks_to_a_flag(launch, rules):
    sit(driver := launch(size=SMALL), rules, SOLO, "9S 9H 9D 9C.", "2S 2H 2D 2C 3S.")
    path, gaps = driver.scene.renderer.layout.frame.path, []
    for flips in range(4):
        sight = after_flips(driver, flips)
        (walker,) = (seen for seen in sight.portraits if path.collidepoint(seen.rect.center))
        assert walker.what == "fox"
        gaps.append(sight.drawings("brand/flag")[0].rect.x - walker.rect.centerx)
    assert [round(4 * gap / gaps[0]) for gap in gaps] == [4, 3, 2, 1]


def test_a_game_with_no_limit_has_no_path(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO)
    assert not after_flips(driver, 1).drawings("brand/flag")


def test_a_run_wears_a_star_for_each_win_and_a_new_leader_a_rosette(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 2S 2H 2D 2C", "4H 9H 9D 9C 8S")
    bear = places(driver)[1].mat

    def worn(flips, badge):
        return sum(
            bear.collidepoint(seen.rect.center) for seen in after_flips(driver, flips, 1).drawings(badge)
        )

    assert [worn(2, "brand/rosette"), worn(3, "brand/rosette")] == [0, 1]
    assert [worn(4, "brand/star"), worn(5, "brand/star")] == [3, 4]


def test_a_seat_that_is_out_says_so_and_cheers_but_not_before_the_verdict(launch):
    sit(driver := launch(size=SMALL), Rules(), FOUR, "5S", "2S.", "KS", "9S")
    play_to(driver, "turn")
    assert shown(driver).seats[1].status == "Last card!"
    sight = after_flips(driver, 2, 3)
    assert sight.words_in(places(driver)[1].home.pile) == ["Out of cards"]
    assert sight.face_of("bear") == ("delighted", "delighted")


def test_a_head_start_is_shown_face_up_and_goes_to_its_seat(launch):
    driver = launch(Setup(Rules(won="aside"), SOLO, 5, head_start=1), size=SMALL)
    play_to(driver, "head-start")
    faces = Sight(driver).faces.keys()
    assert (
        len(faces) == 3
        and faces < set(read_pile("AS AH AD AC"))
        and faces < set(match_of(driver).game.piles[1])
    )
    play_to(driver, "deal", 0)
    going = [sprite for sprite in driver.scene.renderer.cards.leaving if sprite.card is not None]
    assert [places(driver)[1].home.pile.collidepoint(sprite.pose.goal[:2]) for sprite in going] == [True] * 3


def test_in_fast_forward_the_towers_tell_the_story_and_no_face_shows(launch):
    driver = launch(Setup(Rules(), SOLO, 155), size=SMALL)
    driver.click("fast")
    driver.until(lambda: shown(driver).beat.rushing and abs(shown(driver).seats[0].share - 26) > 8)
    driver.wait(0.3)
    sight = Sight(driver)
    counts = []
    for place in places(driver):
        digits = [seen for seen in sight.lettering if place.tower.inflate(0, 40).contains(seen.rect)]
        counts.append(Seen("".join(digit.what for digit in digits), digits[0].rect))
    assert not sight.faces
    assert sum(int(seen.what) for seen in counts) in (51, 52, 53)
    more, fewer = sorted(counts, key=lambda seen: -int(seen.what))
    assert more.rect.y < fewer.rect.y - 10


def test_reduced_motion_moves_no_card_and_throws_nothing(launch):
    driver = launch(size=SMALL)
    sit(driver, Rules(face_down=3), SOLO, "9S 2S 3S 4S AS", "9H 2H 3H 4H KH", reduced_motion=True)
    cards, heads = driver.scene.renderer.cards, set()
    for frame in range(220):
        driver.press(pygame.K_SPACE)
        assert not cards.leaving and not any(sprite.pose.moving for sprite in cards.lying.values())
        if frame % 8 == 0:
            sight = Sight(driver)
            assert not sight.drawings(("brand/pillow", "brand/feather"))
            heads.add(
                (driver.scene.renderer.seats[0].puppet.act, sight.drawings("animals/fox/head")[0].rect.center)
            )
    assert match_of(driver).game.battles
    assert len(heads) == len({act for act, _ in heads})  # one still pose for each


def test_in_ratscrew_the_newest_card_is_on_the_right_and_a_slap_lights_its_pattern(launch):
    sit(driver := launch(size=SMALL), Rules(game="ratscrew"), PAIR, "2C 7S 7H", "5H 3D")
    play_to(driver, "rest", when=lambda match: match.game.pattern)
    faces = Sight(driver).faces
    assert sorted(faces, key=lambda each: faces[each].x) == read_pile("5H 7S 3D 7H")
    driver.press(pygame.K_g)
    driver.wait(0.6)
    sight = Sight(driver)
    assert [
        each
        for each, rect in sight.faces.items()
        if any(dist(rect.center, glow.center) < 2 for glow in sight.glows)
    ] == read_pile("7S 7H")
    assert sight.face_of("bear")[1] == "delighted" and sight.face_of("fox")[1] == "surprised"
    play_to(driver, "sweep", 0)
    leaving = driver.scene.renderer.cards.leaving
    assert leaving and all(
        places(driver)[1].home.pile.collidepoint(sprite.pose.goal[:2]) for sprite in leaving
    )


@pytest.mark.parametrize("seat", [0, 1])
def test_in_ratscrew_the_turn_the_chances_and_the_paw_are_that_seats_own(launch, seat):
    piles = ("KS 5S", "2H 4H") if seat else ("3S 2S 4S", "KH")
    sit(driver := launch(size=(800, 500)), Rules(game="ratscrew"), PAIR, *piles)
    play_to(driver, "rest", when=lambda match: match.game.chances == 2)
    sight, layout = Sight(driver), driver.scene.renderer.layout
    assert [seen.what for seen in sight.portraits if layout.band.contains(seen.rect)] == [ANIMALS[seat]]
    assert sum(layout.band.contains(seen.rect) for seen in sight.drawings("icons/star")) == 2
    assert sight.colours("ring", layout.places[seat].home.pile.inflate(20, 20)) == [GOLD]
    driver.press((pygame.K_n, pygame.K_g)[seat])
    driver.wait(0.5)
    sight = Sight(driver)
    assert sight.dyes("brand/paw", layout.middle.inflate(40, 40)) == [SEAT_COLOURS[seat].dye]
    assert sight.drawings("icons/close") and sight.face_of(ANIMALS[seat])[1] == "shrug"
    assert [seen.what for seen in sight.cards if isinstance(seen.what, Back)] == [
        Back("stars", SEAT_COLOURS[seat], ANIMALS[seat])
    ]


def test_a_heap_counts_the_cards_set_aside(launch):
    sit(driver := launch(size=SMALL), PRESETS["quick"].rules, SOLO, "9S 9H 2D 9C", "4H 4S 7D 2C")
    sight = after_flips(driver, 4, seconds=1)
    assert [sight.words_in(place.home.heap) for place in places(driver)] == [["4"], ["2"]]
    assert [sight.words_in(place.home.pile)[0] for place in places(driver)] == ["22", "22"]


def test_all_that_is_a_seats_own_is_in_its_colour(launch):
    sit(
        driver := launch(size=(800, 500)),
        Rules(),
        FOUR,
        "9S 2S 3S",
        "9H 2H 4S",
        "5D 2D KS",
        "6C 2C 5S",
        ladder=True,
    )
    layout = driver.scene.renderer.layout
    play_to(driver, "throw", 0.4)
    sight = Sight(driver)
    for seat, (place, colours) in enumerate(zip(layout.places, SEAT_COLOURS, strict=True)):
        around_it = place.home.animal.inflate(60, 90)
        for part in "animals/cushion", f"animals/{('fox', 'bear', 'robot', 'robot')[seat]}/body":
            assert sight.dyes(part, around_it) == [colours.dye]
        assert sight.dyes("brand/pillow", around_it) == ([colours.dye] if seat < 2 else [])
        assert colours.dark in sight.colours("box", place.home.pile)
        assert colours.dark in sight.colours("box", place.home.animal.inflate(10, 10))
    sit(driver, Rules(), SOLO, "4S", "QH", ladder=True)
    layout = driver.scene.renderer.layout
    sight = after_flips(driver, 1)
    blue_then_red = [SEAT_COLOURS[1].main, SEAT_COLOURS[0].main]
    assert sight.colours("box", layout.band) == blue_then_red
    assert [
        colour for colour in sight.colours("box", layout.ladder) if colour in blue_then_red
    ] == blue_then_red


def test_a_last_card_that_wins_is_cheered_and_not_called_out(launch):
    sit(driver := launch(size=SMALL), PRESETS["quick"].rules, ("human", "easy", "easy"), "KS.", "2S", "5S")
    play_to(driver, "show")
    assert (shown(driver).seats[0].status, shown(driver).seats[0].mood) == ("", "delighted")


def test_a_moment_is_announced_beside_its_winners_face(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 5S", "4H 6H")
    after_flips(driver, 1)
    while shown(driver).winner != 1:
        driver.press(pygame.K_SPACE)
    driver.wait(0.1)
    sight, band = Sight(driver), driver.scene.renderer.layout.band
    assert [seen.what for seen in sight.portraits if band.collidepoint(seen.rect.center)] == ["bear"]
