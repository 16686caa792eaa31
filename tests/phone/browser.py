"""Real pages, in a browser that runs while the test turns the window's loop."""

import shutil
import time

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
SMALLEST = {"width": 360, "height": 640}
PLAY_ON = """(seed) => {
    const tap = () => {
        // As from a keyboard, which is asked instead of holding.
        const call = document.querySelector("dialog[open] .go, [data-hold]:has([src*=clans])");
        if (call) return (document.querySelector("dialog[open] .go") ?? call).click();
        const steps = document.querySelectorAll("button[data-step]:enabled");
        seed = (seed * 48271) % 2147483647;
        steps[seed % steps.length]?.click();
    };
    window.playing = setInterval(tap, 25);
}"""
"""Taps any step on offer, and calls Nuke! at once. It runs in the page, which is quicker."""
FLAWS = """() => {
    const shown = [...document.querySelectorAll("button")].filter((it) => it.offsetParent);
    const name = (it) => it.getAttribute("aria-label") || it.textContent.trim();
    const box = (it) => it.getBoundingClientRect();
    const flaws = {
        "has no name": (it) => !name(it),
        "is too small": (it) => Math.min(box(it).width, box(it).height) < 43.5,
        "is off the side": (it) => box(it).left < 0 || box(it).right > innerWidth,
    };
    return Object.entries(flaws).flatMap(([flaw, has]) =>
        shown.filter(has).map((it) => `${name(it) || it.className} ${flaw}`));
}"""


class Pages:
    def __init__(self, browser, app):
        self.browser, self.app = browser, app
        self.opened, self.errors = [], []

    def open(self, address, size=SMALLEST):
        page = self.browser.new_context(viewport=size, has_touch=True).new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda note: "Security" in note.text and self.errors.append(note.text))
        self.opened.append(page)
        page.goto(address)
        return page

    def join(self, address, name, size=SMALLEST):
        page = self.open(address, size)
        page.get_by_role("textbox").fill(name)
        page.get_by_role("button", name="Join").tap()
        self.until(lambda: state(page) != "join")
        return page

    def until(self, happened, seconds=60):
        give_up = time.monotonic() + seconds
        while not happened():
            assert time.monotonic() < give_up, [it.inner_text("body") for it in self.opened]
            pause = time.monotonic() + 0.04
            while time.monotonic() < pause:
                if not self.app.step(5):
                    time.sleep(0.003)

    def close(self):
        for page in self.opened:
            page.context.close()
        assert not self.errors


def state(page):
    return page.evaluate("document.querySelector('main')?.dataset.state")


def hand(page):
    return page.eval_on_selector_all(".hand .card", "all => all.map(it => it.dataset.card)")
