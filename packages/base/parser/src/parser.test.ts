import { isLeaf, subtrees } from "@mas/tree";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sentencesFromTokens } from "./index.js";
import { loadParser } from "./node.js";
import { bracketsOf, parseText } from "./parse-text.fixture.js";
import { awkwardText } from "./text/awkward-text.fixture.js";

const parser = await loadParser();
const treeOf = async (text) => (await parseText(parser, text))[0].tree;

describe("the bundled parser", () => {
  it("gives a tree with flat noun phrases, and lemmas", async () => {
    const [sentence] = await parseText(parser, "The city council said the children were sleeping.");
    expect(bracketsOf(sentence)).toBe(
      "(S (NP (DT The) (NN city) (NN council)) (VP (VBD said) (SBAR (S (NP (DT the) (NNS children)) (VP (VBD were) (VP (VBG sleeping)))))) (. .))",
    );
    expect(sentence.tokens.map(({ lemma }) => lemma).join(" ")).toBe(
      "the city council say the child be sleep .",
    );
  });

  it("gives one tree whatever the typography, the treebank's escapes included", async () => {
    const tree = await treeOf(`"We didn't sell 1/2 (or more) -- yet," she said.`);
    expect(await treeOf("“We didn’t sell 1/2 [or more]—yet,” she said.")).toEqual(tree);
    const tokens = "`` We did n't sell 1\\/2 -LRB- or more -RRB- -- yet , '' she said .".split(" ");
    expect((await parser.parse(sentencesFromTokens([tokens])))[0].tree).toEqual(tree);
  });

  it.each([
    ["The main pipe, a steel tube laid by the water company, burst shortly before dawn.", "VBD"],
    ["A sudden burst of rain.", "NN"],
  ])("tells a past tense from the noun that is spelled like it: %s", async (text, tag) => {
    const [{ tokens }] = await parseText(parser, text);
    expect(tokens.find((token) => token.text === "burst").tag).toBe(tag);
  });

  it("trusts prose more than a jumble of its words", async () => {
    const [prose, jumble] = await parseText(
      parser,
      "The mayor opened the new bridge over the river on Friday.\n\nOver the on opened new the Friday river The bridge mayor.",
    );
    expect(prose.confidence).toBeGreaterThan(0.8);
    expect(jumble.confidence).toBeLessThan(0.8);
  });

  it("parses a sentence the same alone as among others", async () => {
    const sentences = parser.split([
      { id: "a", text: "Ann sold boats. It rained. Prices fell fast. Who won it?" },
    ]);
    const alone = await Promise.all(sentences.map((sentence) => parser.parse([sentence])));
    expect(await parser.parse(sentences)).toEqual(alone.flat());
  });

  it("parses 200 tokens, and gives 201 a flat tree", async () => {
    const words = "the boats sank and ".repeat(51).split(" ");
    const [longest, over] = await parser.parse(
      sentencesFromTokens([words.slice(0, 200), words.slice(0, 201)]),
    );
    expect(longest.tree.children.every(isLeaf)).toBe(false);
    expect(longest.confidence).toBeGreaterThan(0);
    expect(over.confidence).toBe(0);
    expect(over.tree.children.filter(isLeaf)).toHaveLength(201);
  });

  it("gives any text a tree over its tokens, and a confidence from 0 to 1", async () => {
    await fc.assert(
      fc.asyncProperty(awkwardText, async (text) => {
        for (const { tree, tokens, confidence } of await parseText(parser, text)) {
          const leaves = subtrees(tree).filter(isLeaf);
          expect(leaves.map(({ start, label }) => [start, label])).toEqual(
            tokens.map(({ tag }, at) => [at, tag]),
          );
          expect(isLeaf(tree)).toBe(false);
          expect(confidence >= 0 && confidence <= 1).toBe(true);
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  }, 60_000);

  it("stops when its signal is aborted, before or during the work", async () => {
    const text = "The ferry left the harbour at noon. ".repeat(5000);
    await expect(parseText(parser, "Hi.", { signal: AbortSignal.abort("early") })).rejects.toBe("early");
    await expect(parseText(parser, text, { signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });
});

describe("withTrees", () => {
  const text = `(ROOT (FRAG (NP-SBJ (NNS Geese)) (VP (VBD ate) (NP (-NONE- *)) (NP (CD 1\\/2))) (. .)))
    ( (S (NP (PRP It)) (VP (VBD did) (RB n't)) (. .)) )`;

  it("makes documents of trees, keeps their trees, and parses other text itself", async () => {
    const given = parser.withTrees([{ id: "a.mrg", text, date: "2020-01-02" }]);
    expect(given.documents).toEqual([
      { id: "a.mrg", text: "Geese ate 1/2.\n\nIt didn't.", date: "2020-01-02" },
    ]);
    const parsed = await given.parser.parse(
      given.parser.split([{ id: "b", text: "Prices rose." }, ...given.documents]),
    );
    expect(parsed.map(bracketsOf)).toEqual([
      "(S (NP (NNS Prices)) (VP (VBD rose)) (. .))",
      "(FRAG (NP (NNS Geese)) (VP (VBD ate) (NP (CD 1/2))) (. .))",
      "(S (NP (PRP It)) (VP (VBD did) (RB n't)) (. .))",
    ]);
    expect(parsed[2]).toMatchObject({ id: 2, document: "a.mrg", index: 1, confidence: 1 });
    expect(parsed[1].tokens[1].lemma).toBe("eat");
    for (const token of parsed[2].tokens)
      expect(given.documents[0].text.slice(token.start, token.end)).toBe(token.text);
  });

  it("names a file that holds no trees", () => {
    expect(() => parser.withTrees([{ id: "a.txt", text: "Plain words." }])).toThrow(
      /^a\.txt: Bad tree on line 1/,
    );
    expect(() => parser.withTrees([{ id: "b.mrg", text: "\n" }])).toThrow(
      "b.mrg: it holds no bracketed tree.",
    );
  });
});
