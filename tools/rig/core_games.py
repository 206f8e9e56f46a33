#!/usr/bin/env python3
"""Check that a built libretro core gives each recorded game of tests/games its score.

    core_games.py [EMULATOR...] RETRO_FRONT_END CORE

RETRO_FRONT_END is retro_front_end.c, built for the core's processor. Each game is loaded as a save state, which makes
the core play it from its first frame. The state that the core then saves has the scores that it came to.
"""

import json
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

GAMES = Path(__file__).resolve().parent.parent.parent / "tests" / "games"
MARK = b"UPSTATE\x1a"


def state_of(replay: Path) -> bytes:
    return MARK + struct.pack("<I", replay.stat().st_size) + replay.read_bytes()


def header_in(state: bytes) -> Any:
    """The header of a state's replay. docs/reference/files.md has both layouts."""
    replay = state[len(MARK) + 4 :]
    tracks, length = struct.unpack_from("<HI", replay, 8)
    return json.loads(replay[14 + 4 * tracks :][:length])


def converse(front_end: list[str], folder: str, commands: list[str]) -> list[str]:
    """Gives what the front end prints. It exits if a command is refused."""
    script = "".join(f"{command}\n" for command in commands)
    printed = subprocess.run([*front_end, folder], input=script, stdout=subprocess.PIPE, text=True, check=True).stdout
    lines = printed.splitlines()
    if lines.count("ok") != len(commands):
        sys.exit("the core refused a command")
    return lines


def main() -> None:
    replays = sorted(GAMES.glob("*.replay"))
    if len(sys.argv) < 3 or not replays:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        commands = ["load"]
        for replay in replays:
            state = Path(folder, replay.stem)
            state.write_bytes(state_of(replay))
            commands += [f"restore {state}", "run 1", f"save {state}.saved"]
        converse(sys.argv[1:], folder, [*commands, "unload"])
        for replay in replays:
            recorded = json.loads(replay.with_suffix(".json").read_text())
            claimed = header_in(state_of(replay))
            found = header_in(Path(folder, f"{replay.stem}.saved").read_bytes())
            expected = (recorded["game"], recorded["frames"], claimed["scores"], True)
            if (found["game"], found["frames"], found["scores"], found["practice"]) != expected:
                sys.exit(f"{replay.name} plays differently: {found}")
    print(f"{len(replays)} recorded games verified")


if __name__ == "__main__":
    main()
