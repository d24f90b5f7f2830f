"""`onslaught odds` under other dice, against the exact answers of the package icepool.

python3 tests/against_icepool.py target/debug/onslaught
"""

import json
import subprocess
import sys
from fractions import Fraction

from icepool import Die, d  # type: ignore[import-untyped]

DICE: dict[str, Die] = {
    "3d6": 3 @ d(6),
    "2d10": 2 @ d(10),
    "d20": d(20),
    "4d6kh3": d(6).highest(4, 3),
    "4d6kl3": d(6).lowest(4, 3),
    "3d6!": 3 @ d(6).explode(depth=1),
    "3d8!kh2": d(8).explode(depth=1).highest(3, 2),
    "6d20kl2": d(20).lowest(6, 2),
}
# The highest margin in each band but the best, from the worst up.
CHECK_BANDS = (-6, -3, 0, 2, 4)
DEFENCE_BANDS = (-5, -3, -1)


def chances(margin: Die, bands: tuple[int, ...]) -> list[Fraction]:
    band = margin.map(lambda value: sum(value > top for top in bands))
    return [band.probability(index) for index in range(len(bands) + 1)]


def odds(roll: str, check: str, crowd: str) -> list[Fraction]:
    keys = [f"--set=rules.dice.check={check}", f"--set=rules.dice.onslaught={crowd}"]
    command = [sys.argv[1], "odds", *roll.split(), *keys, "--json"]
    outcomes = json.loads(subprocess.check_output(command))["outcomes"]
    return [Fraction(one["numerator"], one["denominator"]) for one in outcomes]


def main() -> None:
    names = list(DICE)
    for check, crowd in zip(names, names[1:] + names[:1], strict=True):
        own, other = DICE[check], DICE[crowd]
        expected = {
            "check --bonus 2 --difficulty 14": chances(own + 2 - 14, CHECK_BANDS),
            "opposed --bonus 1 --against 2": chances(own + 1 - (own + 2), CHECK_BANDS),
            "defence --bonus 1 --position steady --pressure 3": chances(
                own + 1 + 1 - (other + 3), DEFENCE_BANDS
            ),
            "order --bonus 2 --pressure 3": chances(own + 2 - (other + 3), DEFENCE_BANDS),
        }
        for roll, wanted in expected.items():
            assert odds(roll, check, crowd) == wanted, f"{roll} on {check} against {crowd}"


if __name__ == "__main__":
    main()
