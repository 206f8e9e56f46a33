// Scores, settings, replays and added games, in IndexedDB. A transaction makes other tabs wait, even on a
// page that is not secure and so has no Web Locks.

/** @import { Cartridges, Machine, Transaction } from "./machine.js" */
import { deleteBackups, readBackups, restoreBackups } from "./backups.js";
import { inWords, say } from "./dom.js";
import { exported, STORE_NAME } from "./kind_of_page.js";

/**
 * @typedef {{ hash: string, name: string, file: Uint8Array<ArrayBuffer>, url?: string, addedAt: number }} StoredCartridge
 * @typedef {{ id: string, hash: string, file: Uint8Array }} PlayedBuild
 */

const FILES = "files";
const TEXT_FILES = ["records", "settings"];
/** Some browsers neither open a database nor refuse to. */
const OPEN_MILLISECONDS = 5000;

export class Store {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #otherTabs = openChannel();
  /** @type {Machine | undefined} */
  #machine;
  #isSaving = false;
  #isBehind = false;
  #hasFailed = false;
  #hasAskedToPersist = false;

  constructor() {
    this.#otherTabs?.addEventListener("message", () => this.save());
    // Another tab may have left a backup as it closed.
    addEventListener("storage", (event) => event.newValue && this.save());
  }

  /** What is stored; or nothing, and why. The WebAssembly module must be loaded. */
  async load() {
    if (readBackups().length > 0) await this.#write(() => false).catch(console.warn);
    try {
      const stored = await this.#transact("readonly", (files) => files);
      return { stored, refusal: undefined };
    } catch (error) {
      return { stored: asTransaction(new Map(), []), refusal: this.#fail(error) };
    }
  }

  /**
   * From now on, stores this machine's changes, and hands it those of other tabs.
   * @param {Machine} machine
   */
  serve(machine) {
    this.#machine = machine;
    // Another tab may have changed something since the load.
    if (this.#isBehind) this.save();
  }

  async save() {
    const machine = this.#machine;
    this.#isBehind = true;
    if (this.#isSaving || !machine) return;
    this.#isSaving = true;
    while (this.#isBehind) {
      this.#isBehind = false;
      try {
        const changed = await this.#write((files) => machine.save(files));
        machine.saved();
        if (changed && !machine.inPlay() && machine.replays().length > 0) this.#askToPersist();
        if (changed && this.#hasFailed) say("Scores are being saved again.");
        this.#hasFailed &&= !changed;
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#isSaving = false;
  }

  /**
   * Moves the scores that an earlier version stored to the tables of their rules revisions.
   * @param {Cartridges} cartridges
   */
  async sortOlderScores(cartridges) {
    const names = this.#machine?.replaysToSortBy() ?? [];
    for (const name of names) {
      const replay = await this.replay(name);
      if (replay) this.#machine?.sortBy(cartridges, name, replay);
    }
    if (names.length > 0) await this.save();
  }

  /**
   * None if it is gone.
   * @param {string} name
   * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
   */
  async replay(name) {
    const database = await this.#open();
    return resultOf(database.transaction(FILES).objectStore(FILES).get(`replays/${name}`));
  }

  /** @returns {Promise<Uint8Array[]>} */
  replays() {
    return this.#readFolder("replays");
  }

  /** @returns {Promise<StoredCartridge[]>} */
  cartridges() {
    return this.#readFolder("cartridges");
  }

  /** @param {StoredCartridge} cartridge */
  async putCartridge(cartridge) {
    await this.#change((files) => files.put(cartridge, `cartridges/${cartridge.hash}`));
    // An exported page brings its game at every visit.
    if (!exported) this.#askToPersist();
  }

  /** @param {StoredCartridge[]} cartridges */
  deleteCartridges(cartridges) {
    return this.#change((files) => {
      for (const { hash } of cartridges) files.delete(`cartridges/${hash}`);
    });
  }

  /**
   * @param {string} [id] With none, those of every game.
   * @returns {Promise<PlayedBuild[]>}
   */
  playedBuilds(id) {
    return this.#readFolder(id ? `played/${id}` : "played");
  }

  /** @param {PlayedBuild} build */
  putPlayedBuild(build) {
    return this.#change((files) => files.put(build, `played/${build.id}/${build.hash}`));
  }

  /** @param {PlayedBuild[]} builds */
  deletePlayedBuilds(builds) {
    return this.#change((files) => {
      for (const { id, hash } of builds) files.delete(`played/${id}/${hash}`);
    });
  }

  /**
   * The hashes of the cartridge files on which the stored replays and saved games were played.
   * @param {Cartridges} builtIn
   */
  async buildsOfReplays(builtIn) {
    return new Set((await this.replays()).map((replay) => builtIn.missingFor(replay)));
  }

  /** @param {string} folder */
  async #readFolder(folder) {
    const files = (await this.#open()).transaction(FILES).objectStore(FILES);
    return resultOf(files.getAll(IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`)));
  }

  /** @param {(files: IDBObjectStore) => void} change */
  async #change(change) {
    try {
      const transaction = (await this.#open()).transaction(FILES, "readwrite");
      await commit(transaction, () => change(transaction.objectStore(FILES)));
    } catch (error) {
      throw new Error(causeOf(error));
    }
  }

  /**
   * Stores any backups, and then the changes that `work` makes. Says whether anything changed.
   * @param {(files: Transaction) => boolean} work
   */
  async #write(work) {
    const { backups, changed } = await this.#transact("readwrite", (files) => {
      const backups = readBackups();
      const restored = restoreBackups(backups, files);
      return { backups, changed: work(files) || restored };
    });
    deleteBackups(backups);
    if (changed) this.#otherTabs?.postMessage("changed");
    return changed;
  }

  /** Asks the browser never to clear the store unasked. Firefox asks the visitor, so it waits for a reason. */
  #askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
    this.#hasAskedToPersist = true;
  }

  /** @param {unknown} error */
  #fail(error) {
    const cause = causeOf(error);
    if (!this.#hasFailed) say(`Nothing can be saved: ${cause}. Your scores will be lost when you leave this page.`);
    this.#hasFailed = true;
    this.#database = undefined;
    return cause;
  }

  #open() {
    this.#database ??= new Promise((resolve, reject) => {
      if (!window.indexedDB) throw new Error("this browser has no storage");
      const request = indexedDB.open(STORE_NAME);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      resultOf(request).then(resolve, reject);
      setTimeout(() => reject(new Error("this browser's storage does not answer")), OPEN_MILLISECONDS);
    });
    return this.#database;
  }

  /**
   * Gives what `work` returns, once all that it wrote is stored.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: Transaction) => T} work
   */
  async #transact(mode, work) {
    const transaction = (await this.#open()).transaction(FILES, mode);
    const files = transaction.objectStore(FILES);
    const requests = TEXT_FILES.map((name) => files.get(name));
    const names = await resultOf(files.getAllKeys());
    const texts = new Map(TEXT_FILES.map((name, place) => [name, requests[place].result?.toString()]));
    /** @type {(() => void)[]} */
    const writes = [];
    const result = work(asTransaction(texts, names.map(String), files, writes));
    await commit(transaction, () => {
      for (const write of writes) write();
    });
    return result;
  }
}

/** Firefox refuses a channel where cookies are blocked. Nothing is stored there, so tabs have nothing to share. */
function openChannel() {
  try {
    return new BroadcastChannel(STORE_NAME);
  } catch {
    return undefined;
  }
}

/** @param {unknown} error */
function causeOf(error) {
  if (!(error instanceof DOMException)) return inWords(error);
  return `this browser's storage is ${error.name === "QuotaExceededError" ? "full" : "blocked"}`;
}

/**
 * Resolves once all of the writes are stored. If one fails, none is.
 * @param {IDBTransaction} transaction
 * @param {() => void} write
 */
function commit(transaction, write) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      write();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/**
 * The writes are only listed: an exception must not pass through the machine, which would stay locked.
 * @param {Map<string, string | undefined>} texts
 * @param {string[]} names
 * @param {IDBObjectStore} [files]
 * @param {(() => void)[]} writes
 * @returns {Transaction}
 */
function asTransaction(texts, names, files, writes = []) {
  /** @type {(name: string, content: string | Uint8Array) => void} */
  const write = (name, content) => {
    names.push(name);
    if (typeof content === "string") texts.set(name, content);
    writes.push(() => files?.put(content, name));
  };
  return {
    read: (name) => texts.get(name),
    names: () => names,
    write,
    writeBytes: write,
    remove: (name) => void writes.push(() => files?.delete(name)),
  };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
