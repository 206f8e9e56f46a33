// Cartridges and replays that come from outside the machine: from the site, or as files.

/** @import { AddedGames } from "./added_games.js" */
/** @import { Machine } from "./machine.js" */
/** @import { PlayedBuilds } from "./played_builds.js" */
import { find, inWords, say } from "./dom.js";
import { compileCartridge, isWasm } from "./engine.js";
import { hasOneGame } from "./kind_of_page.js";
import { Cartridges } from "./machine.js";
import { fetchCartridge, listCartridges, openOnItsCartridge } from "./site.js";

const MOST_FILES = 16;
const BETWEEN_GAMES_MILLISECONDS = 1000;

export class Library {
  #machine;
  #cartridges;
  #site;
  #addedGames;
  #playedBuilds;
  #onAdded;
  /** The hashes of the added games that the cabinet started with. */
  #atStart;
  /**
   * The ids of the cartridges that were opened on this visit. The site's builds replace any others, since
   * only those count on its tables.
   * @type {Set<string>}
   */
  #opened = new Set();

  /**
   * @param {Machine} machine
   * @param {Cartridges} cartridges
   * @param {URL | undefined} site
   * @param {AddedGames} addedGames
   * @param {PlayedBuilds} playedBuilds
   * @param {() => void} onAdded Called when the visitor has added a cartridge.
   */
  constructor(machine, cartridges, site, addedGames, playedBuilds, onAdded) {
    this.#machine = machine;
    this.#cartridges = cartridges;
    this.#site = site;
    this.#addedGames = addedGames;
    this.#playedBuilds = playedBuilds;
    this.#onAdded = onAdded;
    this.#atStart = new Set(addedGames.games().map(({ hash }) => hash));
  }

  /**
   * Puts the site's cartridges in the menu, or just the one with this id.
   * @param {string} [only]
   */
  async fetchFromSite(only) {
    if (!this.#site) return;
    const games = await listCartridges(this.#site).catch(() => {
      say("The high-score site cannot be reached. You can still play.");
    });
    for (const { id, hash } of games ?? []) {
      const isWanted = () => !this.#opened.has(id) && this.#cartridges.hashOf(id) !== hash;
      if (!isWanted() || (only && id !== only.toLowerCase())) continue;
      try {
        const file = await fetchCartridge(this.#site, hash);
        this.#playedBuilds.noteFetched({ id, hash, file: file.file });
        // It fails where storage is blocked, which the page has said already.
        await this.#playedBuilds.loadOthers({ id, hash }, this.#cartridges).catch(console.warn);
        // A new cartridge closes no screen, and the visitor may want it in the room that they are in.
        await (this.#cartridges.has(id) ? this.untilBetweenGames() : until(() => !this.#machine.inPlay()));
        if (isWanted()) this.#machine.plugIn(this.#cartridges, this.#cartridges.add(file), false);
      } catch (error) {
        say(`${id}: ${inWords(error)}`);
      }
    }
  }

  /** Puts the games that the visitor has added in the menu, if they loaded after the cabinet had started. */
  async plugInAddedGames() {
    await until(() => !this.#machine.inPlay());
    for (const { id, hash } of this.#addedGames.games()) {
      const isNew = !this.#atStart.has(hash) && !this.#opened.has(id);
      if (isNew && this.#cartridges.hashOf(id)) this.#machine.plugIn(this.#cartridges, id, false);
    }
  }

  /** A cartridge that replaces another closes every screen. */
  untilBetweenGames() {
    return until(() => this.#machine.isBetweenGames());
  }

  /**
   * Keeps the site's build from replacing the cartridge with this id.
   * @param {string} id
   */
  prefer(id) {
    this.#opened.add(id);
  }

  /**
   * Goes to a cartridge with the options in the page's address, once that costs the visitor no game.
   * @param {string} id
   */
  async followLinkTo(id) {
    if (!this.#machine.isBetweenGames()) say(`${this.#cartridges.titleOf(id)} opens when you go back to the menu.`);
    await this.untilBetweenGames();
    try {
      this.#machine.followLink(this.#cartridges, id);
    } catch (error) {
      say(inWords(error));
    }
  }

  /**
   * Compiles and keeps a game that the visitor has chosen under MORE GAMES.
   * @param {string} id
   * @param {Uint8Array<ArrayBuffer>} file
   */
  async install(id, file) {
    try {
      const compiled = await compileCartridge(file);
      if (JSON.parse(Cartridges.describe(compiled)).id !== id) throw new Error("the site sent another game");
      this.#cartridges.add(compiled);
    } catch (error) {
      return this.#machine.installFailed(inWords(error));
    }
    await this.#addedGames.keep(id, `${id}.wasm`, file).catch((error) => {
      say(`You can play this game now, but it is not kept: ${inWords(error)}`);
    });
    this.#machine.installed(this.#cartridges, id);
  }

  /** @param {Uint8Array} replay */
  async watch(replay) {
    this.#machine.watch(await openOnItsCartridge(this.#cartridges, replay, this.#site));
  }

  /**
   * Re-runs a replay, and gives the object that `upright verify` prints.
   * @param {Uint8Array} replay
   */
  async verify(replay) {
    const open = await openOnItsCartridge(this.#cartridges, replay, this.#site);
    return JSON.parse(open.verify());
  }

  /**
   * Re-runs a replay on a cartridge file with every picture, for a comparison with another engine.
   * @param {Uint8Array} file
   * @param {Uint8Array} replay
   */
  async digest(file, replay) {
    return JSON.parse(this.#cartridges.open(replay, await compileCartridge(file)).digest());
  }

  /** @param {File[]} files */
  async openFiles(files) {
    find("#replays", HTMLDialogElement).close();
    if (files.length > MOST_FILES) return say(`You can open at most ${MOST_FILES} files at once.`);
    // Cartridges first, since a replay among the files may need one.
    const rank = (/** @type {File} */ file) => (file.name.toLowerCase().endsWith(".wasm") ? 0 : 1);
    const problems = [];
    for (const file of files.sort((one, other) => rank(one) - rank(other))) {
      try {
        await this.#openFile(file);
      } catch (error) {
        problems.push(`${file.name}: ${inWords(error)}`);
      }
    }
    say(problems.join("\n"));
  }

  /** @param {File} file */
  async #openFile(file) {
    if (file.size > Cartridges.maxFileBytes()) throw new Error("this file is too large to be a game or a replay");
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isWasm(bytes) || file.name.toLowerCase().endsWith(".wasm")) {
      if (hasOneGame) throw new Error("this page plays only its own game");
      say(`Loading ${file.name}...`);
      const wasInPlay = this.#machine.inPlay();
      const id = this.#cartridges.add(await compileCartridge(bytes));
      this.#opened.add(id);
      // On a slow connection, the visitor may have started a game meanwhile.
      this.#machine.plugIn(this.#cartridges, id, wasInPlay || !this.#machine.inPlay());
      this.#onAdded();
      await this.#addedGames.keep(id, file.name, bytes).catch((error) => {
        throw new Error(`you can play it now, but it will be gone at your next visit: ${inWords(error)}`);
      });
    } else {
      await this.watch(bytes);
    }
  }
}

/** @param {() => boolean} holds */
async function until(holds) {
  while (!holds()) await new Promise((done) => setTimeout(done, BETWEEN_GAMES_MILLISECONDS));
}
