// The list of the replays that this browser keeps, to watch or to download.

/** @import { AddedGames } from "./added_games.js" */
/** @import { Library } from "./library.js" */
/** @import { Machine } from "./machine.js" */
/** @import { Store } from "./store.js" */
import { showAddedGames } from "./added_games_list.js";
import { download, find, inWords, say } from "./dom.js";

/**
 * @param {Machine} machine
 * @param {Store} store
 * @param {Library} library
 * @param {AddedGames} addedGames
 */
export function wireReplayList(machine, store, library, addedGames) {
  const dialog = find("#replays", HTMLDialogElement);
  find("#show-replays", HTMLButtonElement).disabled = false;

  /**
   * @param {string} name
   * @param {(replay: Uint8Array) => unknown} use
   */
  async function withReplay(name, use) {
    try {
      const replay = machine.unsavedReplay(name) ?? (await store.replay(name));
      if (!replay) throw new Error("this browser no longer has it");
      await use(replay);
    } catch (error) {
      dialog.close();
      say(`${name}: ${inWords(error)}`);
    }
  }

  /** @param {ReturnType<typeof describe>} replay */
  function row({ name, game, score }) {
    const item = document.importNode(find("template", HTMLTemplateElement, dialog).content, true);
    find(".game", HTMLElement, item).textContent = game.toUpperCase();
    find(".score", HTMLElement, item).textContent = String(score);
    find(".save", HTMLElement, item).onclick = () =>
      withReplay(name, (replay) => download(name, new Blob([replay.slice()])));
    find(".watch", HTMLElement, item).onclick = () => {
      dialog.close();
      withReplay(name, (replay) => library.watch(replay));
    };
    return item;
  }

  find("#show-replays", HTMLElement).onclick = () => {
    machine.interrupt();
    const replays = machine.replays().map((name) => describe(name, machine.scoreOf(name)));
    replays.sort((one, other) => one.game.localeCompare(other.game) || other.score - one.score);
    find("ul", HTMLElement, dialog).replaceChildren(...replays.map(row));
    showAddedGames(addedGames);
    dialog.showModal();
  };
}

/**
 * @param {string} name GAME-SCORE-FINGERPRINT.replay
 * @param {number | undefined} score That of the records. An older team game has only player 1's share in its name.
 */
function describe(name, score) {
  const parts = name.split("-");
  return { name, game: parts.slice(0, -2).join("-"), score: score ?? Number(parts.at(-2)) };
}
