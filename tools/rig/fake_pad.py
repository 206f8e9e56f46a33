#!/usr/bin/env python3
"""Run a program with scripted fake Xbox 360 pads; no /dev/uinput needed.

    fake_pad.py 'plug 0; start; wait 0.5; 0 A 1; 0 A 0; unplug 0' PROGRAM [ARG...]

Steps, separated by ';':
    plug N / unplug N   connect or remove pad N (after `start` this is a hot-plug)
    start               launch PROGRAM
    wait SECONDS
    N CONTROL VALUE     move a control of pad N; see BUTTONS and AXES

PROGRAM sees udev and /dev/input through umockdev (Debian package: umockdev),
so unmodified gilrs takes its normal Linux path. Exits with PROGRAM's status.
"""

import ctypes
import itertools
import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable

EV_SYN, EV_KEY, EV_ABS, EV_FF = 0, 1, 3, 0x15
BUTTONS = {
    "A": 0x130,
    "B": 0x131,
    "X": 0x133,
    "Y": 0x134,
    "LB": 0x136,
    "RB": 0x137,
    "BACK": 0x13A,
    "START": 0x13B,
    "GUIDE": 0x13C,
    "LS": 0x13D,
    "RS": 0x13E,
}
# minimum, maximum, fuzz, flat. Negative is left or up.
STICK, TRIGGER, HAT = (-32768, 32767, 16, 128), (0, 255, 0, 0), (-1, 1, 0, 0)
AXES = {
    "LX": (0, STICK),
    "LY": (1, STICK),
    "LT": (2, TRIGGER),
    "RX": (3, STICK),
    "RY": (4, STICK),
    "RT": (5, TRIGGER),
    "DX": (0x10, HAT),
    "DY": (0x11, HAT),
}


def ioctl_answers() -> str:
    """The pad's evdev identity. Buffer sizes must equal the ones gilrs asks with."""

    def bits(codes: Iterable[int], size: int) -> bytes:
        return sum(1 << code for code in codes).to_bytes(size, "little")

    answers = {
        "EVIOCGID": struct.pack("4H", 3, 0x045E, 0x028E, 0x0114),  # USB, vendor, product, version
        "EVIOCGNAME": b"Microsoft X-Box 360 pad".ljust(128, b"\0"),
        f"EVIOCGBIT({EV_KEY})": bits(BUTTONS.values(), 96),
        f"EVIOCGBIT({EV_ABS})": bits((code for code, _ in AXES.values()), 8),
        f"EVIOCGBIT({EV_FF})": bits([], 16),  # no rumble
    }
    for code, limits in AXES.values():
        answers[f"EVIOCGABS({code})"] = struct.pack("6i", 0, *limits, 0)
    return "".join(f"{name} 0 {data.hex().upper()}\n" for name, data in answers.items())


class Pads:
    """A umockdev test bed holding any number of identical pads."""

    def __init__(self) -> None:
        self.lib = ctypes.CDLL("libumockdev.so.0")
        self.lib.umockdev_testbed_new.restype = ctypes.c_void_p
        self.bed = ctypes.c_void_p(self.lib.umockdev_testbed_new())
        self.nodes: dict[int, int] = {}  # pad number -> event node number
        self.fresh = itertools.count()  # umockdev aborts if a node name is used twice

    def call(self, name: str, *args: str | None) -> int:
        encoded = [arg.encode() if isinstance(arg, str) else arg for arg in args]
        return int(getattr(self.lib, "umockdev_testbed_" + name)(self.bed, *encoded))

    def plug(self, pad: int) -> None:
        n = self.nodes[pad] = next(self.fresh)
        node = f"/dev/input/event{n}"
        # Adding a device announces it at once, so the ioctl answers go in first.
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(f"@DEV {node}\n{ioctl_answers()}")
            file.flush()
            if not self.call("load_ioctl", node, file.name, None):
                raise RuntimeError("umockdev rejected the ioctl answers")
        device = (
            f"P: /devices/pad{n}/event{n}\nN: input/event{n}\nE: DEVNAME={node}\n"
            f"E: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\nA: dev=13:{64 + n}\n"
        )
        if not self.call("add_from_string", device, None):
            raise RuntimeError("umockdev rejected the device")

    def unplug(self, pad: int) -> None:
        n = self.nodes.pop(pad)
        path = f"/sys/devices/pad{n}/event{n}"
        self.call("uevent", path, "remove")
        self.call("detach_ioctl", f"/dev/input/event{n}", None)
        self.call("remove_device", path)

    def send(self, pad: int, control: str, value: int) -> None:
        kind, code = (EV_KEY, BUTTONS[control]) if control in BUTTONS else (EV_ABS, AXES[control][0])
        stamp = divmod(time.time_ns() // 1000, 1_000_000)
        event = struct.Struct("llHHi")  # struct input_event
        os.write(
            self.call("get_dev_fd", f"/dev/input/event{self.nodes[pad]}"),
            event.pack(*stamp, kind, code, value) + event.pack(*stamp, EV_SYN, 0, 0),
        )

    def close(self) -> None:
        ctypes.CDLL("libgobject-2.0.so.0").g_object_unref(self.bed)


def main() -> int | str:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    if "libumockdev-preload" not in os.environ.get("LD_PRELOAD", ""):
        os.execvp("umockdev-wrapper", ["umockdev-wrapper", sys.executable, *sys.argv])
    pads, program = Pads(), None
    try:
        for step in sys.argv[1].split(";"):
            match step.split():
                case []:
                    pass
                case ["start"]:
                    program = subprocess.Popen(sys.argv[2:])
                case ["wait", seconds]:
                    time.sleep(float(seconds))
                case ["plug", n]:
                    pads.plug(int(n))
                case ["unplug", n]:
                    pads.unplug(int(n))
                case [n, control, value]:
                    pads.send(int(n), control, int(value))
                case _:
                    sys.exit(f"bad step: {step}")
        return program.wait() if program else "the script has no `start` step"
    finally:
        if program and program.poll() is None:
            program.kill()
        pads.close()


if __name__ == "__main__":
    sys.exit(main())
