"""How fast `hanoi solve` searches beside plain C, and its memory at the limits."""

import random
import sys
import tempfile
from pathlib import Path

from measure import (
    Command,
    best_of,
    compile_c,
    hanoi_from_arguments,
    peak_megabytes,
    print_table,
    run,
)

Pair = tuple[str, str]

# By pegs, at the most disks that are searched. These took the most memory in a hill
# climb that changed a disk or two at a time.
HARD_PAIRS: dict[int, Pair] = {
    4: ("124323244444213", "213441323333323"),
    5: ("511112111114", "123511115112"),
    6: ("11211116615", "22222221112"),
}
RANDOM_PAIRS = 10


def random_pairs(pegs: int, disks: int, count: int) -> list[Pair]:
    """The largest disk always has to move, or the puzzle would be a smaller one."""
    rng = random.Random(1883)

    def rest() -> str:
        return "".join(rng.choices("123456"[:pegs], k=disks - 1))

    return [("1" + rest(), "2" + rest()) for _ in range(count)]


def near_towers(disks: int) -> Pair:
    """Nearly as far apart as two towers, which four pegs solve with no search."""
    return "1" * (disks - 1) + "2", "4" * (disks - 1) + "3"


def solve(hanoi: Path, pegs: int, pair: Pair) -> Command:
    return [hanoi, "solve", "--pegs", str(pegs), "--from", pair[0], "--to", pair[1]]


def compare_with_c(hanoi: Path) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        search = compile_c("search", Path(folder))
        for pair in [*random_pairs(4, 13, 5), near_towers(13)]:
            ours, plain = best_of(solve(hanoi, 4, pair)), best_of([search, *pair])
            moves = len(ours.output.splitlines())
            if moves != int(plain.output):
                sys.exit(f"hanoi and the C program disagree on {pair}")
            rows.append(
                [
                    " to ".join(pair),
                    str(moves),
                    f"{ours.cpu_seconds:.3f}",
                    f"{plain.cpu_seconds:.2f}",
                    f"{plain.cpu_seconds / ours.cpu_seconds:.0f}",
                ]
            )
    print_table(["13 disks, 4 pegs", "moves", "hanoi, s", "C, s", "C / hanoi"], rows)


def measure_limits(hanoi: Path) -> None:
    rows = []
    for pegs, hard in HARD_PAIRS.items():
        disks = len(hard[0])
        kinds = {
            f"worst of {RANDOM_PAIRS} random": random_pairs(pegs, disks, RANDOM_PAIRS),
            "nearly tower to tower": [near_towers(disks)],
            "hardest found": [hard],
        }
        for kind, pairs in kinds.items():
            commands = [solve(hanoi, pegs, pair) for pair in pairs]
            seconds = max(run(command).cpu_seconds for command in commands)
            megabytes = max(map(peak_megabytes, commands))
            board = f"{disks} disks, {pegs} pegs"
            rows.append([board, kind, f"{seconds:.2f}", f"{megabytes:.0f}"])
    print_table(["board", "pairs", "seconds", "MB"], rows)


def main() -> None:
    hanoi = hanoi_from_arguments()
    compare_with_c(hanoi)
    measure_limits(hanoi)


if __name__ == "__main__":
    main()
