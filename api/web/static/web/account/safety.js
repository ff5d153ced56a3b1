// Reporting and blocking.

import { post, request } from "../server/api.js";
import { redraw } from "../ui/addresses.js";
import { button, field, h, select } from "../ui/dom.js";
import { ask, openDialog } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { havePlayer } from "./signing-in.js";

/** Opens what can be done about a player, or about one of their messages. */
export function safetyButton(player, message) {
  const label = message
    ? t("Report this message or block {name}", player)
    : t("Report or block {name}", player);
  const open = async () =>
    (await havePlayer()) &&
    openDialog(
      player.name,
      message && h("blockquote", {}, message.text),
      h(
        "div.choices",
        {},
        message && button(t("Report this message"), () => report("message", message.id)),
        button(t("Report this player"), () => report("player", player.id)),
        button(t("Block this player"), () => block(player), ".danger"),
      ),
      h(
        "p.hint",
        {},
        t("A block hides their messages and keeps you out of each other's new matches."),
      ),
    );
  return button("⋯", open, ".quiet.more", {
    "aria-label": label,
    title: label,
    "data-key": (message ?? player).id,
  });
}

/** `kind` is "player", "message" or "match". A private match's watchers need its `invite`. */
export async function report(kind, id, invite) {
  if (!(await havePlayer())) return;
  const reasons = {
    abuse: t("Abuse"),
    cheating: t("Cheating"),
    spam: t("Spam"),
    other: t("Something else"),
  };
  const sent = await ask({
    title: t("Report to the moderators"),
    fields: [
      field(t("Reason"), select({ name: "reason" }, Object.entries(reasons))),
      field(t("Note (optional)"), h("textarea", { name: "note", rows: 3, maxlength: 1000 })),
    ],
    confirm: t("Send report"),
    submit(data) {
      const note = data.get("note").trim() || undefined;
      return post("reports/", { kind, id, reason: data.get("reason"), note }, { invite });
    },
  });
  if (sent) notify(t("Thank you. A moderator will look at it."));
}

async function block(player) {
  await request("PUT", `me/blocks/${player.id}/`);
  notify(t("{name} is blocked. You can undo this in your account.", player));
  redraw();
}
