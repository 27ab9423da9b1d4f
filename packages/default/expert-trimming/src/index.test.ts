import { annotationOf } from "@mas/experts";
import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { loadParser } from "@mas/parser/node";
import { derive, printDerivation } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { cuts, safeCuts } from "./cuts.js";
import trimming, { trimmer } from "./index.js";

const parser = await loadParser();

test.each(conformanceTests(trimming))("%s", (_, check) => expect(check).not.toThrow());

const reporting = {
  ...cuts,
  conclude: (cluster, _, model) => ({
    notes: cluster.forests.flatMap(({ sentence }) =>
      cuts
        .annotate(
          cluster,
          model,
          [],
        )(sentence)
        .map(({ harm }) => String(harm)),
    ),
  }),
};
test.each(conformanceTests(reporting))("the cuts annotator %s", (_, check) => expect(check).not.toThrow());

async function read(text: string) {
  const documents = [{ id: "a", text }];
  return {
    documents,
    sentences: await parser.parse(parser.split(documents)),
    query: [],
    known: [],
    words: 100,
  };
}

const wordsOf = ({ sentence: { tokens, text, start: offset }, start, end }) =>
  text.slice(tokens[start].start - offset, tokens[end - 1].end - offset);

/** The safe cuts of the text's last sentence, each as "kind: words". */
async function cutsIn(text: string) {
  const reading = await read(text);
  return safeCuts(reading.sentences.at(-1), reading).map((cut) => `${cut.kind}: ${wordsOf(cut)}`);
}

describe("the kinds of cut", () => {
  test.each([
    ["The town lies 30 miles (48 km) from the coast.", "bracket: 48 km"],
    ["However, the union rejected the offer.", "connective: However"],
    ["The dam, which was built in 1931, burst on Monday.", "aside: which was built in 1931"],
    ["After a long debate, the council approved the budget.", "opening: After a long debate"],
    ["The storm felled trees across the county and cut power lines.", "clause: and cut power lines"],
    ["The firm said in a statement that it would appeal.", "setting: in a statement"],
  ])("%s", async (text, cut) => expect(await cutsIn(text)).toEqual([cut]));
});

test.each([
  ["a restriction", "The drug is safe for pregnant women in very small doses."],
  ["a restrictive clause", "Drivers who use a phone will lose their licences."],
  ["a complement", "The government described the funds as a first step."],
  ["a condition", "If the talks fail, the union will strike."],
  ["a caveat", "The man confessed, although he later withdrew the confession."],
  ["a phrase under a negation", "The alarm did not sound after the pipe burst."],
  ["the time of an old event", "In 1991, a cyclone killed thousands of people."],
  ["a source", "The vote was rigged, according to the losing candidate."],
  ["what opens onto a speaker", "In addition, the agency said, the drug is cheap."],
  ["a share in brackets", "Voters (58 percent of them) blame the council."],
  ["one of two asides on a subject", "Mayor Ada Lund, 60, a former teacher, resigned on Monday."],
  ["an aside in the middle of a phrase", "She denied reports, based on a leak, that the plant will close."],
  ["a setting before a colon", 'The mayor said Wednesday: "We will rebuild the school."'],
  ["a connective that joins two clauses", "The cause was unknown, however, police said the road was open."],
  ["a name", "Police questioned the firm's owner, Ada Lund."],
  ["the role of a bare name", "Ada Lund, the town's mayor, denied the charge."],
  ["an item of a list", "Houses, offices, a school and a mill were destroyed."],
  ["what a later word refers to", "After a meeting with the strikers, the mayor praised them."],
  ["part of a quotation", '"The dam, which was built in 1931, is safe," the mayor said.'],
  ["the middle of a quotation", '"We have checked. The dam, which was built in 1931, is safe.'],
])("%s stays", async (_, text) => expect(await cutsIn(text)).toEqual([]));

test("a doubtful parse is not cut", async () => {
  const reading = await read("However, the union rejected the offer.");
  expect(safeCuts({ ...reading.sentences[0], confidence: 0.5 }, reading)).toEqual([]);
});

describe("the trimmer", () => {
  const TEXT = "However, the dam, which was built in 1931, burst on Monday.";
  const SHORT = "However, the dam burst on Monday.";

  /** The sentence's rewrites, by what each alone would print, when each cut has the harm that `harmOf` gives its kind. */
  async function trimmed(harmOf = (_kind) => 0) {
    const plain = await read(TEXT);
    const judged = annotationOf(
      plain,
      cuts,
    )(plain.sentences[0]).map((cut) => ({ ...cut, harm: harmOf(cut.kind) }));
    const reading = { ...plain, annotations: new Map([[cuts.name, () => judged]]) };
    const forest = trimmer.create(null, reading)(plain.sentences[0], []);
    const printed = (node) =>
      printDerivation(derive(forest, ({ options }) => (options.includes(node) ? node : options[0]))).text;
    const rewrites = new Map(
      forest.nodes.filter(({ rewrite }) => rewrite).map((node) => [printed(node), node]),
    );
    return { rewrites, ...trimming.advise({ ...reading, forests: [forest] }, null) };
  }

  test("offers each safe cut, and takes its commas with it", async () => {
    expect([...(await trimmed()).rewrites.keys()].sort()).toEqual([
      SHORT,
      "The dam, which was built in 1931, burst on Monday.",
    ]);
  });

  test("offers a cut that the reader may miss only under a ban that may be lifted", async () => {
    const { rewrites, constraints } = await trimmed((kind) => (kind === "aside" ? 0.2 : 0));
    expect(constraints).toEqual([{ kind: "ban", node: rewrites.get(SHORT), severity: 0.2 }]);
  });

  test("never offers one that is likely to do harm", async () => {
    expect((await trimmed(() => 0.9)).rewrites.size).toBe(0);
  });

  test("a rewrite costs its chance of harm", async () => {
    const { rewrites, scores } = await trimmed(() => 0.01);
    expect(scores.get(rewrites.get(SHORT))).toBe(-0.01);
  });
});

test("another expander's rewrite is banned for good, unless it is a safe cut", () => {
  const cluster = sampleCluster([
    ["(S (CC But) (NP (DT the) (NNP Halden) (NN dam)) (VP (VBD burst)) (. .))"],
  ]);
  const [{ nodes, sentence }] = cluster.forests;
  const { constraints } = trimming.advise(cluster, null);
  const allowed = nodes.filter(
    (node) => node.rewrite && !constraints.some((ban) => ban.node === node && !ban.severity),
  );
  expect(allowed.map(({ rewrite }) => sentence.tokens[rewrite.dropped[0].start].text)).toEqual(["But"]);
});

test.each([
  ["on Tuesday in the county court", ["on Tuesday in the county court"]],
  ["in 1989 in the county court", []],
])(
  "a sentence that is longer than the budget may lose a closing setting, but not its year: %s",
  async (setting, expected) => {
    const reading = await read(
      `A man found guilty of murder for causing the train crash that left 11 people dead should be jailed for life without parole, a jury recommended ${setting}.`,
    );
    const cutsWithin = (words) =>
      cuts
        .annotate(
          { ...reading, words },
          cuts.model,
          [],
        )(reading.sentences[0])
        .map(wordsOf);
    expect(cutsWithin(28)).toEqual(expected);
    expect(cutsWithin(100)).toEqual([]);
  },
);
