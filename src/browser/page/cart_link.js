// Opens the cartridge that `?cart=URL` names, and keeps it.
//
// A link replaces only what the same link brought earlier. Games with one id share their score tables, so if
// any other game has the id, the link's game gets a cabinet and a store of its own.

/** @import { AddedGames } from "./added_games.js" */
/** @import { Library } from "./library.js" */
import { downloadCartridge, readAddress } from "./cart_download.js";
import { inWords, say } from "./dom.js";
import { compileCartridge } from "./engine.js";
import { cartLink, hasOneGame, OWN_CABINET_KEY } from "./kind_of_page.js";
import { Cartridges } from "./machine.js";
import { listCartridges } from "./site.js";

/** A kept game opens after this long, and a newer version that is slower to come takes its place later. */
const NEWER_VERSION_MILLISECONDS = 1500;
/** The self-test waits this long for a link's game, so that the visitor does not start another by mistake. */
const NEW_GAME_MILLISECONDS = 20_000;
/** A message goes away by itself, and a download may outlast it. */
const REPEAT_MILLISECONDS = 5000;

/** @typedef {Awaited<ReturnType<typeof fetchGame>>} Game */

/**
 * The page downloads it once.
 * @type {Promise<Game> | undefined}
 */
let fetched;

/** @param {URL} address */
async function fetchGame(address) {
  const file = await downloadCartridge(address);
  const compiled = await compileCartridge(file);
  /** @type {{ id: string, title: string, hash: string }} */
  const label = JSON.parse(Cartridges.describe(compiled));
  return { ...label, file, compiled, url: address.href };
}

/** @param {URL} address */
async function fetchInSight(address) {
  const tell = () => say(`Loading the game from ${address.host}...`);
  const repeating = setInterval(tell, REPEAT_MILLISECONDS);
  tell();
  try {
    fetched ??= fetchGame(address);
    return await fetched;
  } finally {
    clearInterval(repeating);
    say("");
  }
}

/**
 * The game that this address brought at an earlier visit.
 * @param {URL} address
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 */
function keptFrom(address, cartridges, addedGames) {
  const own = addedGames.games().filter(({ id, url, hash }) => url === address.href && cartridges.hashOf(id) === hash);
  return own.sort((one, other) => other.addedAt - one.addedAt).at(0);
}

/**
 * @param {Game} game
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 */
async function addAndKeep({ id, file, compiled, url }, cartridges, addedGames) {
  cartridges.add(compiled);
  if (addedGames.games().some((kept) => kept.hash === cartridges.hashOf(id))) return;
  await addedGames.keep(id, `${id}.wasm`, file, url).catch((error) => {
    say(`You can play this game now, but it is not kept: ${inWords(error)}`);
  });
}

/**
 * Gives the id of the game for a link's own cabinet, which cannot start without it.
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 */
export async function loadIntoOwnCabinet(cartridges, addedGames) {
  const address = readAddress(cartLink ?? "");
  const kept = keptFrom(address, cartridges, addedGames);
  if (kept) return kept.id;
  const game = await fetchInSight(address);
  say(`${game.title} has a cabinet and scores of its own, so that it replaces no other game with its id.`);
  await addAndKeep(game, cartridges, addedGames);
  return game.id;
}

/**
 * Waits for the download, unless the link's game is kept already.
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 */
export async function waitForNewGame(cartridges, addedGames) {
  try {
    const address = readAddress(cartLink ?? "");
    if (keptFrom(address, cartridges, addedGames)) return;
    await Promise.race([fetchInSight(address), new Promise((resolve) => setTimeout(resolve, NEW_GAME_MILLISECONDS))]);
  } catch {
    // `followCartLink` meets the same error, and shows it.
  }
}

/**
 * Opens the link's game in the running cabinet, or says why it cannot. A link's own cabinet shows its game
 * already, and only looks for a newer version.
 * @param {Library} library
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 * @param {URL | undefined} site
 */
export async function followCartLink(library, cartridges, addedGames, site) {
  let isShown = hasOneGame;
  try {
    const address = readAddress(cartLink ?? "");
    const kept = keptFrom(address, cartridges, addedGames);
    if (kept) {
      library.prefer(kept.id);
      fetched ??= fetchGame(address);
      if (!isShown && !(await comesSoon(fetched))) {
        isShown = true;
        await library.followLinkTo(kept.id);
      }
    }
    const game = await (fetched ?? fetchInSight(address));
    if (isShown && cartridges.hashOf(game.id) === game.hash) return;
    if (!hasOneGame && game.hash !== kept?.hash) {
      const isThePlayers = game.id !== kept?.id && playerHasAnother(game, cartridges, addedGames);
      if (isThePlayers || (await siteHasAnother(game, site))) return await moveToOwnCabinet(library);
    }
    library.prefer(game.id);
    await addAndKeep(game, cartridges, addedGames);
    await library.followLinkTo(game.id);
  } catch (error) {
    say(`${isShown ? "This is the version that you kept" : "The link's game cannot be opened"}: ${inWords(error)}`);
  }
}

/** @param {Promise<Game>} game */
async function comesSoon(game) {
  const late = new Promise((resolve) => setTimeout(resolve, NEWER_VERSION_MILLISECONDS));
  return Boolean(await Promise.race([game.catch(() => undefined), late]));
}

/** @param {Library} library */
async function moveToOwnCabinet(library) {
  await library.untilBetweenGames();
  const address = new URL(location.href);
  address.searchParams.set(OWN_CABINET_KEY, "");
  // Back must not return here, only to be sent on again.
  location.replace(address);
}

/**
 * @param {Game} game
 * @param {Cartridges} cartridges
 * @param {AddedGames} addedGames
 */
function playerHasAnother({ id, hash }, cartridges, addedGames) {
  if (cartridges.has(id) && cartridges.hashOf(id) !== hash) return true;
  return addedGames.games().some((other) => other.id === id && other.hash !== hash);
}

/**
 * @param {Game} game
 * @param {URL | undefined} site
 */
async function siteHasAnother({ id, hash }, site) {
  const games = site ? await listCartridges(site).catch(() => []) : [];
  return games.some((other) => other.id === id && other.hash !== hash);
}
