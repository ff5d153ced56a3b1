// The one socket. It reconnects by itself, and resumes each match after the last event it heard.

import { backoff, setWaiting } from "./link.js";
import { token } from "./session.js";

const PING_MS = 10_000;
const TOKEN_NO_LONGER_GOOD = 4401;

const frames = new EventTarget();
const subscriptions = new Map();
let socket, hangUp, nextTry;
let greeted = false;
let failures = 0;
let pingedAt = null;
let serverAheadBy = 0;

/** The server's time. Clocks are drawn by it, since the device's own may be wrong. */
export const serverNow = () => Date.now() + serverAheadBy;

/** Hear frames of one type until `signal` aborts. "connected" and "refused" are this module's. */
export function on(type, listener, signal) {
  frames.addEventListener(type, (event) => listener(event.detail), { signal });
}

/** Hear a match's updates, from its first event, until `signal` aborts. */
export function subscribe(fields, listener, signal) {
  if (signal.aborted) return;
  const subscription = { type: "subscribe", after: 0, ...fields };
  subscriptions.set(fields.match, subscription);
  send(subscription);
  const hear = ({ match, events, state }) => {
    // One that skips ahead was on its way to an earlier subscription.
    if (match !== fields.match || events[0]?.seq > subscription.after + 1) return;
    subscription.after = Math.max(subscription.after, events.at(-1)?.seq ?? 0);
    listener({ events, state });
  };
  on("update", hear, signal);
  signal.addEventListener("abort", () => {
    subscriptions.delete(fields.match);
    send({ type: "unsubscribe", match: fields.match });
  });
}

export function connectIfClosed() {
  if (!socket) connect();
}

/** Open the socket afresh, as whoever is now signed in. */
export function connect() {
  close();
  hangUp = new AbortController();
  const options = { signal: hangUp.signal };
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/`);
  socket.addEventListener("open", greet, options);
  socket.addEventListener("message", ({ data }) => receive(JSON.parse(data)), options);
  socket.addEventListener("close", ({ code }) => lost(code), options);
}

function close() {
  clearTimeout(nextTry);
  hangUp?.abort();
  socket?.close();
  socket = pingedAt = null;
  greeted = false;
}

function greet() {
  if (token()) send({ type: "auth", token: token() });
  subscriptions.forEach(send);
  ping();
}

function receive(frame) {
  if (frame.type === "pong") {
    const now = Date.now();
    serverAheadBy = Date.parse(frame.now) - (pingedAt + now) / 2;
    pingedAt = null;
    if (!greeted) welcome();
  }
  if (frame.code === "not_authenticated") lost(TOKEN_NO_LONGER_GOOD);
  else if (frame.code === "unavailable")
    lost(); // a subscription may not have been taken
  else emit(frame.type, frame);
}

// Frames are answered in order, so by the first pong nothing more can be missed.
function welcome() {
  greeted = true;
  failures = 0;
  setWaiting(frames, false);
  emit("connected");
}

function lost(code) {
  close();
  setWaiting(frames, code !== TOKEN_NO_LONGER_GOOD);
  if (code === TOKEN_NO_LONGER_GOOD) emit("refused");
  else nextTry = setTimeout(connect, backoff(failures++));
}

function ping() {
  pingedAt = Date.now();
  send({ type: "ping" });
}

function send(frame) {
  if (isOpen()) socket.send(JSON.stringify(frame));
}

const isOpen = () => socket?.readyState === WebSocket.OPEN;
const emit = (type, detail) => frames.dispatchEvent(new CustomEvent(type, { detail }));

// A link can die without closing. An unanswered ping gives it away.
setInterval(() => {
  if (!isOpen()) return;
  if (pingedAt === null) ping();
  else if (Date.now() - pingedAt > PING_MS) lost();
}, PING_MS);

addEventListener("online", connect);
addEventListener("offline", () => lost());
