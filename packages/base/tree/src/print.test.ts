import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  buildForest,
  countWords,
  derive,
  isPunctuation,
  printDerivation,
  printSentence,
  sentenceFromBrackets,
  subtrees,
} from "./index.js";

/** Prints the tree without the constituents whose label ends in "*". */
function cut(brackets) {
  const marked = subtrees(sentenceFromBrackets(brackets).tree);
  const sentence = sentenceFromBrackets(brackets.replaceAll("*", ""));
  const dropped = new Set(subtrees(sentence.tree).filter((_, at) => marked[at].label.endsWith("*")));
  const plansFor = ({ children }) => {
    const parts = children.filter((child) => !dropped.has(child));
    return parts.length < children.length ? [{ rule: "cut", kind: "deletion", parts }] : [];
  };
  return printDerivation(derive(buildForest(sentence, { plansFor }), (choice) => choice.options[1]));
}

describe("a cut is mended", () => {
  test.each([
    ["(S (ADVP* (RB However)) (, ,) (NP (DT the) (NN dam)) (VP (VBD held)) (. .))", "The dam held."],
    [
      "(S (NP (NNS Police)) (VP (VP (VP (VBD searched) (NP (NP (NNS farms)) (, ,) (SBAR* (WDT which) (VBD burned)))) (, ,) (NP (NNP Lund))) (VP (VBD confirmed))) (. .))",
      "Police searched farms, Lund confirmed.",
    ],
    [
      "(S (NP (NNS Waves)) (VP (S (VP (VBD hit) (NP (NNP Oxley)) (NP* (NNP Monday)))) (, ,) (VP (VBN driven) (PP (IN by) (NN wind)))) (. .))",
      "Waves hit Oxley, driven by wind.",
    ],
    ["(S (NP (DT An) (JJ* old) (NN dam)) (VP (VBD held)) (. .))", "A dam held."],
    ["(S (NP (DT A) (JJ* tall) (NNP FBI) (NN agent)) (VP (VBD left)) (. .))", "An FBI agent left."],
    ["(S (NP (NP (NNP Ada)) (,* ,) (NP* (DT a) (NN pilot))) (, ,) (VP (VBD left)) (. .))", "Ada left."],
    [
      "(S (PP (IN In) (NP (NP (NNP Oxley)) (,* ,) (NP* (DT a) (NN town)) (,* ,))) (NP (NN rain)) (VP (VBD fell)) (. .))",
      "In Oxley, rain fell.",
    ],
    [
      "(S (NP (PRP We)) (VP (VBD met) (NP (NP (NNP Ada)) (,* ,) (NP* (DT a) (NN pilot)) (,* ,)) (PP (IN at) (NP (NN noon)))) (. .))",
      "We met Ada at noon.",
    ],
    [
      "(S (NP (NP (NNS Cars)) (,* ,) (NP* (NNS vans)) (,* ,) (NP (NNS buses)) (CC and) (NP (NNS trams))) (VP (VBD stopped)) (. .))",
      "Cars, buses and trams stopped.",
    ],
    [
      "(S (NP (NP (NNP Ada)) (,* ,) (NP* (DT a) (NN pilot))) (, ,) (ADVP (RB soon)) (VP (VBD left)) (. .))",
      "Ada soon left.",
    ],
    [
      "(S (NP (NP (NNP Ada)) (, ,) (NP (DT a) (NN pilot))) (,* ,) (PP* (IN on) (NP (NNP Monday))) (VP (VBD left)) (. .))",
      "Ada, a pilot, left.",
    ],
    [
      "(S (NP (NP (NNP Ada)) (, ,) (NP (NN sister) (IN of) (NNP Bo)) (, ,) (NP (DT a) (NN pilot))) (,* ,) (ADVP* (RB soon)) (VP (VBD left)) (. .))",
      "Ada, sister of Bo, a pilot, left.",
    ],
    [
      "(S (NP (NN Mud)) (VP (VBD reached) (NP (NNP Oxley)) (,* ,) (PP* (IN on) (NP (NNP Monday))) (,* ,) (NP (JJ local) (NN police) (VBD said))) (. .))",
      "Mud reached Oxley, local police said.",
    ],
    ["(S (NP (NNP Ada) (-LRB- -LRB-) (CD* 41) (-RRB- -RRB-)) (VP (VBD left)) (. .))", "Ada left."],
    ["(S (S (NP (NN Rain)) (VP (VBD fell))) (, ,) (NP* (PRP she)) (VP* (VBD said)) (.* .))", "Rain fell."],
    [
      "(S (NP (PRP We)) (VP (VBD left) (NP (DT the) (NNP U.S.)) (PP* (IN at) (NP (NN noon)))) (. .))",
      "We left the U.S.",
    ],
    ["(S (NP (NP (NNP Ada) (NNP* Lund) (POS 's)) (NN dog)) (VP (VBD left)) (. .))", "Ada's dog left."],
  ])("%s", (brackets, text) => expect(cut(brackets).text).toBe(text));

  test("and each change is on record", () => {
    const printed = cut("(S (ADVP* (RB Then)) (NP (DT the) (NN dam)) (VP (VBD held)) (. .))");
    expect(printed.kept).toEqual([[9, 18]]);
    expect(printed.edits).toEqual([{ span: [5, 8], text: "The", reason: "capital" }]);
  });
});

test("a quotation that goes on in the next sentence is closed", () => {
  const sentence = sentenceFromBrackets("(S (`` “) (NP (PRP We)) (VP (VBD won)) (. .))");
  expect(printSentence(sentence).text).toBe("“We won.”");
});

test("edits are printed and counted, and no rewrite cuts one in two", () => {
  const sentence = sentenceFromBrackets(
    "(S (NP (PRP It)) (VP (VBD fell) (PP (IN on) (NP (NNP Monday)))) (. .))",
  );
  const edits = [{ start: 2, end: 4, text: "in March 2021", reason: "date" }];
  const plansFor = (tree) =>
    tree.label === "PP" ? [{ rule: "cut", kind: "deletion", parts: tree.children.slice(1) }] : [];
  const forest = buildForest(sentence, { edits, plansFor });
  expect(printDerivation(derive(forest)).text).toBe("It fell in March 2021.");
  expect(forest.leaves.reduce((sum, leaf) => sum + leaf.words, 0)).toBe(5);
  expect(forest.nodes.some((node) => node.kind === "choice")).toBe(false);
});

test("the forest's count never falls short of the printed words, and is exact for a whole sentence", () => {
  const word = fc.constantFrom("NN dam", "DT a", "JJ old", "CD 30");
  const mark = fc.constantFrom(", ,", ": —", "POS 's", "$ $");
  const phrase = fc.tuple(word, fc.option(mark), word).map((leaves) => leaves.filter(Boolean));
  const property = fc.property(
    fc.array(phrase, { minLength: 2, maxLength: 4 }),
    fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
    (phrases, picks) => {
      const brackets = phrases.map((leaves) => `(NP ${leaves.map((leaf) => `(${leaf})`).join(" ")})`);
      const sentence = closeUpDashes(sentenceFromBrackets(`(S ${brackets.join(" ")} (. .))`));
      const plansFor = ({ children }) =>
        children
          .filter((child) => !isPunctuation(child))
          .map((child) => ({ rule: "cut", kind: "deletion", parts: children.filter((c) => c !== child) }));
      const forest = buildForest(sentence, { plansFor });
      const cost = ({ nodes }) => nodes.reduce((sum, node) => sum + (node.words ?? 0), 0);
      const queue = [...picks];
      const derivation = derive(forest, ({ options }) => options[queue.pop() % options.length]);
      expect(cost(derive(forest))).toBe(countWords(sentence.text));
      expect(countWords(printDerivation(derivation).text)).toBeLessThanOrEqual(cost(derivation));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

function closeUpDashes(sentence) {
  const text = sentence.text.replaceAll(" — ", "—");
  let end = 0;
  const tokens = sentence.tokens.map((token) => {
    const start = text.indexOf(token.text, end);
    end = start + token.text.length;
    return { ...token, start, end };
  });
  return { ...sentence, text, tokens, end };
}
