// The builds of the site's cartridges that the visitor has played. The site may replace or forget one, and the
// visitor's saved games and replays still need it.

/** @import { Machine } from "./machine.js" */
/** @import { PlayedBuild, Store } from "./store.js" */
import { compileCartridge } from "./engine.js";
import { Cartridges } from "./machine.js";

export class PlayedBuilds {
  #store;
  /**
   * Those that came from the site on this visit and have not been played, by their hashes.
   * @type {Map<string, PlayedBuild>}
   */
  #unplayed = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {PlayedBuild} build */
  noteFetched(build) {
    this.#unplayed.set(build.hash, build);
  }

  /**
   * Stores each fetched build that has a saved game. Every scored game has one from its first frame.
   * @param {Machine} machine
   */
  async keepThoseInPlay(machine) {
    for (const hash of this.#unplayed.size > 0 ? machine.buildsOfSavedGames() : []) {
      const build = this.#unplayed.get(hash);
      this.#unplayed.delete(hash);
      if (build) await this.#store.putPlayedBuild(build);
    }
  }

  /**
   * Gives the cartridges the stored builds of a game, other than the one that the site has now.
   * @param {{ id: string, hash: string }} game
   * @param {Cartridges} cartridges
   */
  async loadOthers({ id, hash }, cartridges) {
    for (const build of await this.#store.playedBuilds(id)) {
      if (build.hash !== hash) cartridges.keep(await compileCartridge(build.file));
    }
  }

  /** Deletes each on which no stored replay or saved game was played. */
  async deleteUnused() {
    const builds = await this.#store.playedBuilds();
    if (builds.length === 0) return;
    const needed = await this.#store.buildsOfReplays(Cartridges.builtIn());
    await this.#store.deletePlayedBuilds(builds.filter(({ hash }) => !needed.has(hash)));
  }
}
