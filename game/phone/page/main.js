import { stayConnected } from "./connection.js";
import { h, patch } from "./dom.js";
import { letGo } from "./hold.js";
import { joinPage, recall } from "./join.js";
import { closeSheet, sheet } from "./sheets.js";
import { change, changes, state } from "./state.js";
import { tablePage } from "./table.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

/** @type {typeof state.screen} */
let shown = null;

function announcement() {
  const { screen, bubble, problem, connected } = state;
  if (!screen) return "";
  if (!connected) return "Reconnecting.";
  const news = [screen.news?.at(-1)?.text, screen.banner, screen.prompt, screen.warning];
  const usual = [screen.private_news, ...news, screen.advice].filter(Boolean).join(". ");
  return problem || (bubble ? `${bubble.why} ${bubble.text}` : usual);
}

function draw() {
  const { screen } = state;
  if (!state.started) return;
  const props = {
    "data-state": screen ? (state.connected ? screen.state : "waiting") : "join",
    class: screen?.alarm ? "alarmed" : screen?.backdrop && "plain",
    "--backdrop": screen?.backdrop,
  };
  const hadFocus = page.contains(document.activeElement);
  patch(page, [h("main", props, screen ? tablePage(screen) : joinPage())]);
  if (hadFocus && document.activeElement === document.body) focusNext();
  if (screen?.state === "deciding" && screen.decision !== shown?.decision) {
    page.querySelector(".groups")?.scrollTo(0, 0);
  }
  if (screen !== shown) bringStepsIntoView();
  shown = screen;
  patch(dialog, sheet());
  if (state.sheet && !dialog.open) dialog.showModal();
  if (!state.sheet && dialog.open) dialog.close();
  patch(spoken, [announcement()]);
}

/** The control that had the focus has gone, and a screen reader must not be sent to the top. */
function focusNext() {
  const next = page.querySelector("[data-step]") ?? page.querySelector(".card");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** The next card to tap may lie in a group that is scrolled out of sight. */
function bringStepsIntoView() {
  const frame = page.querySelector(".groups")?.getBoundingClientRect();
  const cards = [...page.querySelectorAll(".card[data-step]")];
  const inView = (/** @type {Element} */ card) => {
    const { top, bottom } = card.getBoundingClientRect();
    return frame && top + 20 > frame.top && bottom - 20 < frame.bottom;
  };
  const wanted = cards.length ? cards : [...page.querySelectorAll(".card[aria-pressed]")];
  if (!wanted.some(inView)) wanted[0]?.scrollIntoView({ block: "nearest" });
}

function liftFinger() {
  letGo();
  if (state.revealing) change({ revealing: false });
}

for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, liftFinger);
dialog.addEventListener("close", closeSheet);
changes.addEventListener("change", draw);
recall();
stayConnected();
