// The first page: a name, a face and one tap.

import { connect, send } from "./connection.js";
import { art, face, h, icon } from "./dom.js";
import { change, state } from "./state.js";

/** @import {Welcome} from "./screen.d.ts" */

const LONGEST_NAME = 16;
let typedCode = "";
let joining = false;

/** A cookie, since a browser that refuses storage throws, and one that refuses cookies does not. */
export function recall() {
  const kept = document.cookie.match(/(?:^|; )guest=([^;]*)/)?.[1];
  const guest = new URLSearchParams(kept);
  change({ name: guest.get("name") ?? "", face: guest.get("face") ?? "" });
}

/** @param {SubmitEvent} event */
async function join(event) {
  event.preventDefault();
  if (joining) return;
  joining = true;
  const { name } = state;
  const code = state.code || typedCode;
  if (await send({ type: "join", code, name, face: ownFace() })) {
    const guest = new URLSearchParams({ name, face: ownFace() });
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS.
    document.cookie = `guest=${guest}; max-age=31536000; samesite=strict`;
    change({ code, problem: "" });
    await connect();
  }
  joining = false;
}

const freeFaces = () =>
  Object.entries(state.welcome?.faces ?? {}).flatMap(([name, owner]) => (owner ? [] : [name]));

function ownFace() {
  const free = freeFaces();
  if (free.length && !free.includes(state.face)) state.face = anyOf(free);
  return state.welcome ? state.face : "";
}

/** @param {string[]} faces */
const anyOf = (faces) => faces[Math.floor(Math.random() * faces.length)] ?? state.face;

/** @param {Welcome} welcome */
function faces(welcome) {
  const own = ownFace();
  const buttons = Object.entries(welcome.faces).map(([name, owner]) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": owner ? `${name}, taken by ${owner}` : name,
        "aria-pressed": String(name === own),
        disabled: Boolean(owner),
        onclick: () => change({ face: name }),
      },
      face(name),
      name === own && h("span.pip", {}, icon("check")),
      owner && h("span.owner", {}, owner),
    ),
  );
  const surprise = () => change({ face: anyOf(freeFaces().filter((name) => name !== own)) });
  const dice = { type: "button", "aria-label": "Any face", onclick: surprise };
  return h(
    "fieldset",
    {},
    h("legend.slab", {}, "Your face"),
    h("div.faces", {}, buttons, h("button.dice", dice, icon("dice"))),
  );
}

/** @param {string[]} names */
function returning(names) {
  const chip = (/** @type {string} */ name) =>
    h("button.tag", { type: "button", onclick: () => change({ name }) }, name);
  return h("p.returning", {}, "Coming back? Tap your name.", names.map(chip));
}

/** @param {Event} event */
const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

function codeField() {
  const input = h("input", {
    id: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    maxlength: 12,
    oninput: (/** @type {Event} */ event) => {
      typedCode = typed(event);
    },
  });
  return h("div", {}, h("label.slab", { for: "code" }, "Room code"), h("div.field", {}, input));
}

export function joinPage() {
  const { welcome } = state;
  const name = h("input", {
    id: "name",
    type: "text",
    value: state.name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "go",
    oninput: (/** @type {Event} */ event) => change({ name: typed(event) }),
  });
  const doing = welcome?.title ? `is playing ${welcome.title}` : "is choosing a game";
  return [
    h(
      "div.logo",
      {},
      art("app/mascot"),
      h("h1", {}, "NUKE ", h("span", {}, "NIGHT")),
      welcome && h("p.room", {}, icon("check"), "Room", h("b.slab", {}, welcome.code), doing),
    ),
    h(
      "form.panel",
      { onsubmit: join },
      !state.code && codeField(),
      h(
        "div",
        {},
        h("label.slab", { for: "name" }, "Your name"),
        h("div.field", {}, welcome && face(ownFace() || "robot"), name, icon("pencil")),
      ),
      welcome && (welcome.names.length ? returning(welcome.names) : faces(welcome)),
      state.problem && h("p.warning", { role: "alert" }, icon("warning"), state.problem),
      h("button.button.go", { type: "submit" }, "Join", icon("play")),
    ),
  ];
}
