// boardgame.io with a trivial game: two players claim 61 cells in turn.
// Usage: node boardgameio-server.js PORT [POSTGRES_URL]

import { createRequire } from "node:module";
import { HOST } from "./wire.js";

const require = createRequire(import.meta.url); // its entry points are CommonJS folders
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const cells = {
  name: "cells",
  setup: () => ({ cells: Array(61).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    claim({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf: ({ G }) => (G.cells.includes(null) ? undefined : { draw: true }),
  disableUndo: true, // as in Turnlog's matches; it also makes the stored state smaller
};

const [port, database] = process.argv.slice(2);
const db = database ? new PostgresStore(database, { logging: false }) : undefined;
// `port` is handed to Node's `listen`, which is the only way to name a host.
await Server({ games: [cells], db, origins: [Origins.LOCALHOST] }).run({
  port: { host: HOST, port: Number(port) },
});
