"""A phone, in Chromium's emulation."""

from driver import Game, Point
from selenium.webdriver import Keys

PEGS: dict[str, Point] = {"1": (65, 170), "2": (195, 170), "3": (325, 170)}


def field(phone: Game, name: str) -> Point:
    """Swipes the panel until the whole field is on the screen."""
    for _ in range(10):
        phone.frames(20)
        for it in phone.run("return fields()"):
            if it["name"] == name and it["bottom"] - it["top"] > 30:
                return round(it["left"] + 10), round(it["top"] + 15)
        phone.touch((6, 620), (6, 580), (6, 540), (6, 540), (6, 540))
    raise AssertionError(f"no swipe brought {name} into view")


def test_a_finger_drags_and_taps(phone: Game) -> None:
    phone.open("?puzzle=h3-1-3")
    assert phone.run("return [hanoi.width, hanoi.height]") == [780, 1328]
    phone.touch(PEGS["1"], PEGS["3"])
    phone.touch(PEGS["1"])
    phone.touch(PEGS["2"])
    phone.has_played("h3-1-3", "13", "12")
    phone.shoot("phone")


def test_one_tap_on_a_field_opens_a_number_pad_and_typing_replaces(phone: Game) -> None:
    phone.open("?puzzle=h5-1-3")
    phone.touch(field(phone, "Disks"))
    box = phone.element("line")
    assert phone.browser.switch_to.active_element == box
    assert box.get_property("inputMode") == "numeric"
    assert box.value_of_css_property("font-size") == "16px" and box.rect["y"] < 100
    phone.shoot("phone-typing")
    phone.press("4" + Keys.ENTER)
    phone.has_played("h4-1-3")
    assert phone.browser.switch_to.active_element == phone.element("hanoi")


def test_a_swipe_or_a_card_keeps_a_field_shut(phone: Game) -> None:
    phone.open("?puzzle=h5-1-3")
    x, y = field(phone, "Disks")
    phone.touch((x, y), (x, y - 20), (x, y - 40))
    assert not phone.element("dialog").is_displayed()
    at = field(phone, "Disks")
    phone.press("?")
    phone.touch(at)
    assert not phone.element("dialog").is_displayed()
    phone.shoot("phone-help")
