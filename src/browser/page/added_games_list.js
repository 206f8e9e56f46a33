// The list of the games that the visitor has added, to download again or to remove.

/** @import { AddedGames } from "./added_games.js" */
import { download, find, inWords, say } from "./dom.js";

/**
 * @param {AddedGames} addedGames
 */
export function showAddedGames(addedGames) {
  const section = find("#added-games", HTMLElement);
  const rows = addedGames.games().map(({ id, name, file }) => {
    const row = document.importNode(find("template", HTMLTemplateElement, section).content, true);
    find(".game", HTMLElement, row).textContent = id.toUpperCase();
    find(".save", HTMLElement, row).onclick = () => download(name, new Blob([file]));
    find(".remove", HTMLElement, row).onclick = async () => {
      if (
        !confirm(`Remove ${id} from this browser? Its replays and saved games will not open until you add it again.`)
      ) {
        return;
      }
      find("#replays", HTMLDialogElement).close();
      try {
        await addedGames.remove(id);
        say(`${id} is removed. It stays in the menu until you reload the page.`);
      } catch (error) {
        say(`${id} could not be removed: ${inWords(error)}`);
      }
    };
    return row;
  });
  find("ul", HTMLElement, section).replaceChildren(...rows);
  section.hidden = rows.length === 0;
}
