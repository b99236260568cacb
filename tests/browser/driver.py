"""Drives the page as a player does. A canvas has no labels, so results are read from the save
and from the screen."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import ConsoleMessage, Page, expect

Point = tuple[float, float]
Save = dict[str, Any]

# Only so that a broken build fails rather than hangs.
PATIENCE_MS = 120_000
LOOKS = 150


class Game:
    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        self.address = address
        self.errors: list[str] = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _hear(self, message: ConsoleMessage) -> None:
        # Chromium only warns of a request that needed a click.
        if message.type == "error" or "user gesture" in message.text:
            self.errors.append(message.text)

    def open(self, query: str = "") -> None:
        self.page.goto(self.address + query)
        self.page.wait_for_selector("#cover[hidden], #retry:visible", state="attached")
        expect(self.page.locator("#cover")).to_be_hidden()

    def frames(self, count: int = 3) -> None:
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def until(self, what: str, holds: Callable[[], object]) -> None:
        for _ in range(LOOKS):
            if holds():
                return
            self.page.wait_for_timeout(100)
        self.shoot("failure")
        raise AssertionError(f"never saw {what}; the save is {self.save()}")

    def save(self) -> Save:
        save: Save = json.loads(
            self.page.evaluate("localStorage['hanoi-save'] ?? '{}'")
        )
        return save

    def saved(self, holds: Callable[[Save], object]) -> Save:
        """Waits for a save of which something holds."""
        self.until("the expected save", lambda: (save := self.save()) and holds(save))
        return self.save()

    def click(self, at: Point) -> None:
        self.page.mouse.move(*at)
        self.frames()
        self.page.mouse.click(*at)
        self.frames()

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def swipe(self, start: Point, end: Point, frames: int = 0) -> None:
        # Playwright's own touch screen can only tap.
        send = self.page.context.new_cdp_session(self.page).send
        for kind, (x, y) in [("touchStart", start), ("touchMove", end)]:
            send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": [{"x": x, "y": y}]},
            )
            self.frames(frames)
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def look(self, x: int, y: int, width: int, height: int) -> bytes:
        return self.page.screenshot(
            clip={"x": x, "y": y, "width": width, "height": height}
        )

    def shoot(self, name: str) -> None:
        if folder := os.environ.get("HANOI_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")
