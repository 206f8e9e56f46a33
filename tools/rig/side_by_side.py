#!/usr/bin/env python3
"""Launch time, memory, CPU and key-to-pixel delay of a cabinet, beside RetroArch and MAME.

    with_display.sh 960x720 side_by_side.py [PATH/TO/upright]

Prints one JSON object. All run fullscreen, with no CRT pass and no sound device.
RetroArch runs a tiny NES program that turns the screen white while Start is held, the least
work and delay that it can have. MAME runs Pong, which needs no ROM; Pong is a circuit
simulation, so only its launch time and memory compare. The cabinet is timed from the key
that ends a pause to the first changed pixel.

Debian packages: retroarch libretro-nestopia mame. PyPI: python-xlib psutil.
"""

import glob
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

import psutil
from Xlib import XK, X, display
from Xlib.ext import xtest

SCREEN = display.Display()
ROOT = SCREEN.screen().root


def nes_program() -> bytes:
    reset = "78 2C0220 10FB 2C0220 10FB A980 8D0020 4C10C0"  # wait for the PPU, enable NMI, spin
    nmi = (
        "A901 8D1640 A900 8D1640 AD1640 AD1640 AD1640 AD1640"  # read the pad up to Start
        " A212 4A 9002 A230"  # blue, or white if it is held
        " A93F 8D0620 A900 8D0620 8E0720"  # write the backdrop colour
        " 8D0620 8D0620 40"  # point away from the palette, or the PPU shows the next entry
    )
    code = bytes.fromhex(reset).ljust(0x20, b"\0") + bytes.fromhex(nmi)
    vectors = bytes.fromhex("20C0 00C0 00C0")
    return b"NES\x1a\x01\x01".ljust(16, b"\0") + code.ljust(0x4000 - 6, b"\0") + vectors + bytes(0x2000)


def picture() -> bytes:
    """A band at the centre of the screen, clear of any window's frame."""
    size = ROOT.get_geometry()
    return bytes(ROOT.get_image(size.width // 2 - 100, size.height // 2 - 16, 200, 32, X.ZPixmap, 0xFFFFFF).data)


def seconds_to_change(before: bytes, limit: float) -> float:
    start = time.perf_counter()
    while picture() == before:
        if time.perf_counter() - start > limit:
            raise TimeoutError("the picture did not change")
        time.sleep(0.001)
    return time.perf_counter() - start


def key(name: str, event: int, then_wait: float = 0.0) -> None:
    xtest.fake_input(SCREEN, event, SCREEN.keysym_to_keycode(XK.string_to_keysym(name)))
    SCREEN.sync()
    time.sleep(then_wait)


def key_to_pixel(name: str, pauses: bool) -> float:
    delays = []
    for _ in range(25):
        if pauses:
            key(name, X.KeyPress, 0.05)
            key(name, X.KeyRelease)
        time.sleep(0.2 + random.random() / 30)
        before = picture()
        key(name, X.KeyPress)
        delays.append(seconds_to_change(before, 2))
        key(name, X.KeyRelease, 0.05)
    return round(statistics.median(delays) * 1000, 1)


def measure(command: list[str], home: str, key_name: str | None = None, pauses: bool = False) -> dict[str, float]:
    launches = []
    for last in (False, False, True):
        blank = picture()
        program = psutil.Popen(
            command, cwd=home, env={**os.environ, "HOME": home}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            launches.append(seconds_to_change(blank, 20))
            if last:
                time.sleep(1.5)
                result = {
                    "launch_ms": round(min(launches) * 1000),
                    "cpu_percent": program.cpu_percent(2),
                    "rss_mib": program.memory_info().rss >> 20,
                }
                if key_name:
                    result["key_to_pixel_ms"] = key_to_pixel(key_name, pauses)
        finally:
            program.kill()
            program.wait()
            time.sleep(0.3)
    return result


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        with open(f"{home}/lamp.nes", "wb") as rom, open(f"{home}/retroarch.cfg", "w") as config:
            rom.write(nes_program())
            config.write(
                'audio_enable = "false"\nmenu_show_load_content_animation = "false"\nvrr_runloop_enable = "true"\n'
            )  # hold 60 Hz: Xvfb has no vsync
        core = glob.glob("/usr/lib/*/libretro/nestopia_libretro.so")[0]
        results = {
            "retroarch": measure(["retroarch", "-f", "-c", "retroarch.cfg", "-L", core, "lamp.nes"], home, "Return"),
            "mame": measure(["/usr/games/mame", "pong", "-skip_gameinfo", "-sound", "none"], home),
        }
        if len(sys.argv) > 1:
            cabinet = [os.path.abspath(sys.argv[1]), "--game", "robostorm", "--start", "--no-crt", "--data-dir", home]
            results["upright"] = measure(cabinet, home, "p", pauses=True)
    print(json.dumps(results))


if __name__ == "__main__":
    main()
