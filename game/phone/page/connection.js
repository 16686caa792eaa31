// Talks to the table: POST one way, and server-sent events the other.

import { change, state } from "./state.js";

/** @import {Control, Message, Screen} from "./screen.d.ts" */

const BEAT_MS = 4000;
const SILENCE_MS = 10000;
const RETRY_MS = 700;

class Refusal extends Error {
  status = 0;
}

/** @type {EventSource | undefined} */
let events;
let retry = 0;
let attempt = 0;
let lastHeard = 0;
let sending = false;

/** @param {Message} message */
async function post(message) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), SILENCE_MS);
  try {
    const response = await fetch("/messages", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(message),
      signal: giveUp.signal,
    });
    const answer = await response.json();
    if (response.ok) return answer;
    throw Object.assign(new Refusal(answer.error), { status: response.status });
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves to the answer, or to nothing once the problem is on the page.
 * @param {Message} message */
export async function send(message) {
  try {
    return await post(message);
  } catch (problem) {
    if (problem instanceof Refusal) change({ problem: problem.message });
    else change({ problem: "That did not reach the table. Try again." });
    if (!(problem instanceof Refusal) || problem.status === 401) connect();
  }
}

/** @param {Control} control @param {MouseEvent} [tap] */
export async function use(control, tap) {
  // The second half of a double tap may land on a button that the first brought up.
  if (!control.send || sending || (tap && tap.detail > 1)) return;
  sending = true;
  change({ problem: "", bubble: null });
  await send(control.send);
  sending = false;
}

function stop() {
  attempt += 1;
  events?.close();
  clearTimeout(retry);
}

function connectSoon() {
  stop();
  change({ started: true, connected: false });
  retry = setTimeout(connect, RETRY_MS);
}

/** Get the whole present: this phone's screen, or what it could join. */
export async function connect() {
  stop();
  const own = attempt;
  lastHeard = Date.now();
  try {
    const answer = await post({ type: "hello", code: state.code });
    if (own !== attempt) return;
    if (answer.joined) listen();
    else change({ started: true, connected: true, screen: null, sheet: null, welcome: answer });
  } catch (problem) {
    if (own !== attempt) return;
    if (!(problem instanceof Refusal) || problem.status !== 403) return connectSoon();
    const restarted = "The table has a new code. Scan or type it to get your seat back.";
    const reason = state.screen ? restarted : state.code ? problem.message : state.problem;
    const out = { screen: null, sheet: null, welcome: null, code: "" };
    change({ ...out, started: true, connected: true, problem: reason });
  }
}

function listen() {
  events = new EventSource("/events");
  events.onerror = connectSoon;
  events.onmessage = (event) => {
    lastHeard = Date.now();
    show(JSON.parse(event.data));
  };
  events.addEventListener("beat", () => {
    lastHeard = Date.now();
  });
  events.addEventListener("bye", (event) => {
    change({ screen: null, sheet: null, problem: event.data });
    connect();
  });
}

/** @param {Screen} screen */
function show(screen) {
  const before = state.screen;
  const moved = screen.decision !== before?.decision || screen.state !== before?.state;
  if (screen.state === "deciding" && before?.state !== "deciding") buzz();
  const passed = moved ? { problem: "" } : {};
  const asked = moved && screen.state === "deciding" ? { bubble: null } : {};
  change({ screen, started: true, connected: true, ...passed, ...asked });
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function beat() {
  if (document.hidden) return;
  if (!state.screen) {
    // Faces are taken while this phone makes up its mind.
    if (state.welcome) connect();
  } else if (Date.now() - lastHeard > SILENCE_MS) {
    connectSoon();
  } else {
    post({ type: "beat" }).catch(connectSoon);
  }
}

export function stayConnected() {
  const wake = () => document.hidden || connect();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", connectSoon);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("hashchange", () => {
    change({ code: location.hash.slice(1), problem: "" });
    connect();
  });
  setInterval(beat, BEAT_MS);
  connect();
}
