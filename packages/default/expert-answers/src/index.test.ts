import { consult } from "@mas/experts";
import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { relevance } from "@mas/relevance";
import { expect, test } from "vitest";
import answers from "./index.js";

// The model loads asynchronously, which those checks cannot wait for. The tests below have a query.
const WITHOUT_QUERY = conformanceTests(answers).filter(([name]) => !name.includes("query"));
test.each(WITHOUT_QUERY)("%s", (_, check) => expect(check).not.toThrow());

const flat = (text) => `(S ${text.replace(/\S+/g, "(NN $&)")})`;
const ARTICLES = [
  ["A storm cut power to homes in Marrow Bay", "Repairs to the sea wall will cost $ 30 million"],
  ["A storm flooded Marrow Bay", "Schools in Marrow Bay stayed shut"],
].map((article) => article.map(flat));

async function asked(query) {
  const cluster = sampleCluster(ARTICLES, { query: [flat(query)] });
  const found = await relevance.annotate(cluster, relevance.model, []);
  return { ...cluster, annotations: new Map([[relevance.name, found]]) };
}

test("the answer opens, and its sentence requires its figure", async () => {
  const cluster = await asked("What will the repairs cost ?");
  const { openers, constraints } = consult(answers).advise(cluster);
  expect([...openers].sort((a, b) => b[1] - a[1])[0][0]).toBe(1);
  const { root, sentence } = cluster.forests[1];
  const required = constraints.filter(({ kind, node }) => kind === "requires" && node === root);
  expect(required.map(({ anyOf }) => sentence.tokens[anyOf[0].token].text)).toContain("30");
});

test("an answer that clearly leads must be printed, unless it cannot fit", async () => {
  const cluster = await asked("What will the repairs cost ?");
  const forcedIn = (words) =>
    (consult(answers).advise({ ...cluster, words }).constraints ?? [])
      .filter(({ kind }) => kind === "force")
      .map(({ node }) => node);
  expect(forcedIn(50)).toEqual([cluster.forests[1].root]);
  expect(forcedIn(3)).toEqual([]);
});

test("a topic bans nothing", async () => {
  const cluster = await asked("Marrow Bay storm");
  expect(consult(answers).advise(cluster).constraints).toBeUndefined();
  expect(consult(answers).conclude(cluster, [])).toEqual({ answered: true });
});

test("what does not answer is banned, so that no draft can pad the answer", async () => {
  const cluster = await asked("What will the repairs cost ?");
  const { constraints } = consult(answers).advise(cluster);
  const banned = constraints.filter(({ kind }) => kind === "ban").map(({ node }) => node);
  expect(cluster.forests.map(({ root }) => banned.includes(root))).toEqual([true, false, true, true]);
});
