// A match as it is played or watched. The screen is drawn from the newest state that has come.

import { get, post } from "../server/api.js";
import { newestOnly } from "../server/newest.js";
import * as socket from "../server/socket.js";
import { fill, h } from "../ui/dom.js";
import { every } from "../ui/ticking.js";
import { lang, t } from "../ui/words.js";
import { actions } from "./actions.js";
import { createBoard } from "./board.js";
import { createChat } from "./chat.js";
import { matchLayout } from "./layout.js";
import { createLog } from "./log.js";
import { createMoves } from "./moves.js";
import { seatRows } from "./seats.js";

const TICK_MS = 250;

export function matchScreen(table, signal) {
  const { game, invite } = table;
  const { id, url } = table.match;
  const events = [];
  let state = null;

  const moves = createMoves(play, (index) => board.point(index));
  const board = createBoard(table, moves.offer);
  const log = createLog();
  const chat = createChat(table, signal);
  const seats = h("ul.seats", { "aria-label": t("Players") });
  const buttons = h("div.actions", { tabindex: -1 });
  const screen = matchLayout(table, {
    seats,
    board: board.element,
    controls: [moves.element, buttons],
    talk: [log.element, chat.element],
  });

  /** The same news comes by the socket and in the reply to a move. `seq` says what is new. */
  function hear(update) {
    const fresh = update.events.filter(({ seq }) => seq > events.length);
    if (fresh[0]?.seq === events.length + 1) {
      events.push(...fresh);
      log.add(fresh);
      if (fresh.some(({ seq, type }) => type !== "moved" && seq > table.match.seq)) refreshMatch();
    }
    if (update.state && isNews(update.state) && !signal.aborted) show(update.state);
  }

  // At the same `seq`, a watcher who has just signed in may turn out to hold a seat.
  const isNews = ({ seq, seat }) =>
    !state || seq > state.seq || (seq === state.seq && seat !== state.seat);

  function show(next) {
    state = next;
    document.title = [state.legal_moves.length && t("Your turn"), game.name, "Turnlog"]
      .filter(Boolean)
      .join(" · ");
    moves.show(state);
    screen.classList.remove("sending");
    screen.classList.toggle("unplayed", !state.view);
    screen.dataset.status = state.status;
    if (state.view) board.show(state.seq);
    drawSeatsAndActions();
    requestAnimationFrame(log.speak);
  }

  function drawSeatsAndActions() {
    if (!state) return;
    fill(seats, seatRows(table.match, state));
    fill(buttons, actions(table, state, undo));
  }

  const refreshMatch = newestOnly(async () => {
    table.match = await get(url, { invite });
    drawSeatsAndActions();
    chat.refresh();
  });

  function play(index) {
    return send("moves/", { seq: state.seq, move: state.legal_moves[index] });
  }

  function undo() {
    const { seq } = events.findLast(({ type, seat }) => type === "moved" && seat === state.seat);
    return send("undo/", { seq });
  }

  /** One request for each state. If the server is away, the same body is sent until it answers. */
  async function send(route, body) {
    if (screen.classList.contains("sending")) return;
    const answered = state;
    screen.classList.add("sending");
    try {
      hear(await post(url + route, body, { lang }));
    } finally {
      if (state === answered) screen.classList.remove("sending");
    }
  }

  socket.subscribe({ match: id, invite, lang }, hear, signal);
  socket.on("match", ({ match }) => match.rematch_of === id && refreshMatch(), signal);
  socket.on("connected", refreshMatch, signal);
  if (table.match.clock) every(TICK_MS, drawSeatsAndActions, signal);
  chat.refresh();
  return screen;
}
