// Updates the tables without reloading, and keeps trying while the server is down. Only the parts that
// change are replaced, so the focus stays on its table, and a half-typed name stays in its field.
const TIMEOUT_MS = 10000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
const EVERY_MS = 1000 * Number(main.dataset.refreshSeconds);

/** The page's main element as the server last sent it. */
let sent = /** @type {Element} */ (main.cloneNode(true));

/**
 * @param {Element} parent
 * @param {string} id
 */
function childWithId(parent, id) {
  return [...parent.children].find((child) => child.id === id);
}

/**
 * Replaces one part of a section. A focused link hands the focus to the one with the same key, or else
 * to the part.
 * @param {Element} old
 * @param {Element} next
 */
function replace(old, next) {
  const focused = document.activeElement;
  const hadFocus = old.contains(focused);
  const part = /** @type {HTMLElement} */ (next.cloneNode(true));
  old.replaceWith(part);

  const known = new Set([...old.querySelectorAll("tr")].map((row) => row.dataset.score));
  for (const row of part.querySelectorAll("tr")) {
    if (row.dataset.score && !known.has(row.dataset.score)) row.classList.add("fresh");
  }
  if (hadFocus) {
    const key = focused?.getAttribute("data-key");
    const link = [...part.querySelectorAll("a")].find((link) => link.dataset.key === key);
    if (!link) part.tabIndex = -1;
    (link ?? part).focus({ preventScroll: true });
  }
}

/** @param {Element} next The main element as the server has it now. */
function show(next) {
  for (const section of [...main.children]) {
    if (!childWithId(next, section.id)) section.remove();
  }
  for (const [place, section] of [...next.children].entries()) {
    const shown = childWithId(main, section.id);
    const before = childWithId(sent, section.id);
    if (!shown || !before) {
      main.insertBefore(section.cloneNode(true), main.children[place] ?? null);
      continue;
    }
    for (const [index, part] of [...section.children].entries()) {
      if (!part.isEqualNode(before.children[index])) replace(shown.children[index], part);
    }
  }
  sent = next;
}

async function refresh() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const next = page.querySelector("main");
    // What the page was about has been removed, and the site has a page that says so.
    if (response.status === 404 && next && page.querySelector(".marquee")) return location.reload();
    if (!response.ok || !next) throw new Error(response.statusText);
    show(next);
    document.dispatchEvent(new Event("refreshed"));
    offline.textContent = "";
  } catch {
    offline.textContent = "No connection";
  }
  setTimeout(refresh, EVERY_MS);
}

setTimeout(refresh, EVERY_MS);
