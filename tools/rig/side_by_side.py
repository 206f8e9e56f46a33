#!/usr/bin/env python3
"""Launch time, memory, CPU and delay of a cabinet beside RetroArch, on a virtual Wayland or X11 display.

    dbus-run-session with_audio.sh /tmp/heard.wav with_wayland.sh 1920x1080@60Hz \\
        side_by_side.py PATH/TO/upright 1920x1080 RUNS.jsonl
    dbus-run-session with_audio.sh /tmp/heard.wav with_display.sh 960x720@60Hz \\
        side_by_side.py PATH/TO/upright 960x720 RUNS.jsonl

It adds one run to RUNS.jsonl, and prints the median and range of all the runs there.

All programs run full screen with no CRT pass, the cabinet with its bezel. RetroArch runs a tiny NES program that
turns the screen white and beeps while up or down is held: the least work and delay that it can have. The cabinet
plays Robostorm for its memory and CPU. Its delay is timed in the game menu, beside a running preview, where up and
down move the bar and beep. RetroArch aborts with no session bus.

Debian packages: retroarch libretro-nestopia python3-psutil python3-xlib dbus-daemon, and those of the scripts above
and of fake_pad.py.
"""

import argparse
import array
import contextlib
import glob
import json
import math
import os
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import psutil
import wayland_desk
import x11_desk
from nes_lamp import nes_program

Eye = wayland_desk.Eye | x11_desk.Eye
Keyboard = wayland_desk.Keyboard | x11_desk.Keyboard
# Each figure, for each program.
Run = dict[str, dict[str, float]]

EARLIER = "Earlier"
LAUNCHES = 7
PRESSES = 34
FRAME = 1 / 60
# Its multiples spread evenly over a frame, so a few presses give the mean of many random ones.
GOLDEN_RATIO = (1 + math.sqrt(5)) / 2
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
    """Notes when the sound server first and last mixes something loud."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.first_heard_at: float | None = None
        self.last_heard_at = 0.0
        recorder = "parec -d speaker.monitor --latency-msec=3 --format=s16le --rate=48000 --channels=1"
        self.recorder = subprocess.Popen(recorder.split(), stdout=subprocess.PIPE)
        self.start()

    def run(self) -> None:
        assert self.recorder.stdout
        while chunk := self.recorder.stdout.read(96):
            # From peak to peak, since the NES's output takes a long time to come back to zero.
            samples = array.array("h", chunk)
            if max(samples) - min(samples) > LOUD:
                self.last_heard_at = time.monotonic()
                self.first_heard_at = self.first_heard_at or self.last_heard_at

    def wait_for_sound(self) -> float:
        wait_until(lambda: self.first_heard_at is not None, "nothing was heard")
        assert self.first_heard_at
        return self.first_heard_at

    def wait_for_silence(self) -> None:
        wait_until(lambda: time.monotonic() > self.last_heard_at + 4 * FRAME, "the sound did not stop")


@dataclass
class Program:
    name: str
    playing: list[str]
    answering: list[str]
    # How often Enter must be pressed before up and down are answered.
    enters: int = 0


def wait_until(has_happened: Callable[[], bool], failure: str) -> None:
    deadline = time.monotonic() + 20
    while not has_happened():
        if time.monotonic() > deadline:
            raise TimeoutError(failure)
        time.sleep(FRAME / 2)


def wait_for_picture(eye: Eye, is_wanted: Callable[[bytes], bool]) -> float:
    deadline = time.monotonic() + 20
    while not is_wanted((refresh := eye.next_refresh())[1]):
        if refresh[0] > deadline:
            raise TimeoutError("the picture did not change")
    return refresh[0]


def wait_for_colour(screen: Eye, blank: bytes) -> None:
    """Waits until anything shows but the empty desktop or a black window."""
    wait_for_picture(screen, lambda pixels: pixels != blank and any(any(pixels[rgb::4]) for rgb in range(3)))


@contextlib.contextmanager
def showing(command: list[str], screen: Eye) -> Iterator[tuple[psutil.Popen, float]]:
    """Runs a program, and gives it with the seconds that its first picture took."""
    _, blank = screen.next_refresh()
    began = time.monotonic()
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        wait_for_colour(screen, blank)
        yield process, time.monotonic() - began
    finally:
        process.kill()
        process.wait()
        time.sleep(0.2)


def launch_milliseconds(programs: list[Program], screen: Eye) -> dict[str, float]:
    """The medians. The programs take turns, since a shared machine's speed drifts."""
    times: dict[str, list[float]] = {program.name: [] for program in programs}
    for program in programs * (1 + LAUNCHES):
        with showing(program.playing, screen) as (_, seconds):
            times[program.name].append(seconds)
    # The first launch fills the driver's cache of shaders.
    return {name: statistics.median(seconds[1:]) * 1000 for name, seconds in times.items()}


def cost(program: Program, screen: Eye) -> dict[str, float]:
    with showing(program.playing, screen) as (process, _):
        time.sleep(1)
        return {"CPU, % of a core": process.cpu_percent(3), "Resident MiB": process.memory_info().rss / 2**20}


def delays(control: str, hold: Callable[[int], None], eye: Eye, ear: Ear) -> dict[str, float]:
    """The mean times from a press to the refresh that shows it, and to its sound."""
    assert len({eye.next_refresh()[1] for _ in range(20)}) == 1, "the watched pixel changes by itself"
    pictures: list[float] = []
    sounds: list[float] = []
    for press in range(PRESSES):
        ear.wait_for_silence()
        _, before = eye.next_refresh()
        time.sleep((press * GOLDEN_RATIO * FRAME - time.monotonic()) % FRAME)
        ear.first_heard_at, pressed_at = None, time.monotonic()
        hold(-1 if press % 2 else 1)
        pictures.append(wait_for_picture(eye, before.__ne__) - pressed_at)
        sounds.append(ear.wait_for_sound() - pressed_at)
        hold(0)
        time.sleep(5 * FRAME)
    means = {"picture": statistics.mean(pictures), "sound": statistics.mean(sounds)}
    return {f"{control} to {answer}, ms": seconds * 1000 for answer, seconds in means.items()}


def delay(program: Program, screen: Eye, eye: Eye, keyboard: Keyboard) -> dict[str, float]:
    def hold_key(way: int) -> None:
        keyboard.set(UP, way < 0)
        keyboard.set(DOWN, way > 0)

    def order(step: str) -> None:
        print(step, file=ports.stdin, flush=True)

    _, blank = screen.next_refresh()
    ear, fake_pad = Ear(), [str(Path(__file__).with_name("fake_pad.py")), "-", *program.answering]
    with subprocess.Popen(fake_pad, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as ports:
        try:
            order("plug 1\nstart")
            wait_for_colour(screen, blank)
            time.sleep(0.5)
            for is_down in [True, False] * program.enters:
                keyboard.set(ENTER, is_down)
                time.sleep(0.3)
            time.sleep(1.5)
            return delays("Key", hold_key, eye, ear) | delays("Pad", lambda way: order(f"1 DY {way}"), eye, ear)
        finally:
            order("stop")
            ear.recorder.kill()


def retroarch(name: str, settings: str) -> Program:
    Path("lamp.nes").write_bytes(nes_program())
    Path(f"{name}.cfg").write_text(RETROARCH_SETTINGS + settings)
    core = glob.glob("/usr/lib/*/libretro/nestopia_libretro.so")[0]
    command = ["retroarch", "-f", "-c", f"{name}.cfg", "-L", core, "lamp.nes"]
    return Program(name, command, command)


def cabinet(name: str, path: Path) -> Program:
    Path(name).mkdir()
    Path(name, "settings.toml").write_text("flashing.notice = false\n")
    command = [str(path), "--game", "robostorm", "--no-crt", "--data-dir"]
    return Program(name, [*command, f"{name} in play", "--start"], [*command, name], enters=2)


def measure(programs: list[Program], width: int, height: int) -> Run:
    desk = wayland_desk if "WAYLAND_DISPLAY" in os.environ else x11_desk
    # The right end of the menu's first row, in a 4:3 picture as high as the screen.
    bar = desk.Eye((width // 2 - height * 5 // 48, height * 99 // 240, 1, 1))
    screen, keyboard = desk.Eye((width // 2 - 100, height // 2 - 16, 200, 32)), desk.Keyboard()
    run = {"Launch, ms": launch_milliseconds(programs, screen)}
    for program in programs:
        figures = cost(program, screen)
        # An earlier build may have another menu.
        if program.name != EARLIER:
            figures |= delay(program, screen, bar, keyboard)
        for figure, value in figures.items():
            run.setdefault(figure, {})[program.name] = value
    return run


def spread(values: list[float], decimals: int) -> str:
    if not values:
        return ""
    return f"{statistics.median(values):.{decimals}f} ({min(values):.{decimals}f} to {max(values):.{decimals}f})"


def print_table(runs: list[Run]) -> None:
    """The first program is compared with each other one, within each run."""
    first, *others = names = list(runs[0]["Launch, ms"])
    print(f"{len(runs)} runs", *names, *(f"{first} over {other}" for other in others), sep=" | ")
    for figure in runs[0]:
        rows = [run[figure] for run in runs]
        values = [spread([row[name] for row in rows if name in row], 1) for name in names]
        ratios = [spread([row[first] / row[other] for row in rows if other in row], 2) for other in others]
        print(figure, *values, *ratios, sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("upright", type=Path)
    parser.add_argument("size", help="the display's, such as 1920x1080")
    parser.add_argument("runs", type=Path)
    parser.add_argument("--earlier", type=Path, help="another build of Upright, to compare in all but delay")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    builds = {"Upright": arguments.upright, EARLIER: arguments.earlier}
    builds = {name: path.resolve(strict=True) for name, path in builds.items() if path}
    with arguments.runs.open("a+") as runs, tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        os.environ["HOME"] = home
        programs = [
            *(cabinet(name, path) for name, path in builds.items()),
            retroarch("RetroArch", ""),
            retroarch("RetroArch with frame delay", 'video_frame_delay_auto = "true"\n'),
        ]
        print(json.dumps(measure(programs, width, height)), file=runs)
        runs.seek(0)
        print_table([json.loads(line) for line in runs])


if __name__ == "__main__":
    main()
