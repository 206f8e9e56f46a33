#!/usr/bin/env python3
"""Run a program with scripted fake pads; no /dev/uinput needed.

    fake_pad.py 'plug 0; start; wait 0.5; 0 A 1; 0 A 0; unplug 0' PROGRAM [ARG...]

Steps, separated by ';'. With `-` for the script, they are read from standard input, one a line.
    plug N [MODEL]      put a pad in USB port N (after `start` this is a hot-plug); see MODELS
    unplug N
    start               launch PROGRAM
    stop                kill PROGRAM, as the switch on the wall does
    wait SECONDS
    N CONTROL VALUE     move a control of the pad in port N

Prints `rumble N` when the motor of a pad starts, and `still N` when it stops.

PROGRAM sees udev and /dev/input through umockdev (Debian package: umockdev),
so unmodified gilrs takes its normal Linux path. Exits with PROGRAM's status, or 0 after `stop`.
"""

import ctypes
import errno
import itertools
import os
import struct
import subprocess
import sys
import time
from collections.abc import Iterable
from ctypes import POINTER, c_char_p, c_int, c_long, c_size_t, c_ulong, c_void_p
from dataclasses import dataclass
from typing import Any

EV_SYN, EV_KEY, EV_ABS, EV_FF = 0, 1, 3, 0x15
# The numbers of evdev's ioctls, from linux/input.h.
EVIOCGID, EVIOCGNAME, EVIOCGBIT, EVIOCGABS, EVIOCSFF, EVIOCRMFF = 0x02, 0x06, 0x20, 0x40, 0x80, 0x81
# Rumble, periodic, square, triangle, sine and gain: what the kernel offers for a plain motor.
MOTOR = (0x50, 0x51, 0x58, 0x59, 0x5A, 0x60)
# Where struct ff_effect keeps the strengths of the two motors.
STRENGTHS = slice(16, 20)
# minimum, maximum, fuzz, flat. Low is left or up.
STICK, BYTE, HAT = (-32768, 32767, 16, 128), (0, 255, 0, 0), (-1, 1, 0, 0)


@dataclass
class Model:
    """What a kind of pad tells evdev about itself."""

    name: str
    vendor_product_version: tuple[int, int, int]
    buttons: dict[str, int]
    axes: dict[str, tuple[int, tuple[int, int, int, int]]]
    effects: tuple[int, ...] = ()


MODELS = {
    "xbox": Model(
        "Microsoft X-Box 360 pad",
        (0x045E, 0x028E, 0x0114),
        {"A": 0x130, "B": 0x131, "X": 0x133, "Y": 0x134, "LB": 0x136, "RB": 0x137}
        | {"BACK": 0x13A, "START": 0x13B, "GUIDE": 0x13C, "LS": 0x13D, "RS": 0x13E},
        {"LX": (0, STICK), "LY": (1, STICK), "LT": (2, BYTE), "RX": (3, STICK), "RY": (4, STICK), "RT": (5, BYTE)}
        | {"DX": (0x10, HAT), "DY": (0x11, HAT)},
        MOTOR,
    ),
    # A cheap arcade encoder: twelve numbered buttons, a stick that rests at 127, and a hat.
    "encoder": Model(
        "DragonRise Inc.   Generic   USB  Joystick  ",
        (0x0079, 0x0006, 0x0110),
        {f"B{n + 1}": 0x120 + n for n in range(12)},
        {"X": (0, BYTE), "Y": (1, BYTE), "DX": (0x10, HAT), "DY": (0x11, HAT)},
    ),
}


class IoctlData(ctypes.Structure):
    """UMockdevIoctlData: a GObject that holds a copy of some of the program's memory."""

    _fields_ = (("gobject", c_void_p * 3), ("data", c_void_p), ("size", c_int))


Handler = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p)
SIGNATURES: dict[str, list[Any]] = {  # result, then arguments
    "testbed_new": [c_void_p],
    "testbed_add_from_string": [c_int, c_void_p, c_char_p, c_void_p],
    "testbed_attach_ioctl": [c_int, c_void_p, c_char_p, c_void_p, c_void_p],
    "testbed_detach_ioctl": [c_int, c_void_p, c_char_p, c_void_p],
    "testbed_get_dev_fd": [c_int, c_void_p, c_char_p],
    "testbed_remove_device": [None, c_void_p, c_char_p],
    "testbed_uevent": [None, c_void_p, c_char_p, c_char_p],
    "ioctl_base_new": [c_void_p],
    "ioctl_client_get_request": [c_ulong, c_void_p],
    "ioctl_client_get_arg": [POINTER(IoctlData), c_void_p],
    "ioctl_client_complete": [None, c_void_p, c_long, c_int],
    "ioctl_data_resolve": [POINTER(IoctlData), POINTER(IoctlData), c_size_t, c_size_t, c_void_p],
}
UMOCKDEV, GOBJECT = ctypes.CDLL("libumockdev.so.0"), ctypes.CDLL("libgobject-2.0.so.0")


def call(name: str, *args: object) -> Any:
    function = getattr(UMOCKDEV, "umockdev_" + name)
    function.restype, *function.argtypes = SIGNATURES[name]
    return function(*(arg.encode() if isinstance(arg, str) else arg for arg in args))


def bits(codes: Iterable[int]) -> bytes:
    return sum(1 << code for code in codes).to_bytes(96, "little")


class Pad:
    """One pad in a umockdev test bed."""

    # umockdev aborts if a node name is used twice.
    numbers = itertools.count()

    def __init__(self, bed: int, port: int, model: Model) -> None:
        number = next(self.numbers)
        self.bed, self.port, self.model, self.rumbling = bed, port, model, False
        self.node, self.path = f"/dev/input/event{number}", f"/devices/pad{number}/event{number}"
        self.answers = {
            EVIOCGID: struct.pack("4H", 3, *model.vendor_product_version),  # 3 is USB
            EVIOCGNAME: model.name.encode(),
            EVIOCGBIT + EV_KEY: bits(model.buttons.values()),
            EVIOCGBIT + EV_ABS: bits(code for code, _ in model.axes.values()),
            EVIOCGBIT + EV_FF: bits(model.effects),
        } | {EVIOCGABS + code: struct.pack("6i", 0, *limits, 0) for code, limits in model.axes.values()}

        # Adding a device announces it at once, so the handlers go in first.
        base = call("ioctl_base_new")
        self.handlers = {b"handle-ioctl": Handler(self.answer_ioctl), b"handle-write": Handler(self.take_write)}
        for signal, handler in self.handlers.items():
            GOBJECT.g_signal_connect_data(c_void_p(base), signal, handler, None, None, 0)
        device = (
            f"P: {self.path}\nN: input/event{number}\nE: DEVNAME={self.node}\nE: SUBSYSTEM=input\n"
            f"E: ID_INPUT_JOYSTICK=1\nA: dev=13:{64 + number}\nA: device/phys=usb-0000:00:14.0-{port}/input0\n"
        )
        if not (
            call("testbed_attach_ioctl", bed, self.node, base, None)
            and call("testbed_add_from_string", bed, device, None)
        ):
            raise RuntimeError("umockdev rejected the device")

    def answer_ioctl(self, _base: int, client: int, _data: int) -> bool:
        request = call("ioctl_client_get_request", client)
        number, size = request & 0xFF, request >> 16 & 0x3FFF
        if number == EVIOCSFF or number in self.answers:
            memory = call("ioctl_data_resolve", call("ioctl_client_get_arg", client), 0, size, None)
            if number == EVIOCSFF:
                self.set_motor(any(ctypes.string_at(memory.contents.data, size)[STRENGTHS]))
            else:
                ctypes.memmove(memory.contents.data, self.answers[number].ljust(size, b"\0"), size)
            GOBJECT.g_object_unref(memory)
        known = number in (EVIOCSFF, EVIOCRMFF, *self.answers)
        call("ioctl_client_complete", client, *((0, 0) if known else (-1, errno.ENOTTY)))
        return True

    def take_write(self, _base: int, client: int, _data: int) -> bool:
        """Swallows the orders to play an effect, which would otherwise fill the node's buffer."""
        call("ioctl_client_complete", client, call("ioctl_client_get_arg", client).contents.size, 0)
        return True

    def set_motor(self, rumbling: bool) -> None:
        if rumbling != self.rumbling:
            print("rumble" if rumbling else "still", self.port, flush=True)
        self.rumbling = rumbling

    def unplug(self) -> None:
        call("testbed_uevent", self.bed, "/sys" + self.path, "remove")
        call("testbed_detach_ioctl", self.bed, self.node, None)
        call("testbed_remove_device", self.bed, "/sys" + self.path)

    def send(self, control: str, value: int) -> None:
        buttons, axes = self.model.buttons, self.model.axes
        kind, code = (EV_KEY, buttons[control]) if control in buttons else (EV_ABS, axes[control][0])
        stamp = divmod(time.time_ns() // 1000, 1_000_000)
        event = struct.Struct("llHHi")  # struct input_event
        os.write(
            call("testbed_get_dev_fd", self.bed, self.node),
            event.pack(*stamp, kind, code, value) + event.pack(*stamp, EV_SYN, 0, 0),
        )


def main() -> int | str:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    if "libumockdev-preload" not in os.environ.get("LD_PRELOAD", ""):
        os.execvp("umockdev-wrapper", ["umockdev-wrapper", sys.executable, *sys.argv])
    bed, program, stopped = call("testbed_new"), None, False
    # The program may still call on the handlers of an unplugged pad, so every pad is kept.
    plugged: dict[str, Pad] = {}
    unplugged: list[Pad] = []
    try:
        for step in sys.stdin if sys.argv[1] == "-" else sys.argv[1].split(";"):
            match step.split():
                case []:
                    pass
                case ["start"]:
                    program, stopped = subprocess.Popen(sys.argv[2:], stdin=subprocess.DEVNULL), False
                case ["stop"] if program:
                    stopped = program.poll() is None
                    program.kill()
                    program.wait()
                case ["wait", seconds]:
                    time.sleep(float(seconds))
                case ["plug", port]:
                    plugged[port] = Pad(bed, int(port), MODELS["xbox"])
                case ["plug", port, model] if model in MODELS:
                    plugged[port] = Pad(bed, int(port), MODELS[model])
                case ["unplug", port] if port in plugged:
                    unplugged.append(plugged.pop(port))
                    unplugged[-1].unplug()
                case [port, control, value] if port in plugged:
                    plugged[port].send(control, int(value))
                case _:
                    sys.exit(f"bad step: {step}")
        if not program:
            return "the script has no `start` step"
        return 0 if stopped else program.wait()
    finally:
        if program and program.poll() is None:
            program.kill()
        GOBJECT.g_object_unref(c_void_p(bed))


if __name__ == "__main__":
    sys.exit(main())
