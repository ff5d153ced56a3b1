// Who sits where, with their clocks and, at the end, their scores.

import { safetyButton } from "../account/safety.js";
import { me } from "../server/session.js";
import { serverNow } from "../server/socket.js";
import { h } from "../ui/dom.js";
import { seatName, t } from "../ui/words.js";

const URGENT_MS = 10_000;

/** A row for each seat. `state` may be a Match, which has `to_act` and `outcome` too. */
export function seatRows(match, { to_act, outcome, clocks }) {
  const ranked = outcome
    ? match.seats.toSorted((a, b) => outcome.ranks[a.seat] - outcome.ranks[b.seat])
    : match.seats;
  return ranked.map((chair) => {
    const { seat, player, bot, forfeited, reserved_for } = chair;
    const isMe = player && player.id === me()?.id;
    const notes = [
      (isMe || (!player && reserved_for === me()?.id)) && t("You"),
      forfeited && t("Forfeited"),
      !player && reserved_for && t("Reserved"),
      outcome?.winners.includes(seat) && t("Winner"),
    ].filter(Boolean);
    return h(
      outcome?.winners.includes(seat) ? "li.winner" : "li",
      { "aria-current": to_act.includes(seat) && "true" },
      h("span.number", {}, String(outcome ? outcome.ranks[seat] : seat + 1)),
      h("span.name", {}, h("bdi", {}, seatName(chair)), h("small", {}, notes.join(" · "))),
      player && !isMe && safetyButton(player),
      outcome && h("span.score", { title: t("Score") }, String(outcome.scores[seat])),
      clocks &&
        player &&
        !bot &&
        match.status === "playing" &&
        clockFace(clocks[seat], match.clock),
    );
  });
}

/** The time until a forfeit: counting down for a seat that is deciding, else what it would have. */
function clockFace({ deadline, bank_ms }, { per_move }) {
  const left = deadline
    ? Math.max(0, Date.parse(deadline) - serverNow())
    : per_move * 1000 + bank_ms;
  return h(
    deadline && left < URGENT_MS ? "span.clock.urgent" : "span.clock",
    { role: "timer" },
    duration(left),
  );
}

function duration(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  const padded = (number) => String(number).padStart(2, "0");
  if (days) return t("{days} d {hours} h", { days, hours });
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
