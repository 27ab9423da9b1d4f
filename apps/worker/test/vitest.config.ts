import { defineConfig } from "vitest/config";

// Apart from the unit tests, because these need redis-server or valkey-server.
export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: 80_000, hookTimeout: 60_000, maxConcurrency: 3 },
});
