// Compiles cartridge files with the browser's own engine, and runs them for the machine.

/** @import { CartridgeInstance, CompiledFile } from "./machine.js" */
import { inWords } from "./dom.js";
import { fetchFile, machineExports } from "./load.js";

const REWRITER = new URL("./rewriter.wasm", import.meta.url);
const WASM_MAGIC = "\0asm";
/** Most drawing calls copy a few numbers, which a loop does sooner than a new view. */
const SHORT_COPY_BYTES = 64;

/** Browsers word their traps differently. The first pattern that fits counts. */
const TRAPS = Object.entries({
  StackOverflow: /call stack|recursion/i,
  Unreachable: /unreachable/i,
  DivideByZero: /by zero/i,
  Overflow: /unrepresentable|overflow|conversion|trunc/i,
});

/** The file may be sound, and a second try may load it. */
export class LoaderError extends Error {
  constructor() {
    super("the loader for game files could not be downloaded. Check your connection, and try again.");
  }
}

/** @type {{ program: WebAssembly.Module, worker: Worker } | undefined} */
let rewriter;
/**
 * The worker has one file at a time.
 * @type {Promise<unknown>}
 */
let lastTurn = Promise.resolve();

/** @param {Uint8Array} file */
export function isWasm(file) {
  return String.fromCharCode(...file.subarray(0, WASM_MAGIC.length)) === WASM_MAGIC;
}

/**
 * Rewrites a file and compiles it, both on other threads. It fails with what is wrong with the file.
 * @param {Uint8Array} file
 * @returns {Promise<CompiledFile>}
 */
export async function compileCartridge(file) {
  const turn = lastTurn.then(() => rewrite(file));
  lastTurn = turn.catch(() => {});
  const module = await WebAssembly.compile(await turn).catch((error) => {
    throw new Error(`this browser cannot compile it: ${inWords(error)}`);
  });
  return { file, instantiate: () => new Running(module) };
}

/**
 * @param {Uint8Array} file
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function rewrite(file) {
  try {
    rewriter ??= await startRewriter();
  } catch {
    throw new LoaderError();
  }
  const { program, worker } = rewriter;
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.rewritten ? resolve(data.rewritten) : reject(new Error(data.refusal)));
    worker.onerror = () => {
      rewriter = undefined;
      reject(new LoaderError());
    };
    worker.postMessage({ program, file });
  });
}

async function startRewriter() {
  const response = await fetchFile(REWRITER, "the loader for game files");
  // It fails on a page that is not secure, or where storage is blocked. An exported page holds it already.
  if (REWRITER.protocol !== "blob:") keepForOffline(response.clone()).catch(console.info);
  const program = await WebAssembly.compile(await response.arrayBuffer());
  return { program, worker: new Worker(new URL("./rewriter.js", import.meta.url)) };
}

/**
 * The service worker does not fetch it in advance, but finds it in any cache.
 * @param {Response} response
 */
async function keepForOffline(response) {
  const cache = await caches.open(`upright-rewriter ${new URL(".", REWRITER)}`);
  await cache.put(REWRITER, response);
  for (const stored of await cache.keys()) {
    if (stored.url !== REWRITER.href) await cache.delete(stored);
  }
}

/** @param {unknown} error */
function nameOfTrap(error) {
  const [name] = TRAPS.find(([, pattern]) => pattern.test(inWords(error))) ?? [];
  return name ?? (error instanceof WebAssembly.RuntimeError ? "BadPointer" : "OutOfMemory");
}

/** A memory's bytes. A view is emptied when its memory grows. */
class Bytes {
  #memory;
  #view = new Uint8Array();

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  get all() {
    if (this.#view.length === 0) this.#view = new Uint8Array(this.#memory.buffer);
    return this.#view;
  }

  /**
   * @param {number} from
   * @param {Bytes} target
   * @param {number} to
   * @param {number} length
   */
  copy(from, target, to, length) {
    const source = this.all;
    const destination = target.all;
    if (length > SHORT_COPY_BYTES) return destination.set(source.subarray(from, from + length), to);
    for (let byte = 0; byte < length; byte++) destination[to + byte] = source[from + byte];
  }
}

/** @implements {CartridgeInstance} */
class Running {
  #call;
  #own;
  #machine;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const { memory, serveImport } = machineExports();
    try {
      const { exports } = new WebAssembly.Instance(module, { upright: { host: serveImport } });
      this.#call = /** @type {CartridgeInstance["call"]} */ (exports.call);
      this.#own = new Bytes(/** @type {WebAssembly.Memory} */ (exports.memory));
    } catch (error) {
      throw nameOfTrap(error);
    }
    this.#machine = new Bytes(memory);
  }

  /** @type {CartridgeInstance["call"]} */
  call(entry, a, b, c) {
    try {
      return this.#call(entry, a, b, c);
    } catch (error) {
      throw nameOfTrap(error);
    }
  }

  size() {
    return this.#own.all.length;
  }

  /** @type {CartridgeInstance["copyOut"]} */
  copyOut(address, to, length) {
    this.#own.copy(address, this.#machine, to, length);
  }

  /** @type {CartridgeInstance["copyIn"]} */
  copyIn(address, from, length) {
    this.#machine.copy(from, this.#own, address, length);
  }
}
