// Downloads the machine's two WebAssembly modules, and other files.

/** @import { InitOutput } from "./machine.js" */
import init from "./machine.js";

/** @type {InitOutput} */
let exported;

/** The module's own exports, once it has loaded. */
export function machineExports() {
  return exported;
}

/** Loads the cabinet and its games at once. */
export async function loadMachine() {
  const cabinet = loadCabinet();
  await Promise.all([cabinet, loadGames(cabinet)]);
}

/** Loads enough to switch the cabinet on. It fails with plain words if the browser cannot run it. */
export async function loadCabinet() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly, or has it turned off.");
  const response = await fetchFile(new URL("./machine.wasm", import.meta.url), "the program");
  try {
    exported = await init({ module_or_path: response });
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    throw new Error("this browser's WebAssembly is too old. Try a current Chrome, Firefox or Safari.");
  }
}

/**
 * Loads the built-in games, and all else that is not needed before the self-test ends.
 * No `Cartridges` can be made before.
 * @param {Promise<void>} [cabinet] If that is still loading.
 */
export async function loadGames(cabinet) {
  const file = await fetchBytes(new URL("./games.wasm", import.meta.url), "the games");
  await cabinet;
  await WebAssembly.instantiate(file, { machine: { ...exported } });
}

/** @param {string} what */
function connectionError(what) {
  return new Error(`${what} could not be downloaded. Check your connection, and reload the page.`);
}

/**
 * A successful response. The page's scripts get every file through here.
 * @param {URL | string} url
 * @param {string} what
 */
export async function fetchFile(url, what) {
  const response = await fetch(url).catch(() => {
    throw connectionError(what);
  });
  if (!response.ok) throw new Error(`${what} could not be downloaded (HTTP ${response.status}).`);
  return response;
}

/**
 * @param {URL | string} url
 * @param {string} what
 */
export async function fetchBytes(url, what) {
  const response = await fetchFile(url, what);
  const bytes = await response.arrayBuffer().catch(() => {
    throw connectionError(what);
  });
  return new Uint8Array(bytes);
}
