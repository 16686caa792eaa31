// The out-of-turn move needs a hold, so that a pocket cannot make it.

import { buzz, use } from "./connection.js";
import { art, h } from "./dom.js";
import { openSheet } from "./sheets.js";
import { change, state } from "./state.js";

/** @import {Hold} from "./screen.d.ts" */

const HOLD_MS = 800;
let timer = 0;

function fire() {
  change({ holding: false, sheet: null });
  buzz();
  use(state.screen?.hold?.control ?? {});
}

export function letGo() {
  clearTimeout(timer);
  if (state.holding) change({ holding: false });
}

/** @param {Hold} hold */
export function holdButton(hold) {
  const { send, why = "" } = hold.control;
  const press = () => {
    if (!send) return;
    clearTimeout(timer);
    timer = setTimeout(fire, HOLD_MS);
    change({ holding: true, problem: "" });
  };
  // A keyboard or a screen reader cannot hold, so it is asked instead.
  const ask = () =>
    openSheet("Are you sure?", () => [
      h("button.button.go", { type: "button", onclick: fire }, hold.label),
    ]);
  return h(
    "button.hold",
    {
      type: "button",
      class: !send ? "off" : state.holding && "holding",
      "data-hold": send ? "" : undefined,
      "data-hinted": hold.control.hinted ? "" : undefined,
      "--colour": hold.colour,
      "--time": `${HOLD_MS}ms`,
      onpointerdown: press,
      onpointerleave: letGo,
      oncontextmenu: () => false,
      onclick: (/** @type {MouseEvent} */ tap) =>
        send ? tap.detail || ask() : change({ problem: why }),
    },
    h(
      "span",
      {},
      art(hold.art),
      h(
        "span",
        {},
        h("b.slab", {}, hold.label),
        h("small", {}, state.holding ? "Keep holding…" : hold.note),
      ),
    ),
  );
}
