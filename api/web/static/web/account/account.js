// The account dialog: name, blocks, logging out and deleting.

import { get, getAll, post, request } from "../server/api.js";
import { keepSession, me, token } from "../server/session.js";
import { redraw } from "../ui/addresses.js";
import { button, h } from "../ui/dom.js";
import { ask, form, openDialog } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { nameField, passwordField, register } from "./signing-in.js";

/** A moderator, or the player in another browser, may have changed what is kept here. */
export async function refreshPlayer() {
  const asked = token();
  if (!asked) return;
  const player = await get("me/");
  if (token() === asked && (player.name !== me().name || player.guest !== me().guest)) {
    keepSession({ token: asked, player });
  }
}

export async function openAccount() {
  const [blocked] = await Promise.all([getAll("me/blocks/"), refreshPlayer()]);
  const blockedRow = (player) =>
    h(
      "li",
      {},
      h("bdi", {}, player.name),
      button(t("Unblock"), () => unblock(player), ".quiet"),
    );
  openDialog(
    t("Your account"),
    form("inline", rename, nameField(me().name), h("button", {}, t("Rename"))),
    me().guest &&
      h("p.hint", {}, t("You are a guest. Register to keep your matches and play on any device.")),
    blocked.length && [
      h("h3", {}, t("Blocked players")),
      h("ul.blocked", {}, blocked.map(blockedRow)),
    ],
    h(
      "div.buttons",
      {},
      button(t("Delete account"), deleteAccount, ".danger"),
      button(t("Log out"), logOut),
      me().guest
        ? button(t("Register"), register, ".primary")
        : button(t("Change password"), changePassword),
    ),
  );
}

async function rename(data) {
  const player = await request("PATCH", "me/", { body: Object.fromEntries(data) });
  keepSession({ token: token(), player });
  redraw();
}

async function changePassword() {
  const changed = await ask({
    title: t("Change password"),
    fields: [
      passwordField(t("Current password"), "old_password", "current-password"),
      passwordField(t("New password"), "new_password", "new-password"),
    ],
    confirm: t("Change password"),
    submit: (data) => post("me/password/", Object.fromEntries(data)),
  });
  if (changed) notify(t("Your password is changed, and your other devices are logged out."));
}

async function unblock(player) {
  await request("DELETE", `me/blocks/${player.id}/`);
  redraw();
}

export function logOut() {
  // A banned or revoked token is refused, and is forgotten all the same.
  const submit = () => post("auth/logout/").then(forget, forget);
  if (!me().guest) return submit();
  return ask({
    title: t("Log out"),
    fields: h("p", {}, t("A guest cannot log in again. Register first to keep your matches.")),
    confirm: t("Log out"),
    style: ".danger",
    submit,
  });
}

export function deleteAccount() {
  return ask({
    title: t("Delete account"),
    fields: h(
      "p",
      {},
      t("You forfeit your matches, and your name and messages are erased. This cannot be undone."),
    ),
    confirm: t("Delete for good"),
    style: ".danger",
    submit: () => request("DELETE", "me/").then(forget),
  });
}

function forget() {
  keepSession(null);
  history.replaceState(null, "", "#/");
  redraw();
}
