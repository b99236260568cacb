"""What the real window costs, on a virtual display. Linux only."""

import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from measure import hanoi_from_arguments, print_table

SETTLE_SECONDS = 5
WATCH_SECONDS = 10


@contextmanager
def virtual_display() -> Iterator[str]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x720x24",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            assert server.stdout is not None
            yield ":" + server.stdout.readline().decode().strip()
        finally:
            server.terminate()


@contextmanager
def game(hanoi: Path, display: str, options: str) -> Iterator[subprocess.Popen[str]]:
    with tempfile.TemporaryDirectory() as home:
        own = {
            "DISPLAY": display,
            "HANOI_HOME": home,
            "RUST_LOG": "hanoi=debug",
            "NO_COLOR": "1",
        }
        environment = (
            os.environ | own | {"WAYLAND_DISPLAY": "", "XDG_RUNTIME_DIR": home}
        )
        command = [str(hanoi), *options.split()]
        with subprocess.Popen(
            command, env=environment, stderr=subprocess.PIPE, text=True
        ) as it:
            try:
                yield it
            finally:
                it.terminate()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def watch(hanoi: Path, display: str, options: str, keys: str = "") -> dict[str, float]:
    """The share of a core, and the median of each figure that the game logs."""
    with game(hanoi, display, options) as process:
        if keys:
            time.sleep(SETTLE_SECONDS)
            press = [
                "xdotool",
                "search",
                "--name",
                "Hanoi",
                "windowfocus",
                "key",
                *keys.split(),
            ]
            subprocess.run(press, env=os.environ | {"DISPLAY": display}, check=True)
        time.sleep(SETTLE_SECONDS)
        before = cpu_seconds(process.pid)
        time.sleep(WATCH_SECONDS)
        figures = {"core": (cpu_seconds(process.pid) - before) / WATCH_SECONDS}
        process.terminate()
        log = process.communicate()[1]
    for name in ["frames_a_second", "logic_ms", "random_moves_a_second"]:
        # The first report includes the start.
        values = [float(value) for value in re.findall(rf"{name}=([\d.e+-]+)", log)][1:]
        figures[name] = statistics.median(values) if values and not keys else 0
    return figures


def main() -> None:
    hanoi, rows = hanoi_from_arguments(), []
    with virtual_display() as display:
        for name, options, keys in [
            ("still, before the first move", "-n 64", "Escape"),
            ("still, with the clock running", "-n 64", "1 3"),
            ("Autosolve, 2 moves a second", "-n 64 --mode solve --speed 2", ""),
            ("Autosolve, top speed", "-n 64 --mode solve --speed 3e17", ""),
            ("random, 2 moves a second", "-n 64 --mode random --speed 2", ""),
            ("random, top speed", "-n 64 --mode random --speed 3e17", ""),
            ("random, top speed, 3 disks", "-n 3 --mode random --speed 3e17", ""),
        ]:
            seen = watch(hanoi, display, options, keys)
            frames, logic = f"{seen['frames_a_second']:.0f}", f"{seen['logic_ms']:.2f}"
            moves = f"{seen['random_moves_a_second']:,.0f}"
            rows.append(
                [
                    name,
                    f"{seen['core']:.1%}",
                    *(["", "", ""] if keys else [frames, logic, moves]),
                ]
            )
        began = time.perf_counter()
        with game(
            hanoi, display, "-n 64 --mode solve --speed 3e17 --exit-when-solved"
        ) as process:
            process.communicate(timeout=300)
        whole_run = time.perf_counter() - began
    header = [
        "64 disks",
        "of a core",
        "frames a second",
        "logic, ms a frame",
        "random moves a second",
    ]
    print_table(header, rows)
    print(
        f"Autosolve of 64 disks at top speed, from launch to exit: {whole_run:.1f} seconds\n"
    )


if __name__ == "__main__":
    main()
