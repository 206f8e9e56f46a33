// The cartridges that a visitor has dropped, opened or fetched, which the browser keeps for later visits.

/** @import { Store, StoredCartridge } from "./store.js" */
import { inWords, say } from "./dom.js";
import { compileCartridge, LoaderError } from "./engine.js";
import { Cartridges } from "./machine.js";

/** Each is loaded at every visit. */
const MOST_GAMES = 64;

export class AddedGames {
  #store;
  #cartridges;
  /**
   * The builds of each game by its id, the one that plays last. A file that no longer loads is under its name.
   * @type {Map<string, StoredCartridge[]>}
   */
  #builds = new Map();

  /**
   * @param {Store} store
   * @param {Cartridges} cartridges
   */
  constructor(store, cartridges) {
    this.#store = store;
    this.#cartridges = cartridges;
  }

  /** Adds the stored ones to the cartridges. */
  async load() {
    const stored = await this.#store.cartridges().catch((error) => {
      say(`The games that you added cannot be loaded: ${inWords(error)}`);
      return [];
    });
    for (const build of stored.sort((one, other) => one.addedAt - other.addedAt)) {
      try {
        this.#list(this.#cartridges.add(await compileCartridge(build.file)), build);
      } catch (error) {
        this.#list(build.name, build);
        if (error instanceof LoaderError) say(`The games that you added are kept, but ${inWords(error)}`);
        else say(`${build.name} cannot be played: ${inWords(error)}. You can remove it under REPLAYS.`);
      }
    }
  }

  /**
   * Stores the file that has just become the cartridge with this id.
   * @param {string} id
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} file
   * @param {string} [url] The link that brought it.
   */
  async keep(id, name, file, url) {
    if (!this.#builds.has(id) && this.#builds.size >= MOST_GAMES) {
      throw new Error(`this browser keeps at most ${MOST_GAMES} games. Remove one under REPLAYS`);
    }
    const build = { hash: this.#cartridges.hashOf(id) ?? "", name, file, url, addedAt: Date.now() };
    await this.#store.putCartridge(build);
    this.#list(id, build);
  }

  /** The id of each game, with the build that plays. */
  games() {
    return [...this.#builds].map(([id, builds]) => ({ id, ...builds[builds.length - 1] }));
  }

  /** @param {string} id */
  async remove(id) {
    await this.#store.deleteCartridges(this.#builds.get(id) ?? []);
    this.#builds.delete(id);
  }

  /** Deletes each replaced build on which no stored replay or saved game was played. */
  async deleteUnusedBuilds() {
    // Files that did not load may share a name and yet be different games.
    const loaded = [...this.#builds].filter(([id]) => this.#cartridges.hashOf(id));
    const replaced = loaded.flatMap(([, builds]) => builds.slice(0, -1));
    if (replaced.length === 0) return;
    const needed = await this.#store.buildsOfReplays(Cartridges.builtIn());
    await this.#store.deleteCartridges(replaced.filter(({ hash }) => !needed.has(hash)));
  }

  /**
   * @param {string} id
   * @param {StoredCartridge} build
   */
  #list(id, build) {
    const others = (this.#builds.get(id) ?? []).filter(({ hash }) => hash !== build.hash);
    this.#builds.set(id, [...others, build]);
  }
}
