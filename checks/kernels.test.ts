import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/workspace.js";

test("the committed WebAssembly is what its source compiles to", { timeout: 120_000 }, () => {
  const args = ["--import", "tsx", "scripts/compile-kernels.ts", "--check"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect(status, stderr).toBe(0);
});
