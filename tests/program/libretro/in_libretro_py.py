"""Plays the core that is named first in libretro.py, with the current folder for its files."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import libretro

FIRST_WAVE = b"upright_game_robostorm_wave"
FULL = 32767
held: list[object] = [None]


def pads() -> Iterator[list[object]]:
    while True:
        yield held


def run(frames: int, state: object = None) -> None:
    held[0] = state
    for _ in range(frames):
        session.run()


def tap(*buttons: str) -> None:
    for button in buttons:
        run(1, libretro.JoypadState(**{button: True}))
        run(3)


def saved_state() -> bytearray:
    state = bytearray(session.core.serialize_size())
    assert session.core.serialize(state)
    return state


def controls() -> set[bytes]:
    return {descriptor.description for descriptor in session.input_descriptors}


Path("game.upright").write_text("robostorm\n")
builder = libretro.defaults(sys.argv[1]).with_content("game.upright").with_input(pads)
builder.with_video(libretro.ArrayVideoDriver).with_paths(
    libretro.ExplicitPathDriver(sys.argv[1], "system", "assets", "saves", "playlists")
)
builder.with_options({FIRST_WAVE: b"19", b"upright_game_robostorm_lives": b"1"})
with builder.build() as session:
    assert session.support_no_game
    assert session.options.categories[b"robostorm"].desc == b"Robostorm"
    assert session.options.definitions[FIRST_WAVE].desc_categorized == b"Wave"
    assert b"Choose" in controls()

    # The notice about flashing, the self-test, the attract loop and the menu.
    tap("start", "start", "start", "start")
    assert b"Fire up" in controls()
    run(30)
    state = saved_state()
    assert b'"wave":19' in state and b'"practice"' not in state
    for turn in range(200):
        push = [(FULL, 0), (0, FULL), (-FULL, 0), (0, -FULL)][turn % 4]
        run(10, libretro.AnalogState(rstick=push))
        if b"Choose" in controls():
            break
    picture = session.video.screenshot()
    assert (picture.width, picture.height) == (292, 240) and len(set(bytes(picture.data))) > 3
    assert max(session.audio.buffer) > 1000

    assert not session.core.unserialize(bytearray(len(state)))
    assert b"not a state of Upright" in session.message.messages[-1].msg
    assert session.core.unserialize(state)
    assert b'"practice":true' in saved_state()

(table,) = json.loads(Path("saves/upright/records.json").read_text())["tables"].values()
assert table["all_time"][0]["score"] > 0
