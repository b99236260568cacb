"""Drives the page as a player does. A canvas has no labels, so results are read from the save
and from what a screen reader is told."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from server import Host

Point = tuple[int, int]
Save = dict[str, Any]

# Only so that a broken build fails rather than hangs.
PATIENCE_SECONDS = 90
MOST_CONTROLS = 60


class Game:
    def __init__(self, browser: WebDriver, host: Host) -> None:
        self.browser = browser
        self.host = host
        browser.set_script_timeout(PATIENCE_SECONDS)

    def run(self, script: str) -> Any:
        """The body of a function. A promise that it returns is awaited."""
        return self.browser.execute_script(script)

    def element(self, name: str) -> WebElement:
        return self.browser.find_element(By.ID, name)

    def resize(self, width: int, height: int) -> None:
        """Of the page, without the window's frame."""
        outer = self.browser.get_window_size()
        inner = self.run("return [innerWidth, innerHeight]")
        self.browser.set_window_size(
            width + outer["width"] - inner[0], height + outer["height"] - inner[1]
        )

    def open(self, query: str = "") -> None:
        self.browser.get("about:blank")
        self.browser.get(self.host.address + query)
        self.wait_for_board()

    def reload(self) -> None:
        self.browser.refresh()
        self.wait_for_board()

    def wait_for_board(self) -> None:
        self.wait_for("cover.hidden || !document.getElementById('retry').hidden")
        assert not self.element("cover").is_displayed(), self.element("status").text
        self.frames()

    def frames(self, count: int = 3) -> None:
        for _ in range(count):
            self.run("return new Promise(requestAnimationFrame)")

    def until(self, what: str, holds: Callable[[], object]) -> None:
        end = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            if time.monotonic() > end:
                self.shoot("failure")
                raise AssertionError(f"never saw {what}: {self.spoken()} {self.save()}")
            time.sleep(0.1)

    def wait_for(self, expression: str) -> None:
        self.until(expression, lambda: self.run(f"return {expression}"))

    def save(self) -> Save:
        save: Save = json.loads(self.run("return localStorage['hanoi-save'] ?? '{}'"))
        return save

    def saved(self, holds: Callable[[Save], object]) -> Save:
        """Waits for a save of which something holds."""
        self.until(
            "the expected save",
            lambda: "round" in (save := self.save()) and holds(save),
        )
        return self.save()

    def has_played(self, puzzle: str, *moves: str) -> Save:
        return self.saved(
            lambda save: (
                (save["round"]["puzzle"], *save["round"]["history"]) == (puzzle, *moves)
            )
        )

    def spoken(self) -> list[str]:
        lines: list[str] = self.run(
            "return [...document.querySelectorAll('[aria-live] p')].map(p => p.textContent)"
        )
        return lines

    def hears(self, words: str) -> None:
        self.until(words, lambda: any(words in line for line in self.spoken()))

    def press(self, keys: str, holding: str | None = None) -> None:
        chain = ActionChains(self.browser)
        if holding:
            chain.key_down(holding).send_keys(keys).key_up(holding).perform()
        else:
            chain.send_keys(keys).perform()
        self.frames()

    def go_to(self, control: str) -> None:
        """By Tab, as someone with a screen reader would."""
        for _ in range(MOST_CONTROLS):
            if any(line.startswith(f"{control},") for line in self.spoken()):
                return
            self.press(Keys.TAB)
        raise AssertionError(f"Tab never came to {control}")

    def use(self, control: str) -> None:
        self.go_to(control)
        self.press(Keys.ENTER)

    def drag(self, start: Point, end: Point) -> None:
        chain = ActionChains(self.browser, duration=0)
        width, height = self.run("return [innerWidth, innerHeight]")
        # Offsets are from the canvas's middle.
        x, y = start[0] - width // 2, start[1] - height // 2
        chain.move_to_element_with_offset(self.element("hanoi"), x, y).click_and_hold()
        chain.move_by_offset(end[0] - start[0], end[1] - start[1]).release().perform()

    def touch(self, *path: Point) -> None:
        """A tap, or with more points a swipe."""
        for step, (x, y) in enumerate(path):
            kind = "touchMove" if step else "touchStart"
            self.browser.execute_cdp_cmd(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": [{"x": x, "y": y}]},
            )
            self.frames(2 if len(path) > 1 else 0)
        self.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )
        self.frames()

    def shoot(self, name: str) -> None:
        if folder := os.environ.get("HANOI_SHOTS"):
            self.browser.save_screenshot(Path(folder) / f"{name}.png")
