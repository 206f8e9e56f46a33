// The switches above the screen for sound and full screen, and the link to the site.

/** @import { Machine } from "./machine.js" */
import { find, say } from "./dom.js";

/** Whether the page's last request was for full screen. */
let wantsFullscreen = false;

/**
 * @param {Machine} machine
 * @param {URL | undefined} site
 */
export function wireSwitches(machine, site) {
  find("#sound", HTMLElement).onclick = () => machine.mute();

  const fullscreen = find("#fullscreen", HTMLElement);
  fullscreen.hidden = !document.fullscreenEnabled;
  fullscreen.onclick = () => setFullscreen(!document.fullscreenElement, machine);
  document.addEventListener("fullscreenchange", () => {
    const isFull = Boolean(document.fullscreenElement);
    // Esc leaves full screen, and the browser keeps that key from the page. The player expects it to pause.
    if (wantsFullscreen && !isFull) machine.interrupt();
    machine.noteFullscreen(isFull);
  });

  const scores = find("#scores", HTMLAnchorElement);
  scores.hidden = !site;
  if (site) scores.href = site.href;

  // If a switch took the focus, Enter and Space would press it again instead of reaching the game.
  find("#switches", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {Machine} machine */
export function showMuted(machine) {
  const sound = find("#sound", HTMLElement);
  const isOn = String(!machine.isMuted());
  if (sound.getAttribute("aria-pressed") !== isOn) sound.setAttribute("aria-pressed", isOn);
}

/**
 * @param {boolean} wanted
 * @param {Machine} machine
 */
export async function setFullscreen(wanted, machine) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  wantsFullscreen = wanted;
  try {
    await (wanted ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
  } catch {
    say("This browser did not allow full screen.");
    queueMicrotask(() => machine.noteFullscreen(Boolean(document.fullscreenElement)));
  }
}
