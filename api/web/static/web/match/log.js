// The match's events, in the server's sentences.

import { h, panel } from "../ui/dom.js";
import { t } from "../ui/words.js";

export function createLog() {
  const list = h("ol", {});
  const scroller = h(
    "div.scroller",
    { role: "log", "aria-live": "off", "aria-label": t("Log"), tabindex: 0 },
    list,
  );
  const lines = new Map();

  return {
    element: panel("log", t("Log"), scroller),

    add(events) {
      for (const { seq, text, undoes = [] } of events) {
        undoes.forEach((undone) => lines.get(undone)?.classList.add("undone"));
        if (text) lines.set(seq, list.appendChild(h("li", { value: seq }, h("span", {}, text))));
      }
    },

    /** Have screen readers speak new lines. Call it once the backlog is in. */
    speak() {
      scroller.ariaLive = "polite";
    },

    /** Show only these events. */
    replace(events) {
      lines.clear();
      list.replaceChildren();
      this.add(events);
    },
  };
}
