#!/usr/bin/env python3
"""The processor time of `retro_run` in Robostorm's wave 39, beside Nestopia's, in the same front end and run.

    core_speed.py RETRO_FRONT_END CORE

RETRO_FRONT_END is retro_front_end.c, built. It throws the picture and the sound away, so only the cores are timed.
Nestopia runs a program that draws nothing but a backdrop: the least work that it can have.

Debian package: libretro-nestopia.
"""

import glob
import statistics
import sys
import tempfile
from pathlib import Path

from core_games import GAMES, converse, state_of
from nes_lamp import nes_program

ROUNDS = 5
SAMPLES = 15
FRAMES = 30
COUNT_IN_FRAMES = 180
HOLD_FIRE = "pad 0 0 0 0 32767 0"


def microseconds(front_end: list[str], folder: str, opening: list[str], before_each: list[str]) -> float:
    """A frame's time in the median sample."""
    sample = [*before_each, f"run {COUNT_IN_FRAMES}", f"run {FRAMES}"]
    lines = converse(front_end, folder, [*opening, *sample * SAMPLES, "unload"])
    nanoseconds = [int(line.split()[1]) for line in lines if line.startswith("ran ")]
    return statistics.median(nanoseconds[1::2]) / FRAMES / 1000


def summary(figures: list[float], digits: int) -> str:
    return f"{statistics.median(figures):.{digits}f} ({min(figures):.{digits}f} to {max(figures):.{digits}f})"


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    nestopia = [sys.argv[1], glob.glob("/usr/lib/*/libretro/nestopia_libretro.so")[0]]
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "lamp.nes").write_bytes(nes_program())
        Path(folder, "wave").write_bytes(state_of(GAMES / "robostorm-wave-39.replay"))
        Path(folder, "upright").mkdir()
        Path(folder, "upright", "settings.toml").write_text("flashing.notice = false\n")
        # They take turns, since a shared machine's speed drifts.
        for _ in range(ROUNDS):
            ours.append(microseconds(sys.argv[1:], folder, ["load", HOLD_FIRE], [f"restore {folder}/wave"]))
            theirs.append(microseconds(nestopia, folder, [f"load {folder}/lamp.nes"], []))
    print(f"Upright, µs a frame: {summary(ours, 0)}")
    print(f"Nestopia, µs a frame: {summary(theirs, 0)}")
    print(f"Upright over Nestopia: {summary([one / other for one, other in zip(ours, theirs, strict=True)], 2)}")


if __name__ == "__main__":
    main()
