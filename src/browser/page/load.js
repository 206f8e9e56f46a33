// Downloads the cabinet's WebAssembly module, and other files.

/** @import { InitOutput } from "./machine.js" */
import init from "./machine.js";

/** @type {InitOutput} */
let exported;

/** The module's own exports, once it has loaded. */
export function machineExports() {
  return exported;
}

/** Starts the WebAssembly module. It fails with plain words if the browser cannot run it. */
export async function loadMachine() {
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
 * A successful response.
 * @param {URL | string} url
 * @param {string} what
 */
export async function fetchFile(url, what) {
  const response = await fetch(url).catch(() => {
    throw new Error(`${what} could not be downloaded. Check your connection, and reload the page.`);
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
  return new Uint8Array(await response.arrayBuffer());
}
