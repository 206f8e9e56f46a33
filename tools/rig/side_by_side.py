#!/usr/bin/env python3
"""Launch time, memory, CPU and delay of a cabinet beside RetroArch, on a headless Wayland compositor.

    dbus-run-session with_audio.sh /tmp/heard.wav with_wayland.sh 1920x1080@60Hz \\
        side_by_side.py PATH/TO/upright 1920x1080

Prints a line of JSON for each program. All run full screen with no CRT pass, the cabinet with its bezel.
RetroArch runs a tiny NES program that turns the screen white and beeps while up or down is held: the least
work and delay that it can have. The cabinet plays Robostorm for its memory and CPU. Its delay is timed in the
game menu, beside a running preview, where up and down move the bar and beep. RetroArch aborts with no session bus.

Debian packages: retroarch libretro-nestopia python3-psutil dbus-daemon, and those of the three scripts that it uses.
"""

import array
import glob
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from nes_lamp import nes_program
from wayland_desk import Eye, Keyboard

LAUNCHES = 15
PRESSES = 50
ENTER, UP, DOWN = 28, 103, 108  # evdev's codes
LOUD = 300  # of 32,768
RETROARCH_SETTINGS = """
gamemode_enable = "false"
menu_show_load_content_animation = "false"
notification_show_autoconfig = "false"
input_player1_up_btn = "h0up"
input_player1_down_btn = "h0down"
"""


class Ear(threading.Thread):
    """Notes when the sound server first mixes something loud."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.heard_at: float | None = None
        recorder = "parec -d speaker.monitor --latency-msec=3 --format=s16le --rate=48000 --channels=1"
        self.recorder = subprocess.Popen(recorder.split(), stdout=subprocess.PIPE)
        self.start()

    def run(self) -> None:
        assert self.recorder.stdout
        while chunk := self.recorder.stdout.read(96):
            # From peak to peak, since the NES's output takes a long time to come back to zero.
            samples = array.array("h", chunk)
            if self.heard_at is None and max(samples) - min(samples) > LOUD:
                self.heard_at = time.monotonic()


@dataclass
class Program:
    name: str
    playing: list[str]
    answering: list[str]
    # How often Enter must be pressed before up and down are answered.
    enters: int = 0


def wait_for_change(eye: Eye, before: bytes) -> float:
    deadline = time.monotonic() + 20
    while (refresh := eye.next_refresh())[1] == before:
        if refresh[0] > deadline:
            raise TimeoutError("the picture did not change")
    return refresh[0]


@contextmanager
def showing(command: list[str], screen: Eye) -> Iterator[tuple[psutil.Popen, float]]:
    """Runs a program, and gives it with the seconds that its first picture took."""
    _, blank = screen.next_refresh()
    began = time.monotonic()
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while not has_colour(screen.next_refresh()[1], blank):
            assert time.monotonic() < began + 20, "no picture came"
        yield process, time.monotonic() - began
    finally:
        process.kill()
        process.wait()
        time.sleep(0.5)


def launch_milliseconds(programs: list[Program], screen: Eye) -> dict[str, int]:
    """The medians. The programs take turns, since a shared machine's speed drifts."""
    times: dict[str, list[float]] = {program.name: [] for program in programs}
    for program in programs * (1 + LAUNCHES):
        with showing(program.playing, screen) as (_, seconds):
            times[program.name].append(seconds)
    # The first launch fills the driver's cache of shaders.
    return {name: round(statistics.median(seconds[1:]) * 1000) for name, seconds in times.items()}


def cost(program: Program, screen: Eye) -> dict[str, float]:
    with showing(program.playing, screen) as (process, _):
        time.sleep(2)
        return {"cpu_percent": process.cpu_percent(4), "rss_mib": process.memory_info().rss >> 20}


def has_colour(pixels: bytes, blank: bytes) -> bool:
    """Whether anything shows but the empty desktop or a black window."""
    return pixels != blank and any(any(pixels[channel::4]) for channel in range(3))


def delays(hold: Callable[[int], None], eye: Eye, ear: Ear) -> dict[str, float]:
    """The mean times from a press to the refresh that shows it, and to its sound."""
    pictures: list[float] = []
    sounds: list[float] = []
    for press in range(PRESSES):
        _, before = eye.next_refresh()
        time.sleep(random.random() / 30)
        ear.heard_at, pressed_at = None, time.monotonic()
        hold(-1 if press % 2 else 1)
        pictures.append(wait_for_change(eye, before) - pressed_at)
        time.sleep(0.12)
        hold(0)
        time.sleep(0.25)
        assert ear.heard_at, "nothing was heard"
        sounds.append(ear.heard_at - pressed_at)
    return {"picture_ms": round(statistics.mean(pictures) * 1000, 1), "sound_ms": round(statistics.mean(sounds) * 1000)}


def delay(program: Program, eye: Eye, keyboard: Keyboard) -> dict[str, dict[str, float]]:
    def hold_key(way: int) -> None:
        keyboard.set(UP, way < 0)
        keyboard.set(DOWN, way > 0)

    def order(step: str) -> None:
        print(step, file=ports.stdin, flush=True)

    ear, fake_pad = Ear(), [str(Path(__file__).with_name("fake_pad.py")), "-", *program.answering]
    with subprocess.Popen(fake_pad, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as ports:
        try:
            order("plug 1\nstart")
            time.sleep(3)
            for is_down in [True, False] * program.enters:
                keyboard.set(ENTER, is_down)
                time.sleep(0.4)
            time.sleep(3)
            return {"key": delays(hold_key, eye, ear), "pad": delays(lambda way: order(f"1 DY {way}"), eye, ear)}
        finally:
            order("stop")
            ear.recorder.kill()


def main() -> None:
    upright, (width, height) = os.path.abspath(sys.argv[1]), map(int, sys.argv[2].split("x"))
    # The right end of the menu's first row, in a 4:3 picture as high as the screen.
    bar = Eye((width // 2 - height * 5 // 48, height * 30 // 240, 1, 1))
    screen, keyboard = Eye((width // 2 - 100, height // 2 - 16, 200, 32)), Keyboard()
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        os.environ["HOME"] = home
        Path("lamp.nes").write_bytes(nes_program())
        Path("plain.cfg").write_text(RETROARCH_SETTINGS)
        Path("auto.cfg").write_text(RETROARCH_SETTINGS + 'video_frame_delay_auto = "true"\n')
        Path("settings.toml").write_text("flashing.notice = false\n")
        core = glob.glob("/usr/lib/*/libretro/nestopia_libretro.so")[0]
        plain, auto = (["retroarch", "-f", "-c", file, "-L", core, "lamp.nes"] for file in ("plain.cfg", "auto.cfg"))
        cabinet = [upright, "--game", "robostorm", "--no-crt"]
        programs = [
            Program("retroarch", plain, plain),
            Program("retroarch, automatic frame delay", auto, auto),
            Program("upright", [*cabinet, "--start", "--data-dir", "play"], [*cabinet, "--data-dir", "."], enters=2),
        ]
        launches = launch_milliseconds(programs, screen)
        for program in programs:
            figures = {"launch_ms": launches[program.name], **cost(program, screen), **delay(program, bar, keyboard)}
            print(json.dumps({"program": program.name, **figures}), flush=True)


if __name__ == "__main__":
    main()
