"""The game itself, by mouse, keyboard and touch."""

import json

from driver import Game, Point, Save
from playwright.sync_api import expect

# Anywhere in a peg's column will do. The panel is beside the board on a desktop, so the board
# ends short of the right edge; on a phone it is below.
PEGS: dict[str, Point] = {"1": (160, 400), "2": (485, 400), "3": (810, 400)}
PHONE_PEGS: dict[str, Point] = {"1": (65, 200), "2": (195, 200), "3": (325, 200)}
PHONE_AUTOSOLVE: Point = (195, 333)
PHONE_DISKS_FIELD: Point = (220, 653)
PHONE_FIGURES: Point = (195, 570)
PHONE_MODES = (10, 310, 370, 46)
EXPERIMENT_TAB: Point = (170, 410)
GAMES_FIELD: Point = (150, 447)
START: Point = (215, 445)
START_ANYWAY: Point = (70, 520)
SAMPLED_FIGURES = (10, 470, 240, 140)
SOLUTION = ["13", "12", "32", "13", "21", "23", "13"]


def test_a_win_by_dragging_is_a_record_after_a_reload(game: Game) -> None:
    game.open("?puzzle=h3-1-3")
    game.shoot("desktop")
    for move in SOLUTION:
        game.drag(PEGS[move[0]], PEGS[move[1]])
    won = game.saved(lambda save: save["records"])
    assert won["round"]["history"] == SOLUTION
    assert (won["records"]["h3-1-3"]["moves"], won["records"]["h3-1-3"]["perfect"]) == (
        "7",
        True,
    )
    game.shoot("desktop-win")

    # With the storage emptied, the record can only come back from a game that has read it.
    game.open()
    game.page.evaluate("localStorage.clear()")
    game.page.keyboard.press("r")
    assert game.saved(lambda save: save["round"])["records"] == won["records"]


def test_keys_work_without_a_click_and_a_reloaded_link_keeps_the_game(
    game: Game,
) -> None:
    game.open("?puzzle=h4-1-3")
    game.page.keyboard.type("1213")
    game.saved(lambda save: save["round"]["history"] == ["12", "13"])
    game.open("?puzzle=h4-1-3")
    game.saved(
        lambda save: [kept["history"] for kept in save["shelf"]] == [["12", "13"]]
    )
    game.shoot("desktop-set-aside")


def test_a_phone_plays_by_touch_with_the_panel_below(phone: Game) -> None:
    phone.open("?puzzle=h3-1-3")
    assert phone.page.evaluate("[hanoi.width, hanoi.height]") == [780, 1688]
    phone.shoot("phone")
    for move in SOLUTION[:2]:
        phone.swipe(PHONE_PEGS[move[0]], PHONE_PEGS[move[1]])
    for peg in SOLUTION[2]:
        phone.page.touchscreen.tap(*PHONE_PEGS[peg])
    phone.saved(lambda save: save["round"]["history"] == SOLUTION[:3])
    phone.page.touchscreen.tap(*PHONE_AUTOSOLVE)
    phone.saved(lambda save: "solver" in save["round"]["history"][-1])
    phone.shoot("phone-solve")


def test_a_swipe_scrolls_the_panel(phone: Game) -> None:
    phone.open("?puzzle=h4-1-3")
    phone.frames()
    at_rest = phone.look(*PHONE_MODES)
    phone.swipe(PHONE_FIGURES, (195, 400), frames=3)
    phone.until("the panel move", lambda: phone.look(*PHONE_MODES) != at_rest)
    phone.shoot("phone-scrolled")


def test_a_phone_types_with_its_own_keyboard(phone: Game) -> None:
    phone.open("?puzzle=h4-1-3")
    # A real finger stays down for a few frames, in which the field asks for the keyboard.
    # These taps take no time, so it takes two.
    for _ in range(2):
        phone.page.touchscreen.tap(*PHONE_DISKS_FIELD)
        phone.frames()
    expect(phone.page.locator("input")).to_be_focused()
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.insert_text("7")
    phone.frames()
    phone.page.keyboard.press("Enter")
    phone.saved(lambda save: save["round"]["puzzle"] == "h7-1-3")


def test_the_address_chooses_puzzle_mode_and_speed(game: Game) -> None:
    # At the usual speed this would take twenty thousand years.
    game.open("?puzzle=h40-1-3&mode=solve&speed=1e12&seed=7")
    solved = [{"solver": {"position": "3" * 40, "moves": str(2**40 - 1)}}]
    save = game.saved(lambda save: save["round"]["history"] == solved)
    assert (save["round"]["puzzle"], save["settings"]["speed"]) == ("h40-1-3", 1.5)


def test_the_seed_in_the_address_decides_the_random_game(game: Game) -> None:
    # With one game only, the save ends on that game's length.
    settings = {"game_after_game": False}
    save = {"format": 1, "settings": settings, "records": {}, "shelf": []}
    game.page.add_init_script(f"localStorage['hanoi-save'] = '{json.dumps(save)}'")

    def is_over(save: Save) -> bool:
        return any(
            run["random"]["position"] == "3333" for run in save["round"]["history"]
        )

    def length(seed: int) -> str:
        game.open(f"?puzzle=h4-1-3&mode=random&speed=1e6&seed={seed}")
        ended = game.saved(lambda save: "round" in save and is_over(save))
        return str(ended["round"]["history"][-1]["random"]["moves"])

    assert length(7) == length(7) != length(8)


def test_the_game_answers_during_a_long_experiment(game: Game) -> None:
    game.open("?puzzle=h3-1-3&mode=random&speed=0.25")
    game.page.keyboard.press("Space")
    game.click(EXPERIMENT_TAB)
    game.click(GAMES_FIELD)
    game.page.keyboard.type("1e11\n")
    game.frames()
    game.click(START)
    game.click(START_ANYWAY)

    def see_it_advance() -> None:
        seen: set[bytes] = set()

        def has_changed_often() -> bool:
            seen.add(game.look(*SAMPLED_FIGURES))
            return len(seen) > 4

        game.until("the figures change", has_changed_often)

    see_it_advance()
    game.page.keyboard.press("]")
    game.saved(lambda save: save["settings"]["speed"] > 0.25)
    see_it_advance()
    game.shoot("desktop-experiment")


def test_the_good_parts_of_a_bad_address_are_used(game: Game) -> None:
    game.open("?puzzle=h2-1-2&mode=fly&speed=0&seed=-1")
    assert game.saved(lambda save: save["round"])["round"]["puzzle"] == "h2-1-2"
    game.shoot("desktop-bad-address")


def test_a_pasted_id_wakes_the_game(game: Game) -> None:
    game.page.context.grant_permissions(["clipboard-write"])
    game.open()
    game.page.evaluate("navigator.clipboard.writeText('h6-1-2')")
    game.page.keyboard.press("ControlOrMeta+v")
    game.saved(lambda save: save["round"]["puzzle"] == "h6-1-2")


def test_full_screen_follows_the_browser_and_is_not_restored(game: Game) -> None:
    game.open()
    game.page.keyboard.press("F11")
    game.page.wait_for_function("document.fullscreenElement")
    game.saved(lambda save: save["settings"]["full_screen"])
    game.open()
    game.saved(lambda save: not save["settings"]["full_screen"])


def test_a_damaged_save_is_kept_and_the_game_starts(game: Game) -> None:
    game.page.add_init_script("localStorage['hanoi-save'] = '{\"format\": 1, '")
    game.open()
    game.saved(lambda save: save.get("round"))
    assert game.page.evaluate("localStorage['hanoi-save-damaged-1']") == '{"format": 1, '
