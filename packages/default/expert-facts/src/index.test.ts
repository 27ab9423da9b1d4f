import { consult } from "@mas/experts";
import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { expect, test } from "vitest";
import facts from "./index.js";

test.each(conformanceTests(facts))("%s", (_, check) => expect(check).not.toThrow());

/** One article for each `[day, sentence]`. */
function dated(...articles) {
  const cluster = sampleCluster(articles.map(([, text]) => [`(S ${text.replace(/\S+/g, "(NN $&)")})`]));
  return { ...cluster, documents: cluster.documents.map((each, at) => ({ ...each, date: articles[at][0] })) };
}

function wordOf({ forests }, node) {
  return forests.find(({ leaves }) => leaves.includes(node))?.sentence.tokens[node.token].text;
}

test("an older value is banned, and the latest is shortlisted and rewarded", () => {
  const cluster = dated(
    ["2023-08-10", "A wildfire destroyed Kestrel Bay and killed at least 36 people"],
    ["2023-09-15", "The death toll from the Kestrel Bay wildfire rose to 97"],
  );
  const { constraints } = consult(facts).advise(cluster);
  const { concepts, shortlist } = consult(facts).survey(cluster, []);
  const bans = constraints.filter(({ kind }) => kind === "ban");
  expect(bans.map(({ node }) => wordOf(cluster, node))).toEqual(["36"]);
  expect(concepts).toMatchObject([{ text: "latest figure: 97", occurrences: [{ sentence: 1 }] }]);
  expect(concepts[0].weight).toBeGreaterThan(0);
  expect(shortlist).toEqual([1]);
});

test("of two values of one day, either may be printed but not both", () => {
  const cluster = dated(
    ["2024-02-03", "A landslide buried the village of Orsa and killed 12 people"],
    ["2024-02-03", "The landslide in Orsa killed 15 people"],
  );
  const { constraints } = consult(facts).advise(cluster);
  expect(constraints.filter(({ kind }) => kind === "ban")).toEqual([]);
  expect(constraints.map(({ nodes }) => nodes.map((node) => wordOf(cluster, node)).sort())).toContainEqual([
    "12",
    "15",
  ]);
});

test("a doubtful repeat is ruled out only when the budget is short", () => {
  const cluster = dated(
    ["2024-02-03", "Norvik Motors recalled electric scooters because their batteries can overheat"],
    ["2024-02-03", "Owners of the electric scooters can claim a full refund from any Norvik Motors dealer"],
  );
  expect(consult(facts).advise({ ...cluster, words: 15 }).constraints).toHaveLength(1);
  expect(consult(facts).advise(cluster).constraints).toEqual([]);
});

test("a former value costs nothing only beside the one that holds", () => {
  const costOfFive = (text) => {
    const cluster = dated(["2024-12-16", text]);
    const { scores } = consult(facts).advise(cluster);
    return [...scores].find(([node]) => wordOf(cluster, node) === "five")?.[1] ?? 0;
  };
  expect(costOfFive("Police earlier said five people had died")).toBeLessThan(0);
  expect(costOfFive("The toll fell from five to three")).toBe(0);
});

test("a figure of something else does not excuse a former value", () => {
  const cluster = dated(["2024-12-16", "The initial estimate of 25 dead came from six teams"]);
  const { scores } = consult(facts).advise(cluster);
  expect([...scores].filter(([, score]) => score < 0).map(([node]) => wordOf(cluster, node))).toEqual(["25"]);
});

test("an early count is banned when a higher one of the same day has passed it", () => {
  const cluster = dated(
    ["2024-02-03", "The landslide in Orsa killed at least 12 people"],
    ["2024-02-03", "The landslide in Orsa killed 30 people"],
  );
  const bans = consult(facts)
    .advise(cluster)
    .constraints.filter(({ kind }) => kind === "ban");
  expect(bans.map(({ node }) => wordOf(cluster, node))).toEqual(["12"]);
});

test("a withdrawn claim is banned, and its withdrawal is shortlisted and forced", () => {
  const cluster = dated(
    ["2024-02-03", "A second gunman fled the Marden library"],
    ["2024-02-04", "Police retracted their report that a second gunman fled the Marden library"],
  );
  const { constraints } = consult(facts).advise(cluster);
  expect(constraints).toContainEqual({ kind: "ban", node: cluster.forests[0].root, severity: Infinity });
  expect(constraints.filter(({ kind }) => kind === "force").map(({ node }) => wordOf(cluster, node))).toEqual(
    ["retracted"],
  );
  expect(consult(facts).survey(cluster, []).shortlist).toContain(1);
});
