// A cabinet of one game: an exported page, or a link's own cabinet.

/** @import { AddedGames } from "./added_games.js" */
/** @import { Cartridges } from "./machine.js" */
import { loadIntoOwnCabinet } from "./cart_link.js";
import { find } from "./dom.js";
import { compileCartridge } from "./engine.js";
import { exported } from "./kind_of_page.js";
import { fetchBytes } from "./load.js";

/**
 * Makes the game the cartridge of its id, names the page after it, and gives the id.
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames They have loaded: they are its earlier builds, which stored replays may need.
 */
export async function loadOnlyGame(cartridges, addedGames) {
  const id = await (exported
    ? loadExported(exported, cartridges, addedGames)
    : loadIntoOwnCabinet(cartridges, addedGames));
  const title = cartridges.titleOf(id);
  document.title = title;
  find("h1", HTMLElement).textContent = title.toUpperCase();
  document.body.style.setProperty("--title-letters", String(title.length));
  document.body.classList.add("one-game");
  return id;
}

/**
 * @param {{ url: string, hash: string | undefined }} game
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 */
async function loadExported({ url, hash }, cartridges, addedGames) {
  const stored = addedGames.games().find((game) => game.hash === hash && cartridges.hashOf(game.id) === hash);
  if (stored) return stored.id;
  const file = await fetchBytes(url, "the game");
  const id = cartridges.add(await compileCartridge(file));
  // The copy only lets a later version show this one's replays. The store reports its own failures.
  await addedGames.keep(id, `${id}.wasm`, file).catch(console.info);
  return id;
}
