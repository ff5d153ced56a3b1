// Plays Sugar Gliders against a bot: it listens on the socket, and moves over REST.
// Usage: npm start -- [URL]

import createClient from "openapi-fetch";
import WebSocket from "ws";
import type { components, paths } from "./turnlog.js";

type Schemas = components["schemas"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** The jump to the most fruit. `move.type` tells the compiler which fields a move has. */
function choose({ view, legal_moves }: Schemas["SugarGlidersState"]): Schemas["SugarGlidersMove"] {
  const fruit = (move: Schemas["SugarGlidersMove"]) => {
    if (move.type !== "jump") return 0;
    const tile = view?.tiles.find(({ q, r }) => q === move.to.q && r === move.to.r);
    return (tile?.value ?? -1) - (move.spend ?? 0);
  };
  return legal_moves.reduce((best, move) => (fruit(move) > fruit(best) ? move : best));
}

const anyone = createClient<paths>({ baseUrl });
const { token } = ok(await anyone.POST("/api/v1/auth/guest/", { body: { name: "Ada" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
const { id } = ok(
  await api.POST("/api/v1/games/sugar-gliders/matches/", {
    body: { players: 2, bots: ["easy"], options: { short_game: true } },
  }),
);

const socket = new WebSocket(`${baseUrl.replace(/^http/, "ws")}/ws/v1/`);
const send = (frame: Schemas["ClientFrame"]) => socket.send(JSON.stringify(frame));

socket.on("open", () => {
  send({ type: "auth", token });
  send({ type: "subscribe", match: id, after: 0, lang: "en" });
});

socket.on("message", async (text) => {
  const frame: Schemas["SugarGlidersServerFrame"] = JSON.parse(String(text));
  if (frame.type === "error") throw new Error(frame.detail);
  if (frame.type !== "update") return;

  for (const event of frame.events) if (event.text) console.log(event.text);
  const { state } = frame;
  if (state?.outcome) {
    console.log(`${id} ${state.status}, with the scores ${JSON.stringify(state.outcome.scores)}`);
    socket.close();
  } else if (state?.legal_moves.length) {
    ok(
      await api.POST("/api/v1/games/sugar-gliders/matches/{id}/moves/", {
        params: { path: { id } },
        body: { seq: state.seq, move: choose(state) },
      }),
    );
  }
});
