// Small things that several parts of the page need.

const MESSAGE_MILLISECONDS = 10_000;

let messageTimer = 0;

/**
 * An element that index.html is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {unknown} error */
export function inWords(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * Shows a message over the cabinet, which plays on.
 * @param {string} text
 */
export function say(text) {
  const message = find("#message", HTMLElement);
  message.textContent = text;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => message.replaceChildren(), MESSAGE_MILLISECONDS);
}

/**
 * Has the browser download a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
}
