// The page of a phone that has joined: who it is, its cards, and what it can do.

import { bubble, cardGroup, wired } from "./cards.js";
import { art, face, h, icon } from "./dom.js";
import { holdButton } from "./hold.js";
import { logLine, openLog, openMenu, openNotebook, openRules } from "./sheets.js";
import { state } from "./state.js";

/** @import {Choice, Figure, Person, Screen} from "./screen.d.ts" */

/** @param {Figure} figure */
const figure = ({ value, unit }) => h("span.figure", {}, h("b.slab", {}, value), ` ${unit}`);

/** @param {Screen} screen */
function header({ me, status, score, progress }) {
  const menu = { type: "button", "aria-label": "Menu", onclick: openMenu };
  return h(
    "header",
    {},
    face(me.face),
    h("div.me", {}, h("b.slab", {}, me.name), h("small", {}, status)),
    h(
      "div.score",
      {},
      score && figure(score),
      progress !== undefined && h("div.bar", { "--share": progress }),
    ),
    h("button.menu", menu, icon("menu")),
  );
}

/** @param {Screen} screen */
function banner(screen) {
  const waiting = screen.state === "waiting" || !state.connected;
  const words = state.connected ? screen.banner : "Reconnecting…";
  const tone = waiting ? "wait" : screen.alarm && "alarm";
  return h(
    "div.banner",
    { class: tone },
    h(
      "h1",
      { class: words.length > 24 && "long" },
      tone === "alarm" && icon("warning"),
      h("span", {}, words),
      tone && icon(waiting ? "hourglass" : "warning"),
    ),
  );
}

/** @param {Choice} choice */
function radio({ label, control, note, person, figures = [] }) {
  return h(
    "button.target",
    wired(control),
    person && face(person.face),
    h(
      "span.about",
      {},
      h("b", { class: person && "slab" }, label),
      note ? h("span.why", {}, icon("lock"), note) : h("span", {}, figures.map(figure)),
    ),
    !control.why && h("span.radio", {}, control.chosen && icon("check")),
  );
}

/** @param {Choice} choice */
const crown = ({ winning }) => winning && h("span.crown", {}, icon("crown"), winning);

/** @param {Choice} choice */
function choiceButton(choice) {
  if (choice.radio) return radio(choice);
  const { label, control, note } = choice;
  return h(
    "button.button.choice",
    wired(control),
    h("b.slab", {}, label),
    h("small", {}, note),
    crown(choice),
  );
}

/** @param {Person} person */
const inLine = (person) =>
  h(
    "li",
    { class: person.away && "away" },
    face(person.face),
    h("span", {}, person.away ? `${person.name} is away` : person.note || person.name),
  );

/** @param {Screen} screen */
function panel(screen) {
  const { choices = [], people = [], news = [], back, confirm, advice } = screen;
  const warning = state.problem || screen.warning;
  // A tray's cards are too small for their rules, and a tap that picks one does not explain it.
  const trayed = (screen.groups ?? []).flatMap((group) => (group.style ? [] : group.cards));
  const rule = !confirm && trayed.find((card) => card.control?.chosen)?.look.rule;
  const inOrder = screen.decision && "in-order";
  return h(
    "section.panel",
    { "aria-label": "What you can do" },
    screen.private_news && !back && h("p.advice.private", {}, icon("eye"), screen.private_news),
    advice && h("p.advice", {}, icon("bulb"), advice),
    rule && h("p.rule", {}, rule),
    !confirm &&
      screen.prompt &&
      h(
        "div.row",
        {},
        back && h("button.tool", { ...wired(back), "aria-label": "Back" }, icon("left")),
        h("p.prompt", {}, screen.prompt),
      ),
    choices.length > 0 &&
      h("div.choices", { class: back && !confirm && "begun" }, choices.map(choiceButton)),
    confirm && screen.prompt && h("p.prompt", {}, screen.prompt),
    people.length > 0 && h("ol.people", { class: inOrder }, people.map(inLine)),
    news.length > 0 &&
      h("div.news", {}, h("h2", {}, "Wasteland Bulletin"), h("ul.lines", {}, news.map(logLine))),
    warning && h("p.warning", {}, icon("warning"), warning),
    confirm &&
      h(
        "div.row.last",
        {},
        back && h("button.button", wired(back), icon("left"), "Back"),
        h(
          "button.button.go",
          { ...wired(confirm.control), class: screen.warning && "red" },
          confirm.label,
          crown(confirm),
        ),
      ),
  );
}

/** @param {Screen} screen */
function dock({ hold, hint, notebook, decision, game }) {
  /** @param {string} label @param {string} picture @param {Record<string, unknown>} props */
  const tool = (label, picture, props) =>
    h("button.tool", { type: "button", ...props }, icon(picture), label);
  return h(
    "nav.dock",
    { "aria-label": "Tools" },
    hold && holdButton(hold),
    hint && tool("Hint", "bulb", wired(hint)),
    notebook && tool("Notes", "pencil", { onclick: openNotebook }),
    decision && tool("Log", "page", { onclick: openLog }),
    game && tool("Rules", "book", { onclick: openRules }),
  );
}

/** @param {Screen} screen */
export function tablePage(screen) {
  const { groups = [], alarm } = screen;
  return [
    header(screen),
    banner(screen),
    h(
      "div.area",
      {},
      h(
        "div.groups",
        { class: groups.length > 1 && "several" },
        alarm &&
          h(
            "div.threat",
            {},
            art(alarm.art),
            h("p", {}, face(alarm.source.face), h("b.slab", {}, `From ${alarm.source.name}`)),
          ),
        !groups.length && h("div.threat.calm", {}, art("app/mascot")),
        groups.map(cardGroup),
      ),
    ),
    h("div.lower", {}, bubble(), panel(screen)),
    dock(screen),
  ];
}
