import assert from "node:assert/strict";
import { test } from "node:test";
import type { LinearModel } from "@mas/experts";
import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import expert from "./index.js";

for (const [name, check] of conformanceTests<LinearModel>(expert)) test(name, check);

test("rewards a feature that the model likes", () => {
  const cluster = sampleCluster([
    [
      "(S (NP (NNS Workers)) (VP (VBD left)) (. .))",
      "(S (NP (CD Six) (NNS workers)) (VP (VBD stayed)) (. .))",
    ],
  ]);
  const { scores } = expert.advise(cluster, { bias: 0, weights: { number: 1 } });
  const [plain, numbered] = cluster.forests.map(({ root }) => scores.get(root) ?? 0);
  assert.ok(numbered > plain);
});
