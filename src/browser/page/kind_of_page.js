// Whether the page is the whole cabinet or a cabinet of one game, and so which store is its own.

const query = new URLSearchParams(location.search);
const exportedLink = document.querySelector("link#exported-game");

/** What `upright export` has put in the page. Its `identity` is the same for every version of the game. */
export const exported =
  exportedLink instanceof HTMLLinkElement
    ? { url: exportedLink.href, identity: exportedLink.dataset.identity, hash: exportedLink.dataset.hash }
    : undefined;

/** The address in `?cart=URL`, as it was given. */
export const cartLink = exported ? null : query.get("cart");

export const OWN_CABINET_KEY = "own-cabinet";
const hasOwnCabinet = cartLink !== null && query.has(OWN_CABINET_KEY);

/** Such a cabinet has no site. */
export const hasOneGame = Boolean(exported) || hasOwnCabinet;

function nameTheStore() {
  if (exported) return `upright-export ${exported.identity}`;
  return hasOwnCabinet ? `upright-link ${JSON.stringify(cartLink)}` : "upright";
}

/** Many pages may share one origin, as the games on itch.io do, and files on a disk in some browsers. */
export const STORE_NAME = nameTheStore();
