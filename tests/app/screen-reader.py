"""Uses the window by its keys, and reads it over AT-SPI: screen-reader.py PROGRAM walk|names"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi  # type: ignore
from gi.repository import GLib  # type: ignore

PATIENCE_SECONDS = 90
CONTROLS = {"push button", "toggle button", "check box", "text", "entry", "slider", "spin button", "list"}


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # a widget went while it was asked
        time.sleep(0.05)
    sys.exit(f"Never found: {what}")


def shown(parent: Any = None) -> Iterator[Any]:
    for child in parent if parent is not None else pyatspi.Registry.getDesktop(0):
        if child is not None:
            child.clearCache()
        if child is not None and (parent is None or child.getState().contains(pyatspi.STATE_VISIBLE)):
            yield child
            yield from shown(child)


def named(name: str) -> Any:
    """The last of that name, since a title comes before what it names."""
    return wait_for(name, lambda: [each for each in shown() if each.name == name])[-1]


def press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", *keys], check=True)


def hear(name: str, *parts: str) -> None:
    wait_for(repr(parts), lambda: all(part in named(name).description for part in parts))


def focused() -> list[Any]:
    return [each for each in shown() if each.getState().contains(pyatspi.STATE_FOCUSED)][-1:]


def tab_to(name: str) -> None:
    for _ in range(20):
        before = wait_for("the focus", focused)
        if before[0].name == name:
            return
        press("Tab")
        wait_for("the next focus", lambda: focused() not in ([], before))
    sys.exit(f"Tab does not reach {name}")


def walk() -> None:
    tab_to("Aligned blocks")
    press("Right")
    hear("Aligned blocks", "Sample ", "block ", "into state")
    tab_to("Automaton")
    press("Left", "Left", "Left", "Left", "Left", "Right", "Right")
    hear("Automaton", "State 2, final. Loop b. Arc a to state 3. Arc c to state 6.", "loops accept")
    press("alt+Left")
    hear("Automaton", "State 4 was reached by b and by bb")


def has_name(control: Any) -> bool:
    """GTK falls back on a type's name. A menu button is named by the button in it."""
    if control.name == "GtkMenuButton":
        return has_name(control[0])
    return bool(control.name) and not control.name.startswith(("Gtk", "Adw", "Bw"))


def check_names(view: str) -> None:
    controls = wait_for(view, lambda: [each for each in shown() if each.getRoleName() in CONTROLS])
    nameless = [f"{each} in {each.parent}" for each in controls if not has_name(each)]
    if nameless or len(controls) < 10:
        sys.exit(f"{view}: of {len(controls)} controls these have no name: {nameless}")


def names() -> None:
    check_names("Text")
    for key, view, focus in [("ctrl+2", "Target", "Target language"), ("ctrl+3", "XML", "Open")]:
        press(key)
        wait_for(focus, lambda: [each.name for each in focused()] == [focus])
        check_names(view)
    press("alt+2")
    named("Dialogue")
    check_names("Queries")


def main(program: str, part: str) -> None:
    window = subprocess.Popen([program], env=os.environ | {"G_DEBUG": "fatal-criticals"})
    try:
        subprocess.run("xdotool search --sync --onlyvisible --name Blockwise windowfocus --sync".split(), check=True)
        named("a⁺b⁺(λ|ab⁺(λ|a)|c)")
        {"walk": walk, "names": names}[part]()
    finally:
        window.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
