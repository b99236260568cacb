"""How fast `hanoi check` reads each format, and in how much memory, at two sizes.

Usage: python3 benches/check.py PATH_TO_HANOI
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from measure import (
    BASELINES,
    Command,
    best_of,
    hanoi_from_arguments,
    peak_megabytes,
    print_table,
)

DISKS = 24
LONG = 2**DISKS - 1
SHORT = LONG // 10

Rewrite = Callable[[Iterable[bytes]], Iterator[bytes]]


def numbered(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Put a step number before each line, so that no two are the same."""
    return (b"%d. %s" % step for step in enumerate(lines, 1))


def counted(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Put the number after each line instead."""
    steps = enumerate(lines, 1)
    return (b"%s (move %d)\n" % (line.rstrip(), step) for step, line in steps)


def on_one_line(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Turn each line end into a space."""
    return (line.strip() + b" " for line in lines)


def in_italian(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Use words that the reader does not know, so that it needs the template."""
    for line in lines:
        _, _, disk, _, _, source, _, _, target = line.split()
        yield b"Sposta il pezzo %s dal piolo %s al piolo %s\n" % (disk, source, target)


FORMATS: list[tuple[str, str, Rewrite | None]] = [
    ("sentences", "text", None),
    ("numbered sentences", "text", numbered),
    ("sentences that end in their number", "text", counted),
    ("sentences on one line", "text", on_one_line),
    ("sentences in Italian", "text", in_italian),
    ("CSV", "csv", None),
    ("JSON", "json", None),
    ("JSON on one line", "json", on_one_line),
]


def write_list(
    hanoi: Path, path: Path, moves: int, form: str, rewrite: Rewrite | None
) -> None:
    """Write the first moves of a solution to a file."""
    solve = [str(hanoi), "solve", f"-n{DISKS}", f"--take={moves}", f"--format={form}"]
    with path.open("wb") as out:
        if rewrite is None:
            subprocess.run(solve, stdout=out, check=True)
            return
        with subprocess.Popen(solve, stdout=subprocess.PIPE) as solver:
            out.writelines(rewrite(solver.stdout or []))


def goal_after(hanoi: Path, path: Path) -> str:
    """The position where a list ends. With that as its goal, `check` exits with 0."""
    check = [str(hanoi), "check", str(path), f"-n{DISKS}", "--json"]
    report = json.loads(subprocess.run(check, capture_output=True, check=False).stdout)
    return str(report["position"])


def figures(command: Command, moves: int, runs: int) -> list[str]:
    """Time a command that prints how many moves it has checked."""
    best = best_of(command, runs)
    if json.loads(best.output)["moves"] != moves:
        sys.exit(f"{command} did not check {moves} moves: {best.output}")
    return [
        f"{best.cpu_seconds:.3f}",
        f"{moves / best.cpu_seconds / 1e6:.1f}",
        f"{peak_megabytes(command):.1f}",
    ]


def main() -> None:
    """Print the table."""
    hanoi = hanoi_from_arguments()
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "moves"
        for name, form, rewrite in FORMATS:
            for moves in [SHORT, LONG]:
                write_list(hanoi, path, moves, form, rewrite)
                goal = goal_after(hanoi, path)
                check: Command = [hanoi, "check", path, "--json", "--to", goal]
                rows.append([name, f"{moves:,}", *figures(check, moves, runs=3)])
        write_list(hanoi, path, SHORT, "text", None)
        baseline: Command = [sys.executable, BASELINES / "referee.py", path, str(DISKS)]
        name = "baseline: sentences, by a regular expression in Python"
        rows.append([name, f"{SHORT:,}", *figures(baseline, SHORT, runs=1)])
    header = ["list", "moves", "CPU seconds", "million moves a second", "peak MB"]
    print_table(header, rows)


if __name__ == "__main__":
    main()
