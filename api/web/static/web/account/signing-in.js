// Getting a token: as a guest, or with a password.

import { post } from "../server/api.js";
import { keepSession, me } from "../server/session.js";
import { redraw } from "../ui/addresses.js";
import { field, h } from "../ui/dom.js";
import { ask } from "../ui/forms.js";
import { t } from "../ui/words.js";

export const nameField = (value) =>
  field(
    t("Your name"),
    h("input", { name: "name", value, required: true, maxlength: 40, autocomplete: "nickname" }),
  );

export const passwordField = (label, name, autocomplete) =>
  field(label, h("input", { name, type: "password", required: true, autocomplete }));

/** Resolves to whether there is a player. A visitor is asked for a name, and becomes a guest. */
export async function havePlayer() {
  if (me()) return true;
  return ask({
    title: t("What shall we call you?"),
    fields: [nameField(), h("p.hint", {}, t("No password is needed. You can register later."))],
    confirm: t("Continue"),
    submit: async (data) => keepSession(await post("auth/guest/", Object.fromEntries(data))),
  });
}

export const logIn = () => withPassword(t("Log in"), "auth/login/", "current-password");

/** Sent with a guest's token, so the guest keeps their matches. */
export const register = () => withPassword(t("Register"), "auth/register/", "new-password");

async function withPassword(title, path, autocomplete) {
  const done = await ask({
    title,
    fields: [
      field(
        t("Username"),
        h("input", { name: "username", required: true, autocomplete: "username" }),
      ),
      passwordField(t("Password"), "password", autocomplete),
    ],
    confirm: title,
    submit: async (data) => keepSession(await post(path, Object.fromEntries(data))),
  });
  if (done) redraw();
}
