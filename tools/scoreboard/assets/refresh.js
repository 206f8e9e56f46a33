// Keeps the tables fresh without reloading, and rides out a server that is away.
const EVERY_MS = 5000;
const PATIENCE_MS = 10000;

const main = document.querySelector("main");
const offline = document.getElementById("offline");
const rows = () => [...main.querySelectorAll("tr[data-score]")];
let shown = main.innerHTML;

function show(html) {
  const known = new Set(rows().map((row) => row.dataset.score));
  const focused = document.activeElement.getAttribute("href");
  main.innerHTML = shown = html;
  for (const row of rows()) row.classList.toggle("fresh", !known.has(row.dataset.score));
  [...main.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

async function refresh() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const html = page.querySelector("main").innerHTML;
    if (html !== shown) show(html);
    offline.textContent = "";
  } catch {
    offline.textContent = "No signal";
  }
  setTimeout(refresh, EVERY_MS);
}

setTimeout(refresh, EVERY_MS);
