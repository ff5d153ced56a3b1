// The state of the link to the server, shared by requests and the socket.

const waiting = new Set();

/** Fires "change" when `isOffline()` may have changed. */
export const link = new EventTarget();

export const isOffline = () => waiting.size > 0;

/** The client is offline for as long as anything is waiting to try again. */
export function setWaiting(who, isWaiting) {
  if (isWaiting) waiting.add(who);
  else waiting.delete(who);
  link.dispatchEvent(new Event("change"));
}

/** Milliseconds to wait: doubling, and scattered so that clients do not all return at once. */
export const backoff = (failures) => Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random());
