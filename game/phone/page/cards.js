// The player's cards, in their groups.

import { use } from "./connection.js";
import { art, h, icon } from "./dom.js";
import { change, state } from "./state.js";

/** @import {Card, Cell, Control, Group, Look} from "./screen.d.ts" */

const ROOMY_HAND = 5;

/** What makes a button do as its control says.
 * @param {Control} control @param {() => void} explain */
export function wired(control, explain = () => change({ problem: control.why ?? "" })) {
  return {
    type: "button",
    "data-step": control.forward && state.connected ? "" : undefined,
    "data-hinted": control.hinted ? "" : undefined,
    "data-dim": control.why ? "" : undefined,
    "aria-pressed": control.chosen ? "true" : undefined,
    onclick: (/** @type {MouseEvent} */ tap) => (control.send ? use(control, tap) : explain()),
  };
}

/** @param {string} colour */
function isDark(colour) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    Number.parseInt(colour.slice(at, at + 2), 16),
  );
  return 0.299 * red + 0.587 * green + 0.114 * blue < 110;
}

/** @param {Look} look */
const titleOf = (look) => [look.number, look.heading, look.name].filter(Boolean).join(" ");

/** @param {Card} card */
function cardButton(card) {
  const { look, control = {} } = card;
  const { colour = "#8d9aa5", sky = "#b4bdc9" } = look;
  const title = titleOf(look);
  const secret = state.revealing && card.secret;
  const bubble = { title, text: look.rule || look.brief || "", why: control.why ?? "" };
  const explain = () => change({ bubble: state.bubble?.title === title ? null : bubble });
  const words = [title, look.marks?.length ? look.rule : look.brief, secret, card.note];
  const extra = [control.why && "Cannot be played", control.hinted && "Hinted"];
  const pip = control.chosen ? "check" : control.hinted ? "bulb" : control.why ? "lock" : "";
  return h(
    "button.card",
    {
      ...wired(control, explain),
      class: secret && "marked",
      "data-card": card.id,
      "aria-label": [card.caption, ...words, ...extra].filter(Boolean).join(". "),
      "--colour": colour,
      "--sky": sky,
      "--heading": look.heading_ink || (isDark(colour) ? "var(--white)" : "var(--ink)"),
    },
    h(
      "span.top",
      {},
      look.number && h("span.number.outlined", {}, look.number),
      h("span", { class: look.number ? "kind" : "title" }, look.heading),
      look.icon && !pip && icon(look.icon),
    ),
    h(
      "span.picture.burst",
      { class: look.full_bleed && "full" },
      look.art ? art(look.art) : h("span.slab", {}, look.heading),
    ),
    h(
      "span.foot",
      {},
      look.name && h("b", {}, look.name),
      secret
        ? h("span.brief", {}, icon("star"), secret)
        : h("span.brief", {}, look.brief, (look.marks ?? []).map(art)),
    ),
    pip && h("span.pip", {}, icon(pip)),
  );
}

/** @param {Card} card */
const placed = (card) =>
  h(
    "li",
    {},
    card.caption && h("b.caption", { "aria-hidden": "true" }, card.caption),
    cardButton(card),
    card.note && h("span.note", { "aria-hidden": "true" }, card.note),
  );

/** @param {Cell} cell */
const gridCell = (cell) =>
  cell.text
    ? h("span", { class: cell.state, role: "img", "aria-label": cell.meaning }, cell.text)
    : h("i");

/** A finger must stay down. A keyboard or a screen reader turns it on and off instead. */
const revealer = () => ({
  type: "button",
  "aria-pressed": String(state.revealing),
  onpointerdown: () => change({ revealing: true }),
  oncontextmenu: () => false,
  onclick: (/** @type {MouseEvent} */ tap) => tap.detail || change({ revealing: !state.revealing }),
});

/** @param {Group} group */
function secretGroup(group) {
  const shown = h(
    "div.secret-shown",
    {},
    h("h2", {}, group.title, h("small", {}, group.note)),
    h("ul", {}, group.cards.map(placed)),
    h(
      "div.grid",
      { "--columns": group.grid?.[0]?.length },
      (group.grid ?? []).flat().map(gridCell),
    ),
  );
  return h(
    "section.secret",
    { "aria-label": group.title },
    h(
      "button.reveal",
      revealer(),
      h("span.eye", {}, icon("eye")),
      h("b.slab", {}, "Hold to show"),
      " your secret",
    ),
    state.revealing && shown,
  );
}

/** @param {Group} group */
export function cardGroup(group) {
  const { style = "tray", cards } = group;
  if (style === "secret") return secretGroup(group);
  const crowded = cards.length > ROOMY_HAND ? " crowded" : "";
  return h(
    "section",
    { class: style + crowded, "aria-label": group.title },
    style !== "hand" && h("h2", {}, group.title, h("small", {}, group.note)),
    h("ul", {}, cards.map(placed)),
  );
}

export function bubble() {
  const { bubble } = state;
  return (
    bubble &&
    h(
      "button.bubble",
      { type: "button", onclick: () => change({ bubble: null }) },
      icon(bubble.why ? "lock" : "info"),
      h("span", {}, bubble.why && h("b", {}, bubble.why), `${bubble.title}: ${bubble.text}`),
    )
  );
}
