// Starts the cabinet: connects the machine to the page's devices, and steps it.

/** @import { Page } from "./machine.js" */
import { AddedGames } from "./added_games.js";
import { writeBackups } from "./backups.js";
import { listenForFiles } from "./chosen_files.js";
import { Clock } from "./clock.js";
import { Deck } from "./deck.js";
import { find, inWords, say } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { cartLink, exported, hasOneGame } from "./kind_of_page.js";
import { Library } from "./library.js";
import { loadCabinet, loadGames } from "./load.js";
import { Cartridges, Machine } from "./machine.js";
import { Pads } from "./pads.js";
import { PlayedBuilds } from "./played_builds.js";
import { listenToPointer } from "./pointer.js";
import { wireReplayList } from "./replay_list.js";
import { Room } from "./room.js";
import { Screen, saveScreenshot } from "./screen.js";
import { SignIn } from "./sign_in.js";
import { exchange, findSite } from "./site.js";
import { SiteLogIn } from "./site_log_in.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";
import { setFullscreen, showMuted, wireSwitches } from "./switches.js";
import { WakeLock } from "./wake_lock.js";

/** A cartridge that cannot keep up runs slowly, and the page still draws and reads the keys. */
const MOST_MILLISECONDS_OF_STEPS = 50;
/** The cabinet starts without the added games if they take longer than this, and gets them when they come. */
const ADDED_GAMES_MILLISECONDS = 2000;
const DATE_CHECK_MILLISECONDS = 10_000;

async function start() {
  const store = new Store();
  const loading = Promise.all([hasOneGame ? undefined : findSite(), loadCabinet().then(() => store.load())]);
  const screen = new Screen();
  const openFilesWith = listenForFiles();
  const [site, { stored, refusal }] = await loading;

  const speaker = new Speaker();
  const pads = new Pads();
  const playedBuilds = new PlayedBuilds(store);
  const query = new URLSearchParams(location.search);
  const visit = {
    query: [...query],
    site,
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    hasGraphicsChip: screen.hasGraphicsChip,
  };
  /** @type {Page} */
  const page = {
    save: () => {
      store.save();
      siteLogIn.recordsChanged();
      // The machine is in the middle of a step, and cannot be asked anything yet.
      queueMicrotask(() => playedBuilds.keepThoseInPlay(machine).catch(console.warn));
    },
    ask: (request, body) => exchange(JSON.parse(request), body, machine, store),
    openSocket: (url) => room.open(url),
    sendOnSocket: (text) => room.send(text),
    closeSocket: () => room.close(),
    fetchRoomCartridge: (url) => room.fetchCartridge(url),
    install: (id, file) => library.install(id, file),
    readReplay: async (name) => machine.takeReplay(name, await store.replay(name).catch(() => undefined)),
    rumble: (pad) => pads.rumble(pad),
    setFullscreen: (wanted) => setFullscreen(wanted, machine),
    showPanel: (labels) => deck.label(JSON.parse(labels)),
    showSignInForm: (open, complaint) => signIn.show(open, complaint),
    saveScreenshot,
  };
  const machine = new Machine(JSON.stringify(visit), stored, refusal, page, speaker);
  const deck = new Deck(machine);
  const room = new Room(machine);
  const signIn = new SignIn(machine);
  const siteLogIn = new SiteLogIn(machine, site, () => signIn.cancel());
  const wakeLock = new WakeLock();
  store.serve(machine);
  listenToKeys(machine);
  listenToPointer(machine, screen.canvas);
  wireSwitches(machine, site);
  wakeAtPresses(speaker, machine);
  followDate(machine);
  pauseAndSaveWhenLeft(machine, speaker);

  await run((steps) => {
    if (pads.poll(machine)) speaker.wake();
    const deadline = performance.now() + MOST_MILLISECONDS_OF_STEPS;
    for (let step = 0; step < steps && performance.now() < deadline; step++) deck.mirror(machine.step());
    screen.draw(machine);
    showMuted(machine);
    room.show();
    wakeLock.hold(machine.inPlay());
  });
  find("#trouble", HTMLElement).hidden = true;
  performance.mark("first picture");
  // The games are fetched once that picture has been painted. The self-test waits for them.
  await new Promise((resolve) => setTimeout(resolve));
  const loggingIn = siteLogIn.start();
  await loadGames();

  const cartridges = hasOneGame ? Cartridges.empty() : Cartridges.builtIn();
  const addedGames = new AddedGames(store, cartridges);
  const loadingAddedGames = refusal ? Promise.resolve() : addedGames.load();
  const onlyGame = hasOneGame
    ? await loadingAddedGames.then(async () => (await import("./only_game.js")).loadOnlyGame(cartridges, addedGames))
    : undefined;
  const areAddedGamesLate = await Promise.race([
    loadingAddedGames.then(() => false),
    new Promise((resolve) => setTimeout(resolve, ADDED_GAMES_MILLISECONDS, true)),
  ]);
  const game = query.get("game")?.trim();
  if (cartLink !== null && !hasOneGame && !game) {
    await (await import("./cart_link.js")).waitForNewGame(cartridges, addedGames);
  }
  machine.plugInAll(cartridges);
  const sortOlderScores = () => store.sortOlderScores(cartridges).catch(console.warn);
  const library = new Library(machine, cartridges, site, addedGames, playedBuilds, sortOlderScores);
  wireReplayList(machine, store, library, addedGames);

  const addedGamesInMenu = loadingAddedGames.then(() => areAddedGamesLate && library.plugInAddedGames());
  await loggingIn;
  const isBuiltIn = game && cartridges.has(game) && !cartridges.hashOf(game);
  if (game && !isBuiltIn) await addedGamesInMenu.then(() => library.fetchFromSite(game));
  try {
    machine.followLink(cartridges, onlyGame);
    room.followLink(site);
  } catch (error) {
    say(inWords(error));
  }

  openFilesWith((files) => library.openFiles(files));
  performance.mark("ready to play");
  const upright = {
    status: () => JSON.parse(machine.status()),
    lastGame: () => machine.lastGame(),
    verify: (/** @type {ArrayLike<number>} */ replay) => library.verify(new Uint8Array(replay)),
    digest: (/** @type {ArrayLike<number>} */ file, /** @type {ArrayLike<number>} */ replay) =>
      library.digest(new Uint8Array(file), new Uint8Array(replay)),
  };
  Object.assign(window, { upright });
  addedGamesInMenu.then(async () => {
    if (cartLink !== null) (await import("./cart_link.js")).followCartLink(library, cartridges, addedGames, site);
    library.fetchFromSite().then(sortOlderScores);
    addedGames.deleteUnusedBuilds().catch(console.warn);
    if (site && !refusal) playedBuilds.deleteUnused().catch(console.warn);
  });
  // It fails on a page that is not secure, or where storage is blocked. The page then needs a connection.
  if (!exported) keepForOffline().catch(console.info);
}

async function keepForOffline() {
  await navigator.serviceWorker?.register(new URL("./service_worker.js", import.meta.url));
}

/**
 * Calls `advance` at each animation frame at which steps are due. It resolves after the first.
 * @param {(steps: number) => void} advance
 * @returns {Promise<void>}
 */
function run(advance) {
  const clock = new Clock();
  document.addEventListener("visibilitychange", () => clock.restart());
  return new Promise((started) => {
    /** @param {number} now */
    function animate(now) {
      try {
        const steps = clock.stepsDue(now);
        if (steps > 0) advance(steps);
      } catch (error) {
        return showTrouble("Upright has stopped. Reload the page to continue. The error was:", error);
      }
      requestAnimationFrame(animate);
      started();
    }
    requestAnimationFrame(animate);
  });
}

/**
 * @param {Speaker} speaker
 * @param {Machine} machine
 */
function wakeAtPresses(speaker, machine) {
  speaker.onfailure = (error) => {
    machine.soundFailed(inWords(error));
    say(`There will be no sound: ${inWords(error)}`);
  };
  // For starting sound, a browser counts a touch only when the finger lifts.
  for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
    addEventListener(type, () => speaker.wake(), { capture: true });
  }
}

/** @param {Machine} machine */
function followDate(machine) {
  const tell = () => {
    const local = Date.now() - new Date().getTimezoneOffset() * 60_000;
    machine.setToday(new Date(local).toISOString().split("T")[0]);
  };
  tell();
  setInterval(tell, DATE_CHECK_MILLISECONDS);
}

/**
 * @param {Machine} machine
 * @param {Speaker} speaker
 */
function pauseAndSaveWhenLeft(machine, speaker) {
  addEventListener("blur", () => machine.interrupt());
  const leave = () => {
    machine.interrupt();
    machine.pauseOnline();
    // A hidden tab gets no more animation frames. This step pauses the game, which saves it.
    machine.step();
    writeBackups(machine);
    speaker.stop();
  };
  // A phone may end a hidden tab with no further event, and Safari may close one without hiding it.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  // Firefox may end a closing tab before either of those is handled, but it waits for this one.
  addEventListener("beforeunload", leave);
}

/**
 * @param {string} what
 * @param {unknown} error
 */
function showTrouble(what, error) {
  console.error(error);
  const trouble = find("#trouble", HTMLElement);
  trouble.textContent = `${what} ${inWords(error)}`;
  trouble.hidden = false;
}

start().catch((error) => showTrouble("Upright cannot start:", error));
