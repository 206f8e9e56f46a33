// The high-score site that served the page: its cartridges, and the cabinet's requests.

/** @import { Cartridges, Machine } from "./machine.js" */
/** @import { Store } from "./store.js" */
import { inWords } from "./dom.js";
import { compileCartridge } from "./engine.js";
import { fetchBytes, fetchFile } from "./load.js";

/** The site re-runs a game before it answers. */
const ANSWER_MILLISECONDS = 120_000;

/**
 * @typedef {object} Request
 * @property {number} id
 * @property {string} method
 * @property {string} url
 * @property {string | null} token
 * @property {string | null} contentType
 * @property {string | null} storedReplay
 */

/** The site's address; none for a plain copy of the folder, which asks nobody anything. */
export async function findSite() {
  const response = await fetchFile(new URL("./site.json", import.meta.url), "site.json");
  const { site } = await response.json();
  return site ? new URL(site, import.meta.url) : undefined;
}

/**
 * The site's cartridges that are not built in.
 * @param {URL} site
 * @returns {Promise<{ id: string, hash: string }[]>}
 */
export async function listCartridges(site) {
  const response = await fetchFile(new URL("api/v1/games", site), "the site's list of games");
  const { games } = await response.json();
  return games.filter((/** @type {{ hash?: string }} */ game) => game.hash);
}

/**
 * @param {URL} site
 * @param {string} hash
 */
export async function fetchCartridge(site, hash) {
  return compileCartridge(await fetchBytes(new URL(`api/v1/cartridges/${hash}`, site), "the game's cartridge"));
}

/**
 * Opens a replay, with its own build of its cartridge from the site if that is not here.
 * @param {Cartridges} cartridges
 * @param {Uint8Array} replay
 * @param {URL | undefined} site
 */
export async function openOnItsCartridge(cartridges, replay, site) {
  const hash = cartridges.missingFor(replay);
  const build = hash && site ? await fetchCartridge(site, hash) : undefined;
  return cartridges.open(replay, build);
}

/**
 * Sends one of the cabinet's requests, and hands it the reply.
 * @param {Request} request
 * @param {Uint8Array | undefined} body
 * @param {Machine} machine
 * @param {Store} store
 */
export async function exchange({ id, method, url, token, contentType, storedReplay }, body, machine, store) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (contentType) headers.set("Content-Type", contentType);
  try {
    if (storedReplay && !body) {
      body = await store.replay(storedReplay);
      if (!body) return machine.replayIsGone(id);
    }
    const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
    // A redirect could carry a password to another address.
    const response = await fetch(url, { method, headers, body: body?.slice(), signal, redirect: "error" });
    const content = new Uint8Array(await response.arrayBuffer());
    const header = (/** @type {string} */ name) => response.headers.get(name) ?? "";
    machine.answer(id, response.status, header("Content-Type"), header("Retry-After"), content);
  } catch (error) {
    machine.networkFailed(id, inWords(error));
  }
}
