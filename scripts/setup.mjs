// Installs and builds, with nothing but Node and npm. All its output goes to standard error.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined);

function run(title, command) {
  process.stderr.write(`${title}…\n`);
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    shell: true,
    encoding: "utf8",
    maxBuffer: Infinity,
    env: {
      ...process.env,
      PATH: `${join(root, "node_modules/.bin")}${delimiter}${process.env.PATH}`,
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\n${title} failed. The command was: ${command}\n`);
  process.exit(1);
}

// pnpm keeps a copy of the lockfile that it last installed from.
if (read("node_modules/.pnpm/lock.yaml") !== read("pnpm-lock.yaml")) {
  const { packageManager } = JSON.parse(read("package.json"));
  run(
    "Installing",
    `npx --yes ${packageManager} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`,
  );
}
run("Building", "turbo run build");
