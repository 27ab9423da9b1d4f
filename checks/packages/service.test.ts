// The service's manual, run as it stands against the built CLI. It needs curl and python3.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";

test("the manual's curl and Python work", async () => {
  const service = spawn(process.execPath, [join(ROOT, "apps/cli/dist/lib/mas.js"), "serve", "--port", "0"]);
  onTestFinished(() => void service.kill("SIGKILL"));
  const url = String(await once(service.stdout, "data")).trim();
  const blocks = readFileSync(join(ROOT, "docs/service.md"), "utf8").split(/^```\w*\n/m);
  const outputOf = async (program: string, opening: string) => {
    const code = blocks.find((block) => block.startsWith(opening)).replace("http://127.0.0.1:4174", url);
    const env = { ...process.env, no_proxy: "127.0.0.1" };
    return (await promisify(execFile)(program, ["-c", code], { env })).stdout;
  };
  expect(JSON.parse(await outputOf("sh", "curl")).text).toMatch(/^The Halden dam burst/);
  expect(await outputOf("python3", "import json")).toMatch(/^The Halden dam burst.* a\n.*\$4 million\.$/ms);
});
