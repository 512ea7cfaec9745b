"""Reading, focusing and pressing the screens as a screen reader does."""

import pygame
from accesskit import Role, Toggled

from tests.support.playing import MUM, SAM, SOLO, play_to, sit, start_afresh
from war.engine.rules import Rules
from war.presents import PRESENTS
from war.scenes.players.present_names import present_name
from war.storage.family.profile import Profile


def test_the_menu_has_a_name_a_focus_and_choices_that_show_which_is_chosen(reader):
    assert (reader.screen.label, reader.focused) == ("Home", "Play")
    start_afresh(reader.driver, Profile(SAM), Profile(MUM))
    reader.driver.frame()
    assert (reader["Mum"].role, reader["Mum"].toggled) == (Role.RADIO_BUTTON, Toggled.FALSE)
    assert reader.id_of("Mum") in reader["Who is playing?"].children
    reader.press("Mum")
    assert reader.driver.app.context.settings.people == (MUM,)
    assert (reader["Mum"].toggled, reader["Sam"].toggled) == (Toggled.TRUE, Toggled.FALSE)
    assert (reader.focused, reader["Play"].description) == ("Play", "Mum")


def test_the_keyboard_and_the_reader_share_one_focus(reader):
    reader.driver.press(pygame.K_TAB)
    assert reader.focused != "Play"  # a first press that only showed the focus would seem to do nothing
    reader.ask(reader.id_of("How to play"), press=False)
    reader.driver.frame()
    assert (reader.screen.label, reader.focused) == ("Home", "How to play")
    reader.driver.press(pygame.K_TAB, modifiers=pygame.KMOD_SHIFT)
    assert reader.focused == "Play"


def test_a_control_is_where_it_is_drawn(reader):
    reader.driver.resize((1600, 1000))
    bounds = reader["Play"].bounds
    scale = reader.nodes[0].transform.coeffs[0]
    middle = round((bounds.x0 + bounds.x1) / 2 * scale), round((bounds.y0 + bounds.y1) / 2 * scale)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        reader.driver.post(kind, pos=middle, button=pygame.BUTTON_LEFT, touch=False)
    reader.driver.frame()
    assert reader.screen.label == "Table"


def test_the_focus_stays_on_one_node_through_a_war_and_a_resize(reader):
    sit(reader.driver, Rules(), SOLO, "9S 2S KS", "9H 3H 4H")
    flip = reader.id_of("Flip")
    play_to(reader.driver, "loot", when=lambda match: reader.focus == flip)
    reader.driver.resize((500, 400))
    assert reader.focus == reader.id_of("Flip") == flip


def test_a_press_that_was_meant_for_the_screen_before_does_nothing(reader):
    reader.press("Grown-ups", "Settings")
    back = reader.id_of("Back")
    reader.ask(back, press=True)
    reader.ask(back, press=True)
    reader.driver.frame()
    reader.ask(back, press=True)
    reader.driver.frame()
    assert reader.screen.label == "Grown-ups"


def test_what_must_be_held_takes_two_presses_close_together(reader):
    start_afresh(reader.driver, Profile(SAM), Profile(MUM))
    reader.driver.frame()
    reader.press("Grown-ups", "Players", "Mum", "Animal, colour and name")
    reader.heard()
    for _ in range(2):
        reader.heard(11)
        reader.press("Hold to delete")
        assert reader.heard() == ["Press it again if you are sure."]
        assert "mum" in reader.driver.app.context.store.roster
    reader.press("Hold to delete")
    assert "mum" not in reader.driver.app.context.store.roster


def test_a_name_is_read_back_as_it_is_spelt(reader):
    start_afresh(reader.driver, Profile(SAM))
    reader.driver.frame()
    reader.press("Grown-ups", "Players", "Sam", "Animal, colour and name", "Name: Sam")
    assert reader.heard()[-1] == "Sam."
    reader.press("Rub out", "L")
    reader.driver.type("é")
    assert reader.heard() == ["Sa.", "Sal.", "Salé."]
    assert [node.value for node in reader.nodes.values() if node.role == Role.TEXT_INPUT] == ["Salé"]


def test_each_page_of_how_to_play_is_read_out(reader):
    reader.press("How to play", "Next page")
    first, second = reader.heard()
    assert "Page 1 of" in first and "Page 2 of" in second
    assert first.split("Page")[0] not in second
    reader.press("Next page")
    assert (
        "two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace." in reader.heard()[0]
    )


def test_every_present_has_a_name_of_its_own():
    assert len(set(map(present_name, PRESENTS))) == len(PRESENTS)
