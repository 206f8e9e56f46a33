// Downloads a cartridge from an address that anybody may have written.

import { isWasm } from "./engine.js";
import { Cartridges } from "./machine.js";

/** A download is given up once nothing has come for this long. */
const STALL_MILLISECONDS = 30_000;

/**
 * An address that may be downloaded. It may be relative to the page.
 * @param {string} text
 */
export function readAddress(text) {
  const address = text.trim() === "" ? undefined : parse(text);
  if (!address || !["https:", "http:"].includes(address.protocol)) {
    throw new Error("its address must begin with https:// or http://");
  }
  if (address.username || address.password) throw new Error("its address must not hold a name or a password.");
  return address;
}

/** @param {string} text */
function parse(text) {
  try {
    return new URL(text, location.href);
  } catch {
    return undefined;
  }
}

/**
 * It fails with what went wrong, in plain words.
 * @param {URL} address
 */
export async function downloadCartridge(address) {
  const cancel = new AbortController();
  let stall = 0;
  const waitAfresh = () => {
    clearTimeout(stall);
    stall = setTimeout(() => cancel.abort(), STALL_MILLISECONDS);
  };
  /** @type {(cause: string) => () => never} */
  const failure = (cause) => () => {
    throw new Error(cancel.signal.aborted ? `${address.host} took too long. Reload the page to try again.` : cause);
  };
  try {
    waitAfresh();
    const response = await fetch(address, {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      // The author may have replaced the file.
      cache: "no-cache",
      signal: cancel.signal,
    }).catch(failure(whyUnreachable(address)));
    if (!response.ok) throw new Error(`${address.host} answered with HTTP ${response.status}.`);

    const reader = response.body?.getReader();
    const limit = Cartridges.maxCartridgeBytes();
    const parts = [];
    for (let length = 0; reader; waitAfresh()) {
      const { value } = await reader.read().catch(failure("the download was cut short. Reload the page to try again."));
      if (!value) break;
      length += value.length;
      if (length > limit) throw new Error(`the file is larger than the limit of ${limit / 2 ** 20} MiB.`);
      parts.push(value);
    }
    const file = new Uint8Array(await new Blob(parts).arrayBuffer());
    if (!isWasm(file)) throw new Error("it is not a cartridge. The address must be that of the .wasm file itself.");
    return file;
  } finally {
    clearTimeout(stall);
    cancel.abort();
  }
}

/**
 * A browser does not tell a page whether the network failed or the host refused.
 * @param {URL} address
 */
function whyUnreachable(address) {
  if (address.origin === location.origin) return "it could not be downloaded. Check your connection.";
  if (address.protocol === "http:" && location.protocol === "https:") return "its address must begin with https://";
  return `${address.host} cannot be reached, or does not let other sites read its files (CORS).`;
}
