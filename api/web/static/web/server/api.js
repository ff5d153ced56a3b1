// REST. A request is sent again until it is answered, which the API makes safe: a move names its
// `seq`, and a POST keeps one Idempotency-Key for all its tries.

import { backoff, setWaiting } from "./link.js";
import { token } from "./session.js";

const TIMEOUT_MS = 20_000;
const TRY_AGAIN = [502, 503, 504];

/** The server's problem document. Act on `code`, and show `message`. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.errors?.[0]?.detail ?? problem.detail);
    Object.assign(this, problem);
  }
}

export const get = (path, query) => request("GET", path, { query });
export const post = (path, body = {}, query = {}) => request("POST", path, { body, query });

/** The results of every page of a list. */
export async function getAll(path, query) {
  let page = await get(path, { ...query, limit: 200 });
  const results = page.results;
  while (page.next) {
    page = await get(page.next);
    results.push(...page.results);
  }
  return results;
}

/** 32 random bytes. Sent as `entropy`, they stop the server from choosing a match's draws. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Resolves to the reply's JSON, or to its text if it is something else or `raw` is set. */
export async function request(method, path, { body, query = {}, raw = false } = {}) {
  const url = new URL(path, `${location.origin}/api/v1/`);
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, value);
  }
  const headers = {};
  if (token()) headers.Authorization = `Bearer ${token()}`;
  if (body) headers["Content-Type"] = "application/json";
  if (method === "POST") headers["Idempotency-Key"] = randomHex();

  const { response, text } = await untilAnswered(url, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (!response.ok) {
    throw new Refusal(isJson ? JSON.parse(text) : { detail: `HTTP ${response.status}` });
  }
  return isJson && !raw ? JSON.parse(text) : text;
}

async function untilAnswered(url, options) {
  for (let failures = 0; ; failures++) {
    const answer = await tryOnce(url, options);
    setWaiting(options, !answer);
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
  }
}

async function tryOnce(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return TRY_AGAIN.includes(response.status) ? null : { response, text: await response.text() };
  } catch {
    return null; // the request was lost, or its reply was: there is no telling which
  }
}
