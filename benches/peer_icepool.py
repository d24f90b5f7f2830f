"""Onslaught against the Python package icepool, on one question.

Three idle characters stand under pressure 3 for ten rounds: what is the chance that all are lost?

    pip install icepool
    cargo build --release && python3 benches/peer_icepool.py [PARTY_SIZE]
"""

import functools
import json
import subprocess
import sys
import time
from pathlib import Path

from icepool import Die, d6, tupleize  # type: ignore[import-untyped]

Character = tuple[int, int]  # physical health, position
Party = tuple[Character, ...]

ROUNDS = 10
LOST: Character = (-9, -9)
STEADY, GRABBED, UNDER = 1, -2, -3
BINARY = Path(__file__).resolve().parent.parent / "target" / "release" / "onslaught"


def scenario(size: int) -> str:
    who = """physical = 1
aspects = [{ name = "Boxer" }]
defence = "physical"
spend = []
reactions = ["freeze"]
"""
    party = "".join(f'[[party]]\nname = "c{i}"\n{who}' for i in range(size))
    zone = '[[zone]]\nname = "hall"\npressure = 3\n'
    return f'name = "Peer"\nrounds = {ROUNDS}\ntactic = "idle"\n{party}{zone}'


def band(shortfall: int) -> int:
    return 0 if shortfall <= 0 else 1 if shortfall <= 2 else 2 if shortfall <= 4 else 3


@functools.cache
def defend(who: Character, onslaught: int) -> Die:
    health, position = who
    health -= position == UNDER
    if health < 0:
        return Die([LOST])
    bonus = 2 + position - min(max(5 - health, 0), 3)

    def suffer(level: int) -> Character | Die:
        left = health - (0, 0, 1, 2)[level]
        if left < 0 or (position == UNDER and level >= 2):
            return LOST
        after = (left, max(position - (0, 1, 1, 2)[level], UNDER))
        return Die([LOST, after]) if level == 3 and position <= GRABBED else after

    levels = (onslaught - 3 @ d6 - bonus).map(band) if health else Die([3])
    return levels.map(suffer).simplify()


@functools.cache
def step(party: Party) -> Die:
    def one_round(onslaught: int) -> Die:
        return tupleize(*(defend(who, onslaught) for who in party)).map(
            lambda p: tuple(sorted(p)), star=False
        )

    return (3 @ d6 + 3).map(one_round)


def solve(size: int) -> float:
    party = Die([((7, STEADY),) * size])
    for _ in range(ROUNDS):
        party = party.map(step, star=False).simplify()
    return float(party.probability((LOST,) * size))


def main() -> None:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    start = time.perf_counter()
    exact = solve(size)
    theirs = time.perf_counter() - start

    command = [str(BINARY), "run", "-", "--precision", "0.1%", "--json"]
    start = time.perf_counter()
    done = subprocess.run(command, input=scenario(size), capture_output=True, text=True, check=True)
    ours = time.perf_counter() - start
    wipe = json.loads(done.stdout)["metrics"]["wipe"]["value"]

    print(f"icepool   {exact:.5f} in {theirs:.2f} s")
    print(f"onslaught {wipe:.5f} in {ours:.2f} s, {theirs / ours:.0f} times sooner")
    assert abs(wipe - exact) <= 0.002, "the answers differ"


if __name__ == "__main__":
    main()
