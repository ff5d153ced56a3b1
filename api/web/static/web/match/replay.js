// An ended match, at any moment and through anyone's eyes.

import { havePlayer } from "../account/signing-in.js";
import { opponentMenu } from "../lobby/new-match.js";
import { getAll, post, randomHex, request } from "../server/api.js";
import { newestOnly } from "../server/newest.js";
import { addressOf, goTo } from "../ui/addresses.js";
import { button, field, h, select } from "../ui/dom.js";
import { ask } from "../ui/forms.js";
import { every } from "../ui/ticking.js";
import { lang, seatName, t } from "../ui/words.js";
import { createBoard } from "./board.js";
import { matchLayout } from "./layout.js";
import { createLog } from "./log.js";
import { seatRows } from "./seats.js";

const STEP_MS = 900;

export async function replayScreen(table, signal) {
  const { game, match, invite } = table;
  const eventsFor = (viewer) => getAll(`${match.url}events/`, { viewer, invite, lang });
  let viewer = "all";
  let events = await eventsFor(viewer);
  let playing = false;

  const start = events.find(({ type }) => type === "started")?.seq ?? 1;
  // Where the rules ended the game, its last move and `finished` both show a game that is over.
  const lastToFork = match.seq - (match.outcome && match.outcome.reason !== "forfeit" ? 2 : 1);
  const board = createBoard(table);
  const log = createLog();
  const caption = h("div.prompt", { role: "status" });
  const slider = h("input", {
    type: "range",
    min: start,
    max: match.seq,
    value: start,
    "aria-label": t("Moment"),
    oninput: draw,
  });
  const playButton = button(t("Play back"), () => setPlaying(!playing), ".primary");
  const forkButton = button(t("Play on from here"), () => fork(table, slider.valueAsNumber));

  function draw() {
    const at = slider.valueAsNumber;
    slider.ariaValueText = t("Event {at} of {last}", { at, last: match.seq });
    caption.replaceChildren(h("strong", {}, slider.ariaValueText), h("p", {}, events[at - 1].text));
    forkButton.disabled = at > lastToFork;
    log.replace(events.slice(0, at));
    board.show(at, viewer);
  }

  function step(by) {
    slider.valueAsNumber += by;
    draw();
    if (slider.valueAsNumber === match.seq) setPlaying(false);
  }

  function setPlaying(isPlaying) {
    playing = isPlaying;
    playButton.textContent = playing ? t("Pause") : t("Play back");
    if (playing && slider.valueAsNumber === match.seq) step(start - match.seq);
  }

  const changeViewer = newestOnly(async (chosen) => {
    events = await eventsFor(chosen);
    viewer = chosen;
    draw();
  });

  const viewers = [
    ["all", t("Everything")],
    ["spectator", t("A spectator")],
    ...seatChoices(match),
  ];
  const player = h(
    "section.panel.decision.playback",
    { "aria-label": t("Replay") },
    slider,
    h(
      "div.steps",
      {},
      button("‹", () => step(-1), "", { "aria-label": t("Previous event") }),
      playButton,
      button("›", () => step(1), "", { "aria-label": t("Next event") }),
    ),
    caption,
  );
  const buttons = h(
    "div.actions",
    {},
    field(
      t("Whose view"),
      select({ onchange: ({ target }) => changeViewer(target.value) }, viewers),
    ),
    forkButton,
    button(t("Download"), () => download(table)),
    h("a.button.quiet", { href: addressOf(match, { invite }) }, t("Back to the match")),
  );

  document.title = `${t("Replay")} · ${game.name} · Turnlog`;
  every(STEP_MS, () => playing && step(1), signal);
  draw();
  return matchLayout(table, {
    seats: h("ul.seats", { "aria-label": t("Players") }, seatRows(match, match)),
    board: board.element,
    controls: [player, buttons],
    talk: log.element,
  });
}

const seatChoices = (match) => match.seats.map((chair) => [chair.seat, seatName(chair)]);

/** A plain link would not carry the token, which a private match needs. */
async function download({ match, invite }) {
  const archive = await request("GET", `${match.url}archive/`, { query: { invite }, raw: true });
  const href = URL.createObjectURL(new Blob([archive], { type: "application/json" }));
  h("a", { href, download: `${match.game}-${match.id}.json` }).click();
  URL.revokeObjectURL(href);
}

async function fork({ match, invite }, at) {
  if (!(await havePlayer())) return;
  await ask({
    title: t("Play on from here"),
    fields: [
      h("p.hint", {}, t("A new private match starts from this position, with fresh luck.")),
      field(t("Take the seat of"), select({ name: "seat" }, seatChoices(match))),
      match.seats
        .slice(1)
        .map(({ seat }) => field(t("Opponent {number}", { number: seat }), opponentMenu())),
    ],
    confirm: t("Play"),
    async submit(data) {
      const bots = data.getAll("opponent").filter(Boolean);
      const terms = { at, seat: Number(data.get("seat")), bots, entropy: randomHex() };
      goTo(await post(`${match.url}fork/`, terms, { invite }));
    },
  });
}
