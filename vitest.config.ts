import { defineConfig } from "vitest/config";

// "mas-source" makes each package's tests see the other packages' sources, not their last build.
export default defineConfig({
  ssr: { resolve: { conditions: ["mas-source", "node"] } },
  test: {
    include: ["packages/*/*/src/**/*.test.ts", "apps/*/src/**/*.test.ts", "checks/*.test.ts"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
