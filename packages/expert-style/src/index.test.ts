import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { expect, test } from "vitest";
import style from "./index.js";

test.each(conformanceTests(style))("%s", (_, check) => expect(check).not.toThrow());

test("the shipped model bans a short sentence, a short quotation more severely, and no long plain one", () => {
  const long = `(S (NP ${"(NN word) ".repeat(24)}) (VP (VBD fell)) (. .))`;
  const short = "(S (NP (NN Rain)) (VP (VBD fell)) (. .))";
  const quoted = "(S (`` “) (NP (PRP We)) (VP (VBD won)) (. .) ('' ”))";
  const cluster = sampleCluster([[long, short, quoted]]);
  const { constraints } = style.advise(cluster, style.model);
  expect(constraints.map(({ node }) => cluster.forests.findIndex(({ root }) => root === node))).toEqual([
    1, 2,
  ]);
  expect(constraints[1].severity).toBeGreaterThan(constraints[0].severity);
});
