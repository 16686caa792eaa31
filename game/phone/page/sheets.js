// What opens over the table: the log, the rules, the notebook and the menu.

import { send } from "./connection.js";
import { face, h, icon } from "./dom.js";
import { change, state } from "./state.js";

/** @import {Child} from "./dom.js" */
/** @import {Line, Page, Rules, StandingOrder} from "./screen.d.ts" */

const ORDERS = { ask: "Ask", always: "Always", never: "Never" };

/** @param {string} title @param {() => Child[]} body */
export const openSheet = (title, body) => change({ sheet: { title, body } });

export const closeSheet = () => change({ sheet: null });

/** @param {Line} line */
export const logLine = (line) =>
  h(
    "li",
    { class: line.tone },
    line.face && face(line.face),
    h("span", {}, line.text),
    line.figure && h("b.slab", {}, line.figure),
  );

/** @param {Line[]} lines */
const listed = (lines) => [
  lines.length ? h("ul.lines", {}, lines.map(logLine)) : h("p", {}, "There is nothing here yet."),
];

export async function openLog() {
  /** @type {Page | undefined} */
  const log = await send({ type: "log" });
  if (!log) return;
  openSheet(log.title, () => listed(log.lines));
  document.querySelector("#sheet li:last-child")?.scrollIntoView();
}

export const openNotebook = () =>
  openSheet(state.screen?.notebook?.title ?? "", () => listed(state.screen?.notebook?.lines ?? []));

/** @param {string} text */
const emphasised = (text) =>
  text.split("**").map((part, number) => (number % 2 ? h("b", {}, part) : part));

/** @param {Rules[string][number]} block */
function ruleBlock([kind, cells]) {
  if (kind === "cards") return null;
  if (kind === "heading") return h("h3", {}, cells[0]);
  const parts = cells.map((cell) => h("span", {}, emphasised(cell)));
  return h("p", { class: kind }, parts);
}

export async function openRules() {
  try {
    /** @type {Rules} */
    const rules = await (await fetch(`/rules/${state.screen?.game}.json`)).json();
    const sections = Object.entries(rules).map(([title, blocks], number) =>
      h("details", { open: !number }, h("summary.slab", {}, title), blocks.map(ruleBlock)),
    );
    openSheet("Rules", () => sections);
  } catch {
    change({ problem: "The rules did not arrive. Try again." });
  }
}

/** @param {StandingOrder} standing */
function orderRow({ question, label, order }) {
  const buttons = Object.entries(ORDERS).map(([each, words]) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": String(each === order),
        onclick: () => send({ type: "order", question, order: each }),
      },
      words,
    ),
  );
  return h("fieldset", {}, h("legend", {}, label), h("div.segments", {}, buttons));
}

export function openMenu() {
  const leave = { type: "button", onclick: () => send({ type: "leave" }) };
  const confirmLeaving = () =>
    openSheet("Leave the table?", () => [
      h("p", {}, "To come back to a game, you will need a yes at the table."),
      h("button.button.red", leave, "Leave"),
    ]);
  openSheet("Menu", () => {
    const orders = state.screen?.orders ?? [];
    const about = "Always or Never answers for you, after the same pause.";
    return [
      orders.length > 0 && h("h3", {}, "Standing orders"),
      orders.length > 0 && h("p", {}, about),
      h("div", {}, orders.map(orderRow)),
      h("button.button", { type: "button", onclick: confirmLeaving }, "Leave the table"),
    ];
  });
}

export function sheet() {
  if (!state.sheet) return [];
  const close = { type: "button", "aria-label": "Close", onclick: closeSheet };
  return [
    h(
      "header",
      {},
      h("h2", { id: "sheet-title" }, state.sheet.title),
      h("button.tool", close, icon("close")),
    ),
    h("div.paper", { tabindex: 0 }, state.sheet.body()),
  ];
}
