"""Time `hanoi odds` and `hanoi simulate` beside their baselines, and print Markdown tables.

Usage: python3 benches/odds.py PATH_TO_HANOI. It needs a C compiler, SciPy and GNU time.

Times are the CPU time of the whole process, best of three, so they include starting up and
building tables. Only SciPy is timed from within, on its solve alone.
"""

import json
import math
import sys
import tempfile
from pathlib import Path

from measure import (
    BASELINES,
    Command,
    best_of,
    compile_c,
    hanoi_from_arguments,
    peak_megabytes,
    print_table,
    run,
)

# About a second of work for each program.
MOVES_BY_TABLE = 4e9
MOVES_ONE_BY_ONE = 4e8
PYTHON_MOVES = 1_000_000

RULES = ["classic", "cyclic", "adjacent"]
SCRAMBLES = [
    "2211221231322332222221123132211223332123331223332223322313123223",
    "1223332223232213222313112223133321333322333231113233113133121111",
]
LARGEST_CHAINS = [
    "-n 7 --pegs 4",
    "-n 6 --pegs 5",
    "-n 6 --pegs 6",
    "-n 6 --pegs 4",
    "-n 5 --pegs 6",
    "-n 10 --skill 0.5",
    "-n 10 --no-undo",
    "-n 7 --pegs 4 --no-undo",
    "-n 5 --pegs 6 --no-undo",
    "-n 6 --rules adjacent --skill 0.001",
]


def exact_mean(hanoi: Path, disks: int) -> float:
    return float(
        json.loads(run([hanoi, "odds", f"-n{disks}", "--json"]).output)["mean"]
    )


def simulate(hanoi: Path, disks: int, games: int) -> Command:
    return [
        hanoi,
        "simulate",
        f"-n{disks}",
        f"--games={games}",
        "--seed=1",
        "--threads=1",
        "--json",
    ]


def milliseconds(command: Command) -> str:
    return f"{1e3 * best_of(command).cpu_seconds:,.0f}"


def time_exact_figures(hanoi: Path) -> None:
    mean, seconds = run(
        [sys.executable, BASELINES / "sparse_mean.py", "10"]
    ).output.split()
    if not math.isclose(float(mean), exact_mean(hanoi, 10), rel_tol=1e-6):
        sys.exit("SciPy and hanoi disagree on the mean")
    rows = [
        [
            "SciPy's sparse solve: the mean alone, 10 disks",
            f"{1e3 * float(seconds):.0f}",
        ]
    ]
    for rules in RULES:
        odds: Command = [hanoi, "odds", f"--rules={rules}"]
        scrambles = [f"--from={SCRAMBLES[0]}", f"--to={SCRAMBLES[1]}"]
        rows.append([f"64 disks, {rules}, towers", milliseconds([*odds, "-n64"])])
        rows.append(
            [f"64 disks, {rules}, scrambles", milliseconds([*odds, *scrambles])]
        )
    for options in LARGEST_CHAINS:
        rows.append(
            [f"`hanoi odds {options}`", milliseconds([hanoi, "odds", *options.split()])]
        )
    print_table(["exact figures", "ms"], rows)


def baseline_speed(command: Command) -> float:
    """Moves a second of a program that prints how many it made."""
    best = best_of(command)
    return int(best.output) / best.cpu_seconds


def simulation_row(hanoi: Path, walk: Path, disks: int) -> list[str]:
    mean = exact_mean(hanoi, disks)
    moves = MOVES_BY_TABLE if disks <= 8 else MOVES_ONE_BY_ONE
    best = best_of(simulate(hanoi, disks, math.ceil(moves / mean)))
    ours = int(json.loads(best.output)["moves"]) / best.cpu_seconds
    c = baseline_speed([walk, str(disks), str(math.ceil(MOVES_ONE_BY_ONE / mean))])
    python = baseline_speed(
        [sys.executable, BASELINES / "walk.py", str(disks), str(PYTHON_MOVES)]
    )
    speeds = [f"{ours / 1e6:,.0f}", f"{c / 1e6:,.0f}", f"{python / 1e6:.1f}"]
    return [str(disks), *speeds, f"{ours / c:.1f}"]


def time_simulation(hanoi: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        walk = compile_c("walk", Path(folder))
        rows = [simulation_row(hanoi, walk, disks) for disks in [3, 4, 5, 6, 8, 10]]
    print("Millions of moves a second, on one thread:\n")
    print_table(
        ["disks", "`hanoi simulate`", "plain C", "plain Python", "hanoi / C"], rows
    )


def time_other_players(hanoi: Path) -> None:
    rows = []
    for player, games in [("--no-undo", 20_000), ("--skill=0.5", 500_000)]:
        best = best_of([*simulate(hanoi, 5, games), player])
        speed = int(json.loads(best.output)["moves"]) / best.cpu_seconds
        rows.append([f"`{player}`", f"{speed / 1e6:,.0f}"])
    print_table(["player, with 5 disks", "millions of moves a second"], rows)


def measure_memory(hanoi: Path) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for games in [10**4, 10**6, 10**8]:
            plain = simulate(hanoi, 3, games)
            commands = [plain, [*plain, f"--lengths={folder}/lengths.csv"]]
            peaks = [f"{peak_megabytes(command):.1f}" for command in commands]
            rows.append([f"{games:,}", *peaks])
    print_table(["games with 3 disks", "peak memory, MB", "with `--lengths`"], rows)


def main() -> None:
    hanoi = hanoi_from_arguments()
    time_exact_figures(hanoi)
    time_simulation(hanoi)
    time_other_players(hanoi)
    measure_memory(hanoi)


if __name__ == "__main__":
    main()
