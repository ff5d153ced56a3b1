// Short messages that float over the page.

import { isOffline, link } from "../server/link.js";
import { fill, h } from "./dom.js";
import { dateAndTime, t } from "./words.js";

const SHOWN_MS = 7000;

let timer;

export function notify(...content) {
  const notice = document.getElementById("notice");
  notice.replaceChildren(h("p", {}, content));
  clearTimeout(timer);
  timer = setTimeout(() => fill(notice), SHOWN_MS);
}

export function dropNoticeLeadingTo(address) {
  const notice = document.getElementById("notice");
  if (notice.querySelector("a")?.hash === address) fill(notice);
}

/** An error, as sentences for the player. */
export function explain(error) {
  const sanction = { banned: t("You are banned."), muted: t("You are muted.") }[error.code];
  if (!sanction) return error.message;
  const until = error.until
    ? t("Until {date}.", { date: dateAndTime(error.until) })
    : t("It has no end date.");
  return `${sanction} ${until} ${t("Reason: {reason}", error)}`;
}

link.addEventListener("change", () => {
  fill(document.getElementById("offline"), isOffline() && h("p", {}, t("Offline. Reconnecting…")));
});
