// The frame that a live match and a replay share.

import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

export function matchLayout({ game, match }, { seats, board, controls, talk }) {
  const tags = [
    match.visibility === "private" && t("Private"),
    match.forked_from && t("Fork"),
    match.rematch_of && t("Rematch"),
  ];
  const heading = h(
    "div.heading",
    {},
    h("h1", {}, game.name),
    tags.map((tag) => tag && h("span.badge", {}, tag)),
  );
  const side = h("div.side", {}, h("div.players", {}, heading, seats), controls);
  const frame = match.status === "waiting" ? "div.match.unplayed" : "div.match";
  return h(frame, { "data-status": match.status }, side, board, h("div.talk", {}, talk));
}
