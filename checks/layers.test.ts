import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { workspacesIn } from "../scripts/workspace.js";

const EXPERTS = [
  "bigrams",
  "salience",
  "style",
  "lexical",
  "concepts",
  "focus",
  "answers",
  "dates",
  "coherence",
  "facts",
  "worth",
  "kinds",
  "trimming",
].map((name) => `expert-${name}`);
const SHARED = ["experts", "network", "text", "tree"];
/** What each package may depend on. Each comes after those, so there is no cycle. */
const LAYERS = {
  tree: [],
  eval: [],
  ...Object.fromEntries(
    ["text", "qtsg", "ilp", "report", "experts", "network"].map((name) => [name, ["tree"]]),
  ),
  read: ["text", "tree"],
  fetch: ["read", "text", "tree"],
  parser: ["network", "text", "tree"],
  guards: SHARED,
  facts: SHARED,
  relevance: [...SHARED, "facts"],
  ...Object.fromEntries(EXPERTS.map((name) => [name, [...SHARED, "facts", "relevance"]])),
  "expert-trimming": [...SHARED, "guards"],
  drafts: [...SHARED, "expert-worth"],
  ness2: ["text", "tree"],
  stories: [...SHARED, "facts", "parser"],
  brief: [...SHARED, "facts", "parser", "relevance", "report", "stories"],
  pipeline: ["experts", "ilp", "text", "tree"],
  languages: [...SHARED, "drafts", "expert-worth", "facts", "pipeline"],
  editor: [...SHARED, "guards", "facts", "pipeline"],
  summarize: [
    ...SHARED,
    ...EXPERTS,
    "drafts",
    "languages",
    "relevance",
    "parser",
    "qtsg",
    "pipeline",
    "ness2",
  ],
  train: [...SHARED, "pipeline", "qtsg", "summarize", "eval"],
  jobs: ["summarize", "editor", "pipeline", "parser", "experts", "report", "tree"],
};
/** These have nothing that could run in a browser. */
const NODE_ONLY = ["fetch"];
const packages = workspacesIn("packages");

function sourcesIn(folder) {
  return readdirSync(join(folder, "src"), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !/\.(?:test|fixture)\./.test(path))
    .map((path) => {
      const code = readFileSync(join(folder, "src", path), "utf8");
      const imports = [
        ...code.matchAll(/(?:^(?:import|export|\}).* from |^import |\bimport\()"([^" ]+)"/gm),
      ].map(([, name]) => name);
      return { path, code, imports };
    });
}

test("the layers have no cycle", () => {
  const order = Object.keys(LAYERS);
  for (const [at, name] of order.entries())
    expect(order.slice(0, at)).toEqual(expect.arrayContaining(LAYERS[name]));
});

test.each(packages)("$name depends only on the layers below it", ({ folder, dependencies = {} }) => {
  const ours = Object.keys(dependencies).flatMap((name) =>
    name.startsWith("@mas/") ? [basename(name)] : [],
  );
  expect(LAYERS[basename(folder)]).toEqual(expect.arrayContaining(ours));
});

test.each([...packages, ...workspacesIn("apps")])(
  "$name reaches into no other package's files",
  (workspace) => {
    const { folder, dependencies, devDependencies, exports } = workspace;
    // An app bundles what it uses.
    const declared = exports ? { ...dependencies } : { ...dependencies, ...devDependencies };
    const isAllowed = (path, name) => {
      if (name.startsWith("."))
        return !relative(folder, join(folder, "src", dirname(path), name)).startsWith("..");
      const [, owner, entry = ""] = /^(@mas\/[^/]+)(\/.*)?$/.exec(name) ?? [];
      return (
        !owner || (owner in declared && `.${entry}` in packages.find((other) => other.name === owner).exports)
      );
    };
    const breaches = sourcesIn(folder).flatMap(({ path, imports }) =>
      imports.filter((name) => !isAllowed(path, name)).map((name) => `${path}: ${name}`),
    );
    expect(breaches).toEqual([]);
  },
);

test.each(packages.filter((library) => !library.private))(
  "$name neither prints nor exits, and keeps Node behind /node",
  ({ folder }) => {
    const breaches = sourcesIn(folder).filter(
      ({ path, code, imports }) =>
        /\bconsole\.\w+\(|process\.exit/.test(code) ||
        (!path.startsWith("node") &&
          !NODE_ONLY.includes(basename(folder)) &&
          imports.some((name) => name.startsWith("node:"))),
    );
    expect(breaches.map(({ path }) => path)).toEqual([]);
  },
);
