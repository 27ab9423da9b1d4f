import { defineConfig } from "vitest/config";

const SHARING = [
  "packages/{default,evidence}/*/src/**/*.test.ts",
  "packages/base/{tree,text,parser,network}/src/**/*.test.ts",
  "packages/running/{summarize,brief,experts}/src/**/*.test.ts",
  "packages/tools/{eval,report,train}/src/**/*.test.ts",
];

// "mas-source" makes each package's tests see the other packages' sources, not their last build.
export default defineConfig({
  ssr: { resolve: { conditions: ["mas-source", "node"] } },
  test: {
    projects: [
      // These keep no state between files, so a worker loads each model once, and not once a file.
      { extends: true, test: { name: "shared", include: SHARING, isolate: false } },
      {
        extends: true,
        test: {
          name: "isolated",
          include: ["packages/*/*/src/**/*.test.ts", "apps/*/src/**/*.test.ts", "checks/*.test.ts"],
          exclude: SHARING,
        },
      },
    ],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
