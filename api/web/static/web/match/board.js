// The server's picture of a position. An element with `data-moves` is a place to click.

import { get } from "../server/api.js";
import { newestOnly } from "../server/newest.js";
import { h } from "../ui/dom.js";
import { lang } from "../ui/words.js";

const DRAWING = new Set(
  `svg g defs title desc path rect circle ellipse line polyline polygon text tspan
   linearGradient radialGradient stop clipPath mask pattern marker`.split(/\s+/),
);

/** `onPlace` is given the indexes, in `legal_moves`, of the moves at the place clicked. */
export function createBoard({ match, invite }, onPlace) {
  const element = h("div.picture", { onclick });
  let wanted = null;
  let pointed = null;
  let widest = 0;

  function onclick(event) {
    const place = event.target.closest("[data-live] [data-moves]");
    if (place) onPlace(movesAt(place), event);
  }

  /** Light up the places of one move, or of none. */
  function point(index) {
    pointed = index;
    for (const place of element.querySelectorAll("[data-moves]")) {
      place.classList.toggle("pointed", movesAt(place).includes(index));
    }
  }

  const load = newestOnly(async (query) => {
    const picture = drawingOnly(await get(`${match.url}board.svg`, { ...query, invite, lang }));
    const { width, height } = picture.viewBox.baseVal;
    widest = Math.max(widest, width / height);
    element.style.setProperty("--ratio", width / height);
    element.style.setProperty("--widest", widest);
    element.replaceChildren(picture);
    point(pointed);
    // Indexes mean something only beside the state that the picture was drawn for.
    element.toggleAttribute("data-live", Boolean(onPlace) && query === wanted);
    if (query === wanted) element.dataset.seq = query.at;
  });

  return {
    element,
    point,

    show(at, viewer) {
      element.removeAttribute("data-live");
      wanted = { at, viewer };
      return load(wanted);
    },
  };
}

const movesAt = (place) => place.dataset.moves.split(" ").map(Number);

/** Games may come from anyone, so all but shapes and text is dropped before the page sees it. */
function drawingOnly(svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  for (const node of picture.querySelectorAll("*")) {
    if (!DRAWING.has(node.localName)) node.remove();
    for (const name of node.getAttributeNames()) {
      if (/^on|^style$|href$/i.test(name)) node.removeAttribute(name);
    }
  }
  return picture.documentElement;
}
