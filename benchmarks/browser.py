"""One visitor in Chromium, on the server's own machine:  python -m benchmarks.browser"""

import argparse
import statistics
import sys
import time

from playwright.sync_api import Browser, Page

from benchmarks.load import CONTROLS, add_release_option, environment_for, idle_memory, spread
from tests.support.browser import chromium, wait_until_live, watch
from tests.support.server import Server, running_server

# Times are the page's own, counted from the start of the navigation.
MILESTONES = """
window.milestones = {};
const reach = (name) => requestAnimationFrame(() => (milestones[name] ??= performance.now()));
const nudge = () =>
  document.querySelector("[data-state=starting] input")?.dispatchEvent(new Event("pointerover"));
let nudging;
new MutationObserver(() => {
  if (!milestones.chart && document.querySelector(".rr-chart svg [class*=role-mark] > *")) reach("chart");
  // The hand comes as soon as there is a chart to look at.
  if (document.querySelector(".rr-chart svg")) nudging ??= setInterval(nudge, 20);
  if (!milestones.live && document.querySelector(".rr-panel[data-state=live]")) reach("live");
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
"""
READ_MILESTONES = """() => milestones.chart && milestones.live && {
  ...milestones,
  prose: performance.getEntriesByName("first-contentful-paint")[0].startTime,
  bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
}"""
# From the slider's event until the frame that shows the new verdict and charts has been painted, and until
# the same for the whole page. The figures for best play wait for the drag to pause.
MOVE = """([name, value]) => new Promise((resolve, reject) => {
  const slider = document.querySelector(`input[type=range][data-for=${name}]`);
  const start = performance.now();
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))));
  const outdated = "[data-waiting], :is([data-part^=figure], [data-part=verdict]) .rr-pending";
  let charts;
  addEventListener("rpgrules:drawn", function drawn({ target }) {
    if (!document.querySelector(outdated)) charts ??= painted();
    if (target.dataset.state !== "live") return;
    removeEventListener("rpgrules:drawn", drawn);
    Promise.all([charts, painted()]).then(resolve);
  });
  setTimeout(() => reject(new Error("no redraw")), 20000);
  slider.value = Number(slider.min) + value * Number(slider.step || 1);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def follow_link(page: Page, name: str, socket_bytes: list[int]) -> dict[str, float]:
    socket_bytes.clear()
    with page.expect_navigation(wait_until="commit"):
        page.click(f'#rr-contents [data-page="{name}"]')
    milestones = page.wait_for_function(READ_MILESTONES, polling=200).json_value()
    return milestones | {"socket": sum(socket_bytes)}


def first_and_later(browser: Browser, server: Server, problems: list[str]) -> list[dict[str, float]]:
    """A new visitor opens the first page with an empty cache, then follows a link to each of the others."""
    with browser.new_context(locale="sv-SE") as context:
        noticed = watch(context, server.root)
        context.add_init_script(MILESTONES)
        page = context.new_page()
        socket_bytes: list[int] = []
        page.on(
            "websocket",
            lambda socket: socket.on("framereceived", lambda data: socket_bytes.append(len(data))),
        )
        first, *later = CONTROLS
        page.goto(server.url(first), wait_until="commit")
        milestones = page.wait_for_function(READ_MILESTONES, polling=200).json_value()
        visits = [milestones | {"socket": sum(socket_bytes)}]
        for name in later:
            time.sleep(1)
            visits.append(follow_link(page, name, socket_bytes))
        problems += noticed
        return visits


def print_visits(label: str, visits: list[dict[str, float]]) -> None:
    median = {key: statistics.median(visit[key] for visit in visits) for key in visits[0]}
    times = "".join(f"{median[key]:10.0f} ms" for key in ("prose", "chart", "live"))
    sizes = "".join(f"{median[key] / 1000:10.0f} kB" for key in ("bytes", "socket"))
    print(f"{f'{label} (n={len(visits)})':22}{times}{sizes}")


def print_moves(browser: Browser, server: Server, moves: int, problems: list[str]) -> None:
    print(f"\nSlider to redrawn charts, {moves} moves a page")
    with browser.new_context(locale="sv-SE") as context:
        noticed = watch(context, server.root)
        page = context.new_page()
        for name, (control, values) in CONTROLS.items():
            page.goto(server.url(name))
            time.sleep(2)
            first, _ = page.evaluate(MOVE, [control, values[-1]])
            wait_until_live(page)
            times = []
            for move in range(moves):
                times.append(page.evaluate(MOVE, [control, values[(move + 1) % len(values)]]))
                wait_until_live(page)
            charts, whole = (spread([ms / 1000 for ms in column]) for column in zip(*times, strict=True))
            print(f"  {name:10}{charts}; the whole page {whole}; the first, with no hand near {first:.0f} ms")
        problems += noticed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=5, help="new visitors, one after the other")
    parser.add_argument("--moves", type=int, default=40)
    add_release_option(parser)
    args = parser.parse_args()
    problems: list[str] = []
    with running_server(env=environment_for(args)) as server, chromium() as browser:
        rounds = []
        for _ in range(args.visitors):
            idle_memory(server)
            rounds.append(first_and_later(browser, server, problems))
        columns = ("prose", "first chart", "live", "HTTP", "websocket")
        print(f"Chromium {browser.version} over loopback. Medians, from following a link.")
        print(" " * 22 + "".join(f"{column:>13}" for column in columns))
        print_visits("first visit", [visits[0] for visits in rounds])
        print_visits("later pages", [visit for visits in rounds for visit in visits[1:]])
        print_moves(browser, server, args.moves, problems)
    print(f"\nConsole errors and outside requests: {len(problems)}", *problems, sep="\n")
    sys.exit(bool(problems))


if __name__ == "__main__":
    main()
