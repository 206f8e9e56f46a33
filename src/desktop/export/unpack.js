// Starts an exported page. Each of the web folder's files is in it, after those that it names. This gives each
// an address within the page, and puts the folder's own page in place of this one's body.

/** @type {Record<string, string | undefined>} */
const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  ttf: "font/ttf",
  wasm: "application/wasm",
};
const TEXT_ENDINGS = ["css", "html", "js", "json"];

/** @type {Map<string, string>} */
const addresses = new Map();
/** @type {Map<string, string>} */
const texts = new Map();

/**
 * @param {string} text
 * @param {(name: string) => string | undefined} addressOf
 */
function withAddresses(text, addressOf) {
  return text.replace(/"\.\/([\w.-]+)"/g, (quoted, name) => {
    const address = addressOf(name);
    return address ? `"${address}"` : quoted;
  });
}

/**
 * On a disk or in a sandboxed frame, Chromium loads an audio worklet only from a data: address.
 * @param {string} name
 * @returns {string | undefined}
 */
function dataAddressOf(name) {
  const text = texts.get(name);
  if (text === undefined) return undefined;
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(withAddresses(text, dataAddressOf))}`;
}

/** @param {string} base64 */
function decompress(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < letters.length; place++) bytes[place] = letters.charCodeAt(place);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
function addFile(name, bytes) {
  const ending = name.slice(name.lastIndexOf(".") + 1);
  const text = TEXT_ENDINGS.includes(ending) ? new TextDecoder().decode(bytes) : undefined;
  if (text !== undefined) texts.set(name, text);
  const content = text === undefined ? bytes : withAddresses(text, (other) => addresses.get(other));
  const forWorklet = text?.includes("registerProcessor(") && dataAddressOf(name);
  addresses.set(name, forWorklet || URL.createObjectURL(new Blob([content], { type: TYPES[ending] })));
}

/** @param {Document} page */
async function show(page) {
  const scripts = [...page.scripts];
  for (const script of scripts) script.remove();
  // The page's scripts measure it, so its styles must be there first.
  const styles = [...page.querySelectorAll("link[rel=stylesheet]")];
  const loaded = styles.map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
  document.head.append(...page.querySelectorAll("link[rel=stylesheet], link[rel=icon], style"));
  await Promise.all(loaded);
  document.body.replaceWith(page.body);
  // A script that was only parsed never runs.
  for (const parsed of scripts) {
    const script = document.createElement("script");
    for (const { name, value } of parsed.attributes) script.setAttribute(name, value);
    document.head.append(Object.assign(script, { async: false, text: parsed.text }));
  }
}

async function start() {
  if (!window.DecompressionStream) throw new Error("this browser is too old. Try a current Chrome, Firefox or Safari.");
  const files = [...document.scripts].filter((script) => script.dataset.name);
  const contents = await Promise.all(files.map((file) => decompress(file.text)));
  for (const [place, file] of files.entries()) addFile(file.dataset.name ?? "", contents[place]);
  const game = /** @type {HTMLLinkElement} */ (document.getElementById("exported-game"));
  game.href = addresses.get(game.dataset.file ?? "") ?? "";
  // Its policy is for a web server, and some browsers would take it up for this page.
  const page = (texts.get("index.html") ?? "").replace(/<meta http-equiv[^>]*>/g, "");
  await show(
    new DOMParser().parseFromString(
      withAddresses(page, (name) => addresses.get(name)),
      "text/html",
    ),
  );
}

start().catch((error) => {
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  trouble.textContent = `The game cannot start: ${error.message ?? "part of the page did not load."}`;
});
