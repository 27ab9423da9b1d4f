// Times the app from a click to the new summary. Usage: bench.ts [folder of articles]
import { cpus } from "node:os";
import { resolve } from "node:path";
import { openSite } from "./site.js";
import { Visit } from "./visit.js";

const ROUNDS = 7;

/** Measured in the page, from the first input event until the status line shows a summary again. */
async function secondsOf(app: Visit, act: () => Promise<unknown>): Promise<number> {
  const timer = await app.page.evaluateHandle(() => {
    let started = performance.now();
    // No function here may have a name: tsx would wrap it in a helper that the page lacks.
    for (const type of ["click", "input", "drop"]) {
      addEventListener(
        type,
        () => {
          started = performance.now();
        },
        { once: true, capture: true },
      );
    }
    const status = document.querySelector('[role="status"]') as Element;
    const seconds = new Promise<number>((done) => {
      new MutationObserver(() => status.textContent && done((performance.now() - started) / 1000)).observe(
        status,
        { childList: true },
      );
    });
    return { seconds };
  });
  await act();
  return timer.evaluate(({ seconds }) => seconds);
}

const site = await openSite();
try {
  const opened = performance.now();
  const app = await Visit.open(site);
  const rows: [string, number[]][] = [
    ["Open the page and summarize the example", [(performance.now() - opened) / 1000]],
  ];
  if (process.argv[2]) {
    const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
    rows.push(["Read, parse and summarize the folder", [await secondsOf(app, () => app.drop([folder]))]]);
  }
  const changes: Record<string, (round: number) => Promise<unknown>> = {
    "Change the budget": (round) => app.field("Word budget").fill(String(130 - 5 * round)),
    "Ban a sentence": () => app.button("Ban sentence 2").click(),
    "Pin or unpin a sentence": () => app.button("Pin sentence 1").click(),
  };
  for (const [name, change] of Object.entries(changes)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await secondsOf(app, () => change(round)));
    rows.push([name, times.sort((one, other) => one - other)]);
  }
  console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log("| Action | Runs | Median (s) | Slowest (s) |\n|---|--:|--:|--:|");
  for (const [name, times] of rows) {
    console.log(
      `| ${name} | ${times.length} | ${times[times.length >> 1].toFixed(2)} | ${Math.max(...times).toFixed(2)} |`,
    );
  }
} finally {
  await site.close();
}
