import { defineConfig } from "vitest/config";
import { PATIENCE_MS } from "./visit.js";

export default defineConfig({
  ssr: { resolve: { conditions: ["mas-source", "node"] } },
  test: {
    dir: import.meta.dirname,
    // A worker keeps its modules, its server and its browser from one file to the next.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 4 * PATIENCE_MS,
    hookTimeout: 2 * PATIENCE_MS,
    expect: { poll: { timeout: PATIENCE_MS } },
    projects: [
      { extends: true, test: { name: "chromium" } },
      // One file needs what only Chromium's driver can do. The other holds the engine to the library, in any browser alike.
      {
        extends: true,
        test: {
          name: "firefox",
          env: { MAS_BROWSER: "firefox" },
          exclude: ["chromium.test.ts", "steering.test.ts"],
        },
      },
    ],
  },
});
