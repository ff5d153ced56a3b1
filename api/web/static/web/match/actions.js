// What can be done with a match besides moving: join, invite, leave, undo, resign, rematch.

import { report } from "../account/safety.js";
import { havePlayer } from "../account/signing-in.js";
import { post, randomHex } from "../server/api.js";
import { me, mySeat } from "../server/session.js";
import { addressOf, goTo, linkTo } from "../ui/addresses.js";
import { button, field, h } from "../ui/dom.js";
import { ask, openDialog } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { termsList } from "./terms.js";

export function actions(table, state, undo) {
  if (state.status === "waiting") return whileWaiting(table);
  return state.status === "playing" ? inPlay(table, state, undo) : afterwards(table, state);
}

function whileWaiting({ game, match, invite }) {
  return [termsList(game, match), mySeat(match) ? onceSeated(match) : beforeJoining(match, invite)];
}

function beforeJoining(match, invite) {
  const free = match.seats.filter(({ player, bot }) => !player && !bot);
  const reserved = free.some(({ reserved_for }) => reserved_for === me()?.id);
  if (!reserved && free.every(({ reserved_for }) => reserved_for)) return watching();
  return [
    button(t("Join this match"), () => join(match, invite), ".primary"),
    reserved && button(t("Decline"), () => leave(match)),
  ];
}

function onceSeated(match) {
  const hint = t("Send the link to your opponents. The match starts when every seat is taken.");
  return [
    !match.rematch_of && [inviteLink(match), h("p.hint", {}, hint)],
    button(t("Leave"), () => leave(match)),
  ];
}

function inPlay({ match, invite }, state, undo) {
  if (state.seat === null) return [watching(), reportButton(match, invite)];
  return [
    match.undo && button(t("Undo"), undo, "", { disabled: !state.can_undo }),
    button(t("Resign"), () => resign(match)),
    button(t("Share"), () => openDialog(t("Share"), inviteLink(match)), ".quiet"),
  ];
}

function afterwards({ match, invite }, state) {
  const replay = addressOf(match, { page: "replay", invite });
  return [
    mySeat(match) && rematchButton(match),
    state.view && h("a.button", { href: replay }, t("Replay")),
    reportButton(match, invite),
  ];
}

/** An offer is accepted or declined on its own page, which also tells what became of it. */
function rematchButton(match) {
  if (!match.rematch) return button(t("Rematch"), () => rematch(match), ".primary");
  const href = addressOf({ game: match.game, id: match.rematch });
  return h("a.button.primary", { href }, t("Go to the rematch"));
}

const watching = () => h("p.hint", {}, t("You are watching."));

const reportButton = ({ id }, invite) =>
  button(t("Report match"), () => report("match", id, invite), ".quiet");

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

function inviteLink(match) {
  const input = h("input", {
    readonly: true,
    value: linkTo(match),
    onfocus: () => input.select(),
  });
  async function copy() {
    input.select();
    // A page served over plain HTTP has no clipboard. The link is then left selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(linkTo(match));
    notify(t("The link is copied."));
  }
  return h("div.inline", {}, field(t("Invite link"), input), button(t("Copy"), copy, ".primary"));
}
