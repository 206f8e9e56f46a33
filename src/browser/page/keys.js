// The keyboard.

/** @import { Machine } from "./machine.js" */
import { say } from "./dom.js";

/** The browser keeps these keys, which the cabinet does not need. */
const BROWSER_KEYS = ["Tab", "F5", "F6"];

/** @param {Machine} machine */
export function listenToKeys(machine) {
  /** @type {Set<string>} */
  const held = new Set();
  let playsWithCtrl = false;

  /** @param {string} code */
  function release(code) {
    held.delete(code);
    machine.keyUp(code);
  }

  addEventListener("keydown", (event) => {
    // While Command is down, macOS does not report that other keys go up.
    if (event.metaKey) return held.forEach(release);
    const pressesSwitch = document.activeElement?.matches("#switches *") && ["Enter", " "].includes(event.key);
    if (pressesSwitch || document.querySelector("dialog[open]")) return;
    held.add(event.code);
    machine.keyDown(event.code, event.key ?? "", event.repeat);
    playsWithCtrl ||= event.code === "ControlLeft" && machine.inPlay();
    // Ctrl and Alt are buttons in a game, so a shortcut made with them there is an accident.
    const isShortcut = (event.ctrlKey || event.altKey) && !machine.inPlay();
    if (!isShortcut && !BROWSER_KEYS.includes(event.code)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") held.forEach(release);
    release(event.code ?? "");
  });
  addEventListener("blur", () => held.clear());

  // Left Ctrl is button A and W is up. No page can block Ctrl+W, but it can have the browser ask first.
  addEventListener("beforeunload", (event) => {
    if (!playsWithCtrl || !held.has("ControlLeft")) return;
    event.preventDefault();
    held.clear();
    machine.interrupt();
    say("Ctrl+W closes the tab. Use Space instead of Ctrl: it is the same button.");
  });

  // The browser's menu takes the keyboard without a blur event, so a key that goes up there would stay held.
  addEventListener("contextmenu", (event) => {
    if (event.defaultPrevented) return;
    held.clear();
    machine.interrupt();
  });
}
