// The decision: what is being asked, and a labelled button for every legal move.

import { button, fill, h } from "../ui/dom.js";
import { openDialog } from "../ui/forms.js";
import { t } from "../ui/words.js";

const FEW = 3; // any more may need scrolling to
const FILTER_FROM = 13;
const CROWDED_FROM = 30;

/** `play` and `point` take an index into `legal_moves`. */
export function createMoves(play, point) {
  const prompt = h("div.prompt", { role: "status" });
  const filter = h("input", {
    type: "search",
    hidden: true,
    placeholder: t("Filter moves"),
    "aria-label": t("Filter moves"),
    oninput: drawButtons,
  });
  const buttons = h("div.moves", { role: "group", "aria-label": t("Your moves"), onkeydown });
  const element = h(
    "section.panel.decision",
    { tabindex: -1, "aria-label": t("Decision") },
    prompt,
    filter,
    buttons,
  );
  let labels = [];
  let choice = null;

  function moveButton(index) {
    const onclick = (event) => isSecondClick(event) || play(index);
    const [enter, leave] = [() => point(index), () => point(null)];
    return button(labels[index], onclick, "", {
      onpointerenter: enter,
      onfocus: ({ target }) => target.matches(":focus-visible") && enter(),
      onpointerleave: leave,
      onblur: leave,
      "data-index": index,
    });
  }

  function drawButtons() {
    const words = filter.value.toLowerCase().split(" ");
    const matches = (label) => words.every((word) => label.toLowerCase().includes(word));
    fill(
      buttons,
      labels.map((label, index) => matches(label) && moveButton(index)),
    );
  }

  function onkeydown(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key plays once
    const neighbour = {
      ArrowDown: event.target.nextSibling,
      ArrowUp: event.target.previousSibling,
    }[event.key];
    if (!neighbour) return;
    event.preventDefault();
    neighbour.focus();
  }

  return {
    element,

    show(state) {
      choice?.close();
      point(null);
      labels = state.labels;
      element.classList.toggle("mine", labels.length > 0);
      element.classList.toggle("crowded", labels.length >= CROWDED_FROM);
      fill(
        prompt,
        labels.length && h("strong", {}, t("Your turn")),
        labels.length > FEW && h("small", {}, t("{count} moves", { count: labels.length })),
        h("p", {}, state.prompt),
      );
      filter.value = "";
      filter.hidden = labels.length < FILTER_FROM;
      drawButtons();
      buttons.scrollTop = 0;
      // Focus rests on the panel between turns, so a keyboard never has to find its way back.
      if (document.activeElement === element) buttons.firstChild?.focus({ preventScroll: true });
    },

    /** Play the one move at a place on the board, or offer its several. */
    offer(indexes, event) {
      if (isSecondClick(event)) return;
      if (indexes.length === 1) return play(indexes[0]);
      const pick = (index) =>
        button(labels[index], () => {
          choice.close();
          return play(index);
        });
      choice = openDialog(t("Which move?"), h("div.choices", {}, indexes.map(pick)));
    },
  };
}

/** The next decision can arrive between the two halves of a double click. */
const isSecondClick = (event) => event.detail === 2;
