// All that the page knows. Every change draws it again.

/** @import {Child} from "./dom.js" */
/** @import {Screen, Welcome} from "./screen.d.ts" */

export const state = {
  /** @type {Screen | null} */
  screen: null,
  /** @type {Welcome | null} */
  welcome: null,
  /** Whether the table has answered yet, or is known not to. */
  started: false,
  connected: false,
  code: location.hash.slice(1),
  name: "",
  face: "",
  /** Why joining, or the last tap, did not work. */
  problem: "",
  /** @type {{title: string, text: string, why: string} | null} What a tapped card says. */
  bubble: null,
  /** The secret is being held open. */
  revealing: false,
  /** The out-of-turn move is being held. */
  holding: false,
  /** @type {{title: string, body: () => Child[]} | null} */
  sheet: null,
};

export const changes = new EventTarget();

/** @param {Partial<typeof state>} fields */
export function change(fields) {
  Object.assign(state, fields);
  changes.dispatchEvent(new Event("change"));
}
