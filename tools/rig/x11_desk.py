"""A keyboard and an eye on an X server, used as those of wayland_desk.py are.

It uses two extensions: XTEST to press keys, and DAMAGE to learn that something has been drawn.
"""

import select
import time

from Xlib import X, display
from Xlib.ext import damage, xtest

# X's key codes are evdev's plus this.
KEY_OFFSET = 8
ALL_PLANES = 0xFFFFFFFF


class Keyboard:
    def __init__(self) -> None:
        self.server = display.Display()

    def set(self, code: int, is_down: bool) -> None:
        """The code is evdev's."""
        xtest.fake_input(self.server, X.KeyPress if is_down else X.KeyRelease, code + KEY_OFFSET)
        self.server.flush()


class Eye:
    """Watches one small part of the screen."""

    def __init__(self, area: tuple[int, int, int, int]) -> None:
        self.server, self.area = display.Display(), area
        self.root = self.server.screen().root
        self.server.damage_query_version()
        self.damage = self.root.damage_create(damage.DamageReportNonEmpty)

    def next_refresh(self) -> tuple[float, bytes]:
        """When the server next drew, by the monotonic clock, and what it then showed. It waits a frame at most."""
        if not self.server.pending_events():
            select.select([self.server], [], [], 1 / 60)
        while self.server.pending_events():
            self.server.next_event()
        self.server.damage_subtract(self.damage)
        pixels = self.root.get_image(*self.area, X.ZPixmap, ALL_PLANES).data
        return time.monotonic(), pixels
