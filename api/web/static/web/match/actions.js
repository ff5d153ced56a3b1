// What can be done with a match besides moving: join, invite, leave, undo, resign, rematch.

import { report } from "../account/safety.js";
import { havePlayer } from "../account/signing-in.js";
import { post, randomHex } from "../server/api.js";
import { me } from "../server/session.js";
import { addressOf, goTo, linkTo } from "../ui/addresses.js";
import { button, field, h } from "../ui/dom.js";
import { ask, openDialog } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { t } from "../ui/words.js";

export function actions({ match, invite }, state, undo) {
  const mine = me() && match.seats.find(({ player }) => player?.id === me().id);
  const reportButton = button(t("Report match"), () => report("match", match.id), ".quiet");

  if (state.status === "waiting") {
    const reserved = me() && match.seats.some(({ reserved_for }) => reserved_for === me().id);
    return [
      mine &&
        !match.rematch_of && [
          inviteLink(match),
          h(
            "p.hint",
            {},
            t("Send the link to your opponents. The match starts when every seat is taken."),
          ),
        ],
      !mine && button(t("Join this match"), () => join(match, invite), ".primary"),
      (mine || reserved) && button(mine ? t("Leave") : t("Decline"), () => leave(match)),
    ];
  }
  if (state.status === "playing") {
    if (state.seat === null) return [h("p.hint", {}, t("You are watching.")), reportButton];
    return [
      match.undo && button(t("Undo"), undo, "", { disabled: !state.can_undo }),
      button(t("Resign"), () => resign(match)),
      button(t("Share"), () => share(match), ".quiet"),
    ];
  }
  return [
    mine &&
      button(
        match.rematch ? t("Go to the rematch") : t("Rematch"),
        () => rematch(match),
        ".primary",
      ),
    state.view &&
      h("a.button", { href: addressOf(match, { page: "replay", invite }) }, t("Replay")),
    reportButton,
  ];
}

async function join(match, invite) {
  if (await havePlayer()) await post(`${match.url}join/`, { invite, entropy: randomHex() });
}

async function leave(match) {
  await post(`${match.url}leave/`);
  location.hash = "#/";
}

function resign(match) {
  return ask({
    title: t("Resign this match?"),
    fields: h("p", {}, t("You will rank last. If the match goes on, a bot plays your seat.")),
    confirm: t("Resign"),
    style: ".danger",
    submit: () => post(`${match.url}resign/`),
  });
}

async function rematch(match) {
  goTo(await post(`${match.url}rematch/`, { entropy: randomHex() }));
}

function share(match) {
  openDialog(t("Share"), inviteLink(match));
}

function inviteLink(match) {
  const input = h("input", {
    readonly: true,
    value: linkTo(match),
    onfocus: ({ target }) => target.select(),
  });
  async function copy({ target }) {
    target.parentNode.querySelector("input").select();
    // A page served over plain HTTP has no clipboard. The link is then left selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(linkTo(match));
    notify(t("The link is copied."));
  }
  return h("div.inline", {}, field(t("Invite link"), input), button(t("Copy"), copy, ".primary"));
}
