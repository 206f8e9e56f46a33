// Copies of saved games, in localStorage, for when the tab closes before IndexedDB has stored them.
// A closing page may end at any moment after its event handlers return, and only localStorage is written
// within a handler. The next write to IndexedDB, from any tab, moves the copies there.

/** @import { Machine, Transaction } from "./machine.js" */
import { STORE_NAME } from "./kind_of_page.js";
import { restoreSave } from "./machine.js";

const KEY_PREFIX = `${STORE_NAME}/saved-game/`;

/**
 * Copies each saved game that IndexedDB does not have yet.
 * @param {Machine} machine
 */
export function writeBackups(machine) {
  for (const name of machine.unstoredSaves()) {
    const replay = Array.from(machine.unsavedReplay(name) ?? [], (byte) => String.fromCharCode(byte)).join("");
    try {
      localStorage.setItem(KEY_PREFIX + name, JSON.stringify({ game: machine.savedGame(name), replay: btoa(replay) }));
    } catch (error) {
      // It is blocked or full. The write to IndexedDB may still finish.
      console.warn(error);
    }
  }
}

/** The keys and values of the copies. */
export function readBackups() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
  } catch {
    // It is blocked, so it has none.
    return [];
  }
}

/**
 * Stores the games that are newer than the stored ones, and says whether there were any.
 * @param {[string, string][]} backups
 * @param {Transaction} files
 */
export function restoreBackups(backups, files) {
  let hasChanged = false;
  for (const [, value] of backups) {
    try {
      const { game, replay } = JSON.parse(value);
      const bytes = Uint8Array.from(atob(replay), (letter) => letter.charCodeAt(0));
      hasChanged = restoreSave(files, game, bytes) || hasChanged;
    } catch (error) {
      // A damaged copy must not stop other changes from being stored.
      console.warn(error);
    }
  }
  return hasChanged;
}

/**
 * Deletes these copies, unless a tab has written newer ones since.
 * @param {[string, string][]} backups
 */
export function deleteBackups(backups) {
  for (const [key, value] of backups) {
    if (localStorage.getItem(key) === value) localStorage.removeItem(key);
  }
}
