// Times the app from a click to the new summary. Usage: bench.ts [folder of articles]
import { cpus } from "node:os";
import { resolve } from "node:path";
import { openSite } from "./site.js";
import { Visit } from "./visit.js";

const ROUNDS = 7;

/** Measured in the page, from the first input event until the status line shows a summary again. */
async function secondsOf(app: Visit, act: () => Promise<unknown>): Promise<number> {
  // No function in the page may have a name: tsx would wrap it in a helper that the page lacks.
  const timer = await app.page.evaluateHandle(() => {
    const starts: number[] = [];
    for (const type of ["click", "input", "drop"])
      addEventListener(type, () => starts.push(performance.now()), { once: true, capture: true });
    const status = document.querySelector('[role="status"]') as Element;
    const end = new Promise<number>((done) => {
      const observer = new MutationObserver(() => status.textContent && done(performance.now()));
      observer.observe(status, { childList: true });
    });
    return { starts, end };
  });
  await act();
  return timer.evaluate(async ({ starts, end }) => ((await end) - starts[0]) / 1000);
}

function printRow(action: string, times: number[]): void {
  times.sort((one, other) => one - other);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  console.log(`| ${action} | ${times.length} | ${median.toFixed(2)} | ${slowest.toFixed(2)} |`);
}

const site = await openSite();
try {
  console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log("| Action | Runs | Median (s) | Slowest (s) |\n|---|--:|--:|--:|");
  const opened = performance.now();
  const app = await Visit.open(site);
  printRow("Open the page and summarize the example", [(performance.now() - opened) / 1000]);
  if (process.argv[2]) {
    const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
    printRow("Read, parse and summarize the folder", [await secondsOf(app, () => app.drop([folder]))]);
  }
  const changes: Record<string, (round: number) => Promise<unknown>> = {
    "Change the budget": (round) => app.field("Word budget").fill(String(130 - 5 * round)),
    "Ban a sentence": () => app.button("Ban sentence 2").click(),
    "Pin or unpin a sentence": () => app.button("Pin sentence 1").click(),
  };
  for (const [name, change] of Object.entries(changes)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await secondsOf(app, () => change(round)));
    printRow(name, times);
  }
} finally {
  await site.close();
}
