// Forms, and the dialogs that hold them.

import { Refusal } from "../server/api.js";
import { button, h } from "./dom.js";
import { explain } from "./notices.js";
import { t } from "./words.js";

/** Gives `submit` the form's data, one submission at a time, and shows a refusal in place. */
export function form(name, submit, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const element = h(`form.${name}`, { onsubmit }, children, problem);

  async function onsubmit(event) {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    problem.textContent = "";
    try {
      await submit(new FormData(element));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      element.ariaBusy = null;
    }
  }

  return element;
}

/** Opens a modal dialog in place of any other. The browser holds focus in it, and gives it back. */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    content,
  );
  dialog.append(button("×", () => dialog.close(), ".quiet.close", { "aria-label": t("Close") }));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  document.querySelector("dialog[open]")?.close();
}

/** A form in a dialog. Resolves to whether `submit` went through. */
export function ask({ title, fields, confirm, style = ".primary", submit }) {
  const submitAndClose = async (data) => {
    await submit(data);
    dialog.close("done");
  };
  const buttons = h(
    "div.buttons",
    {},
    button(t("Cancel"), () => dialog.close()),
    h(`button${style}`, {}, confirm),
  );
  const dialog = openDialog(title, form("stack", submitAndClose, fields, buttons));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "done"));
  });
}
