import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["checks/packages/*.test.ts"], testTimeout: 400_000, hookTimeout: 200_000 },
});
