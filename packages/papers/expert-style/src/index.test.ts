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
  const severities = cluster.forests.map(
    ({ root }) => constraints.find(({ node }) => node === root)?.severity,
  );
  expect(severities[0]).toBeUndefined();
  expect(severities[1]).toBeGreaterThan(0);
  expect(severities[2]).toBeGreaterThan(severities[1]);
});

test("as in Eq. 4, it judges the source's sentence and not its rewrites", () => {
  const phrase = `(PP (IN on) (NP ${"(NN word) ".repeat(20)}))`;
  const cluster = sampleCluster([[`(S (NP (NN Rain)) (VP (VBD fell) ${phrase}) (. .))`]]);
  expect(cluster.forests[0].nodes.some(({ rewrite }) => rewrite)).toBe(true);
  expect(style.advise(cluster, style.model).constraints).toEqual([]);
});
