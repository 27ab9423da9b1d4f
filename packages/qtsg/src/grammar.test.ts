import { derive, printDerivation, sentenceFromBrackets } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { checkGrammar, createExpander, describeRule, learnGrammar, shippedGrammar } from "./index.js";

const DAM = "(NP (DT the) (NN dam))";
const sentence = (subject, verbPhrase = "(VBD burst) (ADVP (RB overnight))") =>
  `(S ${subject} (VP ${verbPhrase}) (. .))`;
const pairOf = (source, reference) => ({
  source: sentenceFromBrackets(source),
  reference: sentenceFromBrackets(reference),
});

/** Every sentence that the forest holds, if it has one choice. */
function rewritesOf(grammar, brackets) {
  const forest = createExpander(grammar)(sentenceFromBrackets(brackets));
  const options = forest.nodes.flatMap((node) => (node.kind === "choice" ? node.options.slice(1) : []));
  return options.map(
    (option) =>
      printDerivation(derive(forest, ({ options }) => (options.includes(option) ? option : options[0]))).text,
  );
}

describe("a rule that is seen three times is learned, and then applied", () => {
  test.each([
    [
      sentence(`(NP ${DAM} (PP (IN at) (NP (NNP Oxley))))`),
      sentence(DAM),
      "NP → NP PP ⇒ NP",
      "The dam burst overnight.",
    ],
    [
      sentence("(NP (DT the) (JJ old) (NN dam))"),
      sentence(DAM),
      "NP → DT JJ NN ⇒ DT NN",
      "the dam burst overnight.",
    ],
    [
      sentence("(NP (DT the) (JJ big) (NN dam))"),
      sentence("(NP (DT a) (JJ big) (NN dam))"),
      'NP → "the" JJ NN ⇒ "a" JJ NN',
      "A big dam burst overnight.",
    ],
    [
      `(S (PP (IN In) (NP (NNP May))) ${DAM} (VP (VBD burst) (RP open)) (. .))`,
      `(S ${DAM} (VP (VBD burst) (RP open)) (PP (IN in) (NP (NNP May))) (. .))`,
      "S → PP NP VP ⇒ NP VP PP",
      "The dam burst open in May.",
    ],
    [
      sentence(
        "(NP (NNS Police))",
        `(VBD said) (SBAR (IN that) (S ${DAM} (VP (VBD has) (VP (VBN burst) (RP open)))))`,
      ),
      sentence(DAM, "(VBD has) (VP (VBN burst) (RP open))"),
      "S in VP SBAR/that → NP VP ⇒ NP VP .",
      "The dam has burst open.",
    ],
  ])("%s", (source, reference, rule, rewritten) => {
    const pair = pairOf(source, reference);
    expect(learnGrammar([pair, pair]).rules).toEqual([]);
    const grammar = checkGrammar(JSON.parse(JSON.stringify(learnGrammar([pair, pair, pair]))));
    expect(grammar.rules.map(describeRule)).toEqual([rule]);
    expect(rewritesOf(grammar, source).map((text) => text.toLowerCase())).toEqual([rewritten.toLowerCase()]);
  });
});

test("a match that would drop an auxiliary makes no rule", () => {
  const rest = "(VB flood) (NP (DT the) (NN town))";
  const pair = pairOf(sentence(DAM, `(MD may) (VP ${rest})`), sentence("(NP (NNS rivers))", rest));
  expect(learnGrammar([pair], 1).rules).toEqual([]);
});

test("the forest grows with the number of choices, not with their combinations", () => {
  let phrase = DAM;
  for (let depth = 0; depth < 40; depth++) phrase = `(NP ${phrase} (PP (IN by) ${DAM}))`;
  const { nodes } = createExpander(shippedGrammar)(sentenceFromBrackets(sentence(phrase)));
  expect(nodes.filter((node) => node.kind === "choice").length).toBeGreaterThanOrEqual(40);
  expect(nodes.length).toBeLessThan(600);
});

test("a rule that points outside its own children is refused", () => {
  expect(() => checkGrammar({ rules: [{ label: "NP", source: ["NP"], target: [1], count: 3 }] })).toThrow();
});
