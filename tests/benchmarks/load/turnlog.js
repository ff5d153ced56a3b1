// A match on Turnlog: moves go by REST, and updates come on each player's own socket.

import { once } from "node:events";
import { Follower, Http } from "./wire.js";

const SEQ = '"seq":';

/** The last `seq` in an update is the newest, and finding it costs far less than parsing. */
function versionOf(frame) {
  const start = frame.latin1Slice(0, 16);
  if (start === '{"type":"update"') {
    const at = frame.lastIndexOf(SEQ) + SEQ.length;
    return parseInt(frame.latin1Slice(at, at + 10));
  }
  if (start.startsWith('{"type":"error"')) throw new Error(String(frame));
}

const stateOn = (follower) => JSON.parse(follower.frame).state;

/** At random, but a glider that can jump does: two torpors in a row would end the match. */
function choose(moves) {
  const lively = moves.filter((move) => move.type !== "torpor");
  const choices = lively.length ? lively : moves;
  return choices[Math.floor(Math.random() * choices.length)];
}

export class TurnlogMatch {
  over = false;
  people = [];
  spectators = [];

  constructor({ port, game = "sugar-gliders", players = 2, bots = [], spectators = 0 }) {
    this.plan = { port, game, players, bots, spectators };
  }

  static stored(plan, { id, tokens }) {
    const people = tokens.map((token) => ({ http: new Http(plan.port), token }));
    return Object.assign(new TurnlogMatch(plan), { match: { id }, people });
  }

  /** Every seat without a bot gets a guest of its own. */
  async create() {
    const { port, game, players, bots } = this.plan;
    for (let seat = 0; seat < players - bots.length; seat++) {
      const http = new Http(port);
      const guest = { body: { name: `Player ${seat}` }, expect: 201 };
      const { token } = await http.post("/api/v1/auth/guest/", guest);
      const terms = { token, body: { players, bots }, expect: 201 };
      this.match = await (seat === 0
        ? http.post(`/api/v1/games/${game}/matches/`, terms)
        : http.post(`${this.match.url}join/`, { token, body: {} }));
      this.people.push({ http, token });
    }
  }

  async follow() {
    for (const person of this.people) person.follower = await this.#subscribe(person.token);
    while (this.spectators.length < this.plan.spectators) {
      this.spectators.push(await this.#subscribe());
    }
    await this.#personToAct();
  }

  /** When it was sent, and when the other players, the spectators or a bot's answer had come. */
  async move() {
    const { seq, seat, legal_moves } = this.state;
    const { http, token, follower } = this.people[seat];
    const request = { token, body: { seq, move: choose(legal_moves) }, expect: 201 };
    const others = this.people.filter((_, other) => other !== seat);
    const arrivals = Promise.all([
      Promise.all(others.map((other) => other.follower.next())),
      Promise.all(this.spectators.map((spectator) => spectator.next())),
      follower.next(),
    ]);
    const sent = performance.now();
    await http.request("POST", `${this.match.url}moves/`, request);
    const [opponents, spectators] = await arrivals;
    if (this.people.some((person) => person.follower.version <= seq)) {
      throw new Error("An update came without the move");
    }
    await this.#personToAct();
    return {
      opponent: (others.length ? Math.max(...opponents) : performance.now()) - sent,
      spectator: spectators.length ? Math.max(...spectators) - sent : undefined,
    };
  }

  async close() {
    for (const { http } of this.people) http.close();
    const followers = [...this.people.map((person) => person.follower), ...this.spectators];
    await Promise.all(followers.map((follower) => follower.close()));
  }

  async #subscribe(token) {
    const follower = new Follower(this.plan.port, "/ws/v1/", versionOf);
    await once(follower.socket, "open");
    if (token) follower.socket.send(JSON.stringify({ type: "auth", token }));
    follower.socket.send(JSON.stringify({ type: "subscribe", match: this.match.id }));
    await follower.next();
    return follower;
  }

  async #personToAct() {
    const first = this.people[0].follower;
    let state = stateOn(first);
    while (state.to_act[0] >= this.people.length) {
      await first.next();
      state = stateOn(first);
    }
    const [seat] = state.to_act;
    this.over = seat === undefined;
    this.state = seat ? stateOn(this.people[seat].follower) : state;
  }
}
