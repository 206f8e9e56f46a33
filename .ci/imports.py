#!/usr/bin/env python3
"""Checks that the cabinet's imports point one way, and that none of its files import each other."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]

# Each may import only those before it.
LAYERS = ["effect", "context", "ui", "game", "nav", "screens", "solo", "startup", "cabinet"]
MACHINE = Path(__file__).resolve().parent.parent / "src" / "machine"
CRATES = ["rack", "online", "store", "client", "cabinet"]


def module_of(file: Path, root: Path) -> Module:
    parts = file.relative_to(root).with_suffix("").parts
    return parts[:-1] if parts[-1] == "mod" else parts


def paths_in(source: str) -> Iterator[list[str]]:
    """Every path from `crate`, `super` or `self` in the code, with one level of braces spread out."""
    code = re.sub(r"//.*", "", source.split("#[cfg(test)]")[0])
    for start, rest, group in re.findall(r"\b(crate|super|self)((?:::\w+)*)(?:::\{([^;]*)\})?", code):
        path = [start, *rest.split("::")[1:]]
        if group:
            yield from (path + item.strip().split("::") for item in group.split(",") if item.strip())
        elif rest:
            yield path


def resolve(path: list[str], within: Module, modules: set[Module]) -> Module:
    """The file that a path leads into. The empty module is the crate's root."""
    found = () if path[0] == "crate" else within
    for name in path:
        if name == "super":
            found = found[:-1]
        elif (*found, name) in modules:
            found = (*found, name)
        elif name not in ("crate", "self"):
            break
    return found


def wrong_ways(module: Module, imported: Module) -> Iterator[str]:
    if not imported:
        yield "it goes through the crate's root; name the module"
    elif LAYERS.index(imported[0]) > LAYERS.index(module[0]):
        yield f"{module[0]} is below {imported[0]}"
    elif module[0] == imported[0] == "screens" and len(module) > 1 and module[1:2] != imported[1:2]:
        yield "a folder of screens names a Route in place of another folder"


def cabinet_faults(root: Path) -> Iterator[str]:
    files = {module_of(file, root): file for file in sorted(root.rglob("*.rs"))}
    files = {module: file for module, file in files.items() if module[0] not in ("lib", "tests")}
    graph: dict[Module, set[Module]] = {}
    for module, file in files.items():
        graph[module] = {resolve(path, module, set(files)) for path in paths_in(file.read_text())} - {module}
        for imported in sorted(graph[module]):
            for reason in wrong_ways(module, imported):
                yield f"{file} imports {'::'.join(('crate', *imported))}: {reason}"
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        yield "these import each other: " + " <- ".join("::".join(module) for module in error.args[1])


def crate_faults() -> Iterator[str]:
    for place, crate in enumerate(CRATES):
        manifest = (MACHINE / crate / "Cargo.toml").read_text()
        for above in CRATES[place + 1 :]:
            if re.search(rf"^upright-{above}\b", manifest, re.MULTILINE):
                yield f"upright-{crate} depends on upright-{above}, which is above it"


if __name__ == "__main__":
    faults = [*cabinet_faults(MACHINE / "cabinet" / "src"), *crate_faults()]
    sys.exit("\n".join(faults) or None)
