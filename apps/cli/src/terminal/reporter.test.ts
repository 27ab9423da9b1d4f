import { afterEach, expect, it, vi } from "vitest";
import { withReporter } from "./reporter.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function shown({ isTTY = true, quiet = false, milliseconds = 5_000 }) {
  let screen = "";
  const write = (text: string) => (screen += text);
  const stderr = { isTTY, write, cursorTo: () => write("\r"), clearLine() {}, hasColors: () => false };
  vi.spyOn(process, "stderr", "get").mockReturnValue(stderr as never);
  vi.stubEnv("TERM", "xterm");
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  await withReporter({ quiet }, async (reporter) => {
    now.mockReturnValue(milliseconds);
    reporter.progress("Parsing", 1, 2);
    reporter.warn("Careful.");
  });
  return screen;
}

it("draws a bar on a terminal, and clears it for a message", async () => {
  expect(await shown({})).toMatch(/^\rParsing █{12}░{12} 1\/2\rmas: warning: Careful\.\n$/);
});

it("draws none in a pipe, for short work, or when quiet", async () => {
  expect(await shown({ isTTY: false })).toBe("mas: warning: Careful.\n");
  expect(await shown({ milliseconds: 100 })).toBe("mas: warning: Careful.\n");
  expect(await shown({ quiet: true })).toBe("");
});
