import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["mas-source", "node"] } },
  test: {
    dir: import.meta.dirname,
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
