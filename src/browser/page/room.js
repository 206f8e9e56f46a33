// Online play: the room's WebSocket, and its link in the address bar and on a button.

/** @import { Machine } from "./machine.js" */
import { find, inWords, say } from "./dom.js";
import { compileCartridge } from "./engine.js";
import { fetchBytes } from "./load.js";

/**
 * In sessionStorage, so that a reload gets its seat back and another tab does not. A tab that closes leaves it in
 * localStorage, for the next that opens the link.
 */
const STORED_AS = "upright room";

export class Room {
  #machine;
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * What the machine last said of its room.
   * @type {string | undefined}
   */
  #known;
  #link = "";
  #button = find("#invite", HTMLButtonElement);

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    this.#button.onclick = () => this.#share();
    // Firefox may end a closing tab before `pagehide`, and Safari on a phone has no `beforeunload`.
    for (const type of ["pagehide", "beforeunload"]) addEventListener(type, () => this.#leaveTheKey());
  }

  #leaveTheKey() {
    try {
      if (this.#link && this.#known) localStorage.setItem(STORED_AS, this.#known);
    } catch {
      // Storage is blocked. The next tab then comes as a new visitor.
    }
  }

  /**
   * Enters the room that the address names, if it names one.
   * @param {URL | undefined} site
   */
  followLink(site) {
    const id = new URLSearchParams(location.search).get("room");
    if (id === null) return;
    if (!site) throw new Error("Online play needs the cabinet on a high-score site.");
    this.#machine.joinRoom(site.href, id, storedKey(id));
  }

  /** @param {string} url */
  open(url) {
    this.close();
    const socket = new WebSocket(url);
    socket.onopen = () => this.#machine.socketOpened();
    socket.onmessage = ({ data }) => this.#machine.socketText(String(data));
    socket.onclose = () => this.#machine.socketClosed();
    this.#socket = socket;
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {string} url */
  async fetchCartridge(url) {
    const file = await fetchBytes(url, "the game's cartridge")
      .then(compileCartridge)
      .catch((error) => say(inWords(error)));
    this.#machine.takeRoomCartridge(file ?? undefined);
  }

  /** Keeps the address and the button in step with the room. */
  show() {
    const known = this.#machine.room();
    if (known === this.#known) return;
    this.#known = known;
    const room = known && JSON.parse(known);
    this.#link = room?.link ?? "";
    this.#button.hidden = !room;
    // While it enters a room, the address must stay as it is for a reload.
    if (room === null) return;
    history.replaceState(null, "", room ? `?room=${room.id}` : location.pathname);
    try {
      if (room) sessionStorage.setItem(STORED_AS, known ?? "");
    } catch {
      // Storage is blocked. A reload then comes back as a new visitor.
    }
  }

  async #share() {
    try {
      const isTouched = document.body.classList.contains("touch");
      if (isTouched && navigator.share) return await navigator.share({ url: this.#link });
      await navigator.clipboard.writeText(this.#link);
      say("The link is copied. Send it to your friend.");
    } catch {
      // A page that is not secure has no clipboard.
      say(`Send your friend this link: ${this.#link}`);
    }
  }
}

/**
 * @param {string} id
 * @returns {string | undefined}
 */
function storedKey(id) {
  try {
    const [own, left] = [sessionStorage, localStorage].map((storage) => JSON.parse(storage.getItem(STORED_AS) ?? "{}"));
    if (left.id === id) localStorage.removeItem(STORED_AS);
    return [own, left].find((room) => room.id === id)?.key;
  } catch {
    return undefined;
  }
}
