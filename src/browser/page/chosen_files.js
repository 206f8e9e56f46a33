// Files that the visitor drops on the page, or picks in the list of replays.

import { find } from "./dom.js";

/**
 * Listens from now on, so that a file which comes while the games load is kept until they have.
 * @returns {(open: (files: File[]) => unknown) => void} Takes the function that opens files.
 */
export function listenForFiles() {
  /** @type {File[]} */
  const waiting = [];
  /** @type {(files: File[]) => unknown} */
  let take = (files) => waiting.push(...files);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
  const input = find("#files", HTMLInputElement);
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    input.value = "";
  });

  return (open) => {
    take = open;
    if (waiting.length > 0) open(waiting);
  };
}
