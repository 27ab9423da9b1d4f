import { derive, printDerivation, sentenceFromBrackets } from "@mas/tree";
import { describe, expect, test } from "vitest";
import stored from "./fixtures/format-1.json" with { type: "json" };
import { checkGrammar, createExpander, describeRule, learnGrammar } from "./index.js";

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
      "NP → NP PP/at ⇒ NP",
      "The dam burst overnight.",
    ],
    [
      sentence("(NP (DT the) (JJ old) (NN dam))"),
      sentence(DAM),
      "NP → DT JJ/JJ NN ⇒ DT NN",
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
      `(S (PP (IN In) (NP (NNP May))) (, ,) ${DAM} (VP (VBD burst) (RP open)) (. .))`,
      sentence(DAM, "(VBD burst) (RP open) (PP (IN in) (NP (NNP May)))"),
      "S → PP , NP VP ⇒ NP VP PP",
      "The dam burst open in May.",
    ],
    [
      sentence(DAM, "(VBZ has) (VP (VBN been) (VP (VBN shut)))"),
      sentence(DAM, "(VBD was) (VP (VBN shut))"),
      'VP → "has been" VP/VBN ⇒ "was" VP/VBN',
      "The dam was shut.",
    ],
    [
      sentence(
        "(NP (NNS Police))",
        `(VBD said) (SBAR (IN that) (S ${DAM} (VP (VBD has) (VP (VBN burst) (RP open)))))`,
      ),
      sentence(DAM, "(VBD has) (VP (VBN burst) (RP open))"),
      'S in VP SBAR/that after "said"[police] → NP VP ⇒ NP VP .',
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

describe("a rule is no wider than its evidence", () => {
  const withPhrase = (preposition) => sentence(`(NP ${DAM} (PP (IN ${preposition}) (NP (NNP Oxley))))`);
  const cut = pairOf(withPhrase("at"), sentence(DAM));
  const whole = pairOf(withPhrase("at"), withPhrase("at"));

  test("it deletes only a phrase that begins alike", () => {
    const grammar = learnGrammar([cut], 1);
    expect(rewritesOf(grammar, withPhrase("at"))).toEqual(["the dam burst overnight."]);
    expect(rewritesOf(grammar, withPhrase("of"))).toEqual([]);
  });

  test("a stored rule that names no beginning deletes any phrase", () => {
    expect(rewritesOf(checkGrammar(stored.model), withPhrase("of"))).toContain("the dam burst overnight.");
  });

  test("it takes a clause out only from under the same verb", () => {
    const clause = "(VBD has) (VP (VBN burst) (RP open))";
    const under = (verb) => sentence("(NP (NNS Police))", `(VBD ${verb}) (SBAR (S ${DAM} (VP ${clause})))`);
    const grammar = learnGrammar([pairOf(under("said"), sentence(DAM, clause))], 1);
    expect(rewritesOf(grammar, under("said"))).toEqual(["The dam has burst open."]);
    expect(rewritesOf(grammar, under("denied"))).toEqual([]);
  });

  test("it takes a clause only from a speaker whom summaries leave out, in the main clause", () => {
    const clause = "(VBD has) (VP (VBN burst) (RP open))";
    const report = (speaker) => `(NP (NNS ${speaker})) (VP (VBD said) (SBAR (S ${DAM} (VP ${clause}))))`;
    const grammar = learnGrammar([pairOf(`(S ${report("police")} (. .))`, sentence(DAM, clause))], 1);
    expect(rewritesOf(grammar, `(S ${report("police")} (. .))`)).toEqual(["The dam has burst open."]);
    expect(rewritesOf(grammar, `(S ${report("rebels")} (. .))`)).toEqual([]);
    expect(
      rewritesOf(grammar, sentence("(NP (NNP Lund))", `(VBD denied) (SBAR (S ${report("police")}))`)),
    ).toEqual([]);
  });

  test("where summaries keep most adjectives, it names those that they delete", () => {
    const dam = (adjective) => sentence(`(NP (DT the) (JJ ${adjective}) (NN dam))`);
    const times = (count, pair) => Array(count).fill(pair);
    const grammar = learnGrammar([
      ...times(3, pairOf(dam("big"), sentence(DAM))),
      ...times(9, pairOf(dam("former"), dam("former"))),
    ]);
    expect(grammar.rules.map(describeRule)).toEqual(["NP → DT JJ/JJ[big] NN ⇒ DT NN"]);
    expect(rewritesOf(grammar, dam("big"))).toEqual(["the dam burst overnight."]);
    expect(rewritesOf(grammar, dam("former"))).toEqual([]);
  });

  test("one word replaces another only if summaries do that more often than they keep it", () => {
    const dam = (article) => sentence(`(NP (DT ${article}) (NN dam))`);
    const [swapped, kept] = [pairOf(dam("the"), dam("a")), pairOf(dam("the"), dam("the"))];
    expect(learnGrammar([swapped, swapped, kept], 1).rules).toHaveLength(1);
    expect(learnGrammar([swapped, kept, kept], 1).rules).toEqual([]);
  });

  test("a summary that goes on in other words has not shown that the phrase can go", () => {
    const other = sentence(DAM, "(VBD held) (ADVP (RB firm))");
    expect(learnGrammar([pairOf(withPhrase("at"), other)], 1).rules).toEqual([]);
  });

  test("it is dropped if summaries as often keep the phrase", () => {
    expect(learnGrammar([cut, cut, cut, whole]).rules).toHaveLength(1);
    expect(learnGrammar([cut, cut, cut, whole, whole, whole]).rules).toEqual([]);
  });

  test("the pairs of one group count once", () => {
    const inGroups = (...groups) => learnGrammar(groups.map((group) => ({ ...cut, group }))).rules;
    expect(inGroups("a", "a", "b")).toEqual([]);
    expect(inGroups("a", "b", "c")).toHaveLength(1);
  });

  test("a phrase that the summary uses elsewhere makes no rule", () => {
    const elsewhere = sentence("(NP (NNS Crews))", `(VBD reached) ${DAM}`);
    expect(learnGrammar([pairOf(withPhrase("at"), elsewhere)], 1).rules).toEqual([]);
  });
});

test("an aside is cut only where a mark closes it", () => {
  const grammar = { rules: [{ label: "NP", source: ["NP", ",", "NP"], target: [0], count: 3 }] };
  const withAside = (close) => sentence(`(NP ${DAM} (, ,) (NP (DT a) (NN ruin)) ${close})`);
  expect(rewritesOf(grammar, withAside("(, ,)"))).toEqual(["the dam burst overnight."]);
  expect(rewritesOf(grammar, withAside(""))).toEqual([]);
});

test("an aside with a comma of its own is kept, since it may have swallowed what follows", () => {
  const grammar = { rules: [{ label: "NP", source: ["NP", ",", "SBAR"], target: [0], count: 3 }] };
  const urged = (rest) =>
    sentence(
      "(NP (NNS Locals))",
      `(VBD urged) (NP (NP (NNP Lund)) (, ,) (SBAR (WHNP (WP who)) (S (VP (VBD left) ${rest}))))`,
    );
  expect(rewritesOf(grammar, urged(""))).toEqual(["Locals urged Lund."]);
  expect(rewritesOf(grammar, urged("(, ,) (S (VP (TO to) (VP (VB return))))"))).toEqual([]);
});

test("an aside takes both its commas with it after “that”, and leaves a date its year", () => {
  const rules = [
    { label: "S", source: ["PP", ",", "NP", "VP"], target: [2, 3], count: 3 },
    { label: "NP", source: ["NP", ",", "NP"], target: [0], count: 3 },
  ];
  const clause = `(S (, ,) (PP (IN in) (NP (NNP May))) (, ,) ${DAM} (VP (VBD burst)))`;
  const said = sentence("(NP (NNP Lund))", `(VBD said) (SBAR (IN that) ${clause})`);
  expect(rewritesOf({ rules }, said)).toEqual(["Lund said that the dam burst."]);
  const date = "(NP (NP (NNP May) (CD 3)) (, ,) (NP (CD 1931)))";
  expect(rewritesOf({ rules }, sentence(DAM, `(VBD burst) (PP (IN on) ${date})`))).toEqual([]);
});

test("a clause is not taken out of its quotation marks", () => {
  const grammar = { rules: [{ label: "S", source: ["NP", "VP"], target: [0, 1], within: "S", count: 3 }] };
  const said = (open, close) =>
    `(S ${open} (S (NP (PRP We)) (VP (VBD won))) (, ,) ${close} (NP (PRP he)) (VP (VBD said)) (. .))`;
  expect(rewritesOf(grammar, said("", ""))).toEqual(["We won."]);
  expect(rewritesOf(grammar, said("(`` “)", "('' ”)"))).toEqual([]);
});

test("a tense is not changed beside “since”", () => {
  const target = [{ from: 0, replaces: "has been", word: "was" }, 1];
  const grammar = { rules: [{ label: "VP", source: ["VBZ", "VP"], target, count: 3 }] };
  const shut = (word) =>
    sentence(DAM, `(VBZ has) (VP (VBN been) (VP (VBN shut) (PP (IN ${word}) (NP (NNP May)))))`);
  expect(rewritesOf(grammar, shut("until"))).toEqual(["the dam was shut until May."]);
  expect(rewritesOf(grammar, shut("since"))).toEqual([]);
});

test("a noun's modifier is kept if a conjunction follows it", () => {
  const grammar = { rules: [{ label: "NP", source: ["NP", "PP"], target: [0], count: 3 }] };
  const dam = `(NP ${DAM} (PP (IN between) (NP (NNP Oxley))))`;
  expect(rewritesOf(grammar, sentence(dam))).toEqual(["the dam burst overnight."]);
  expect(rewritesOf(grammar, sentence(`(NP ${dam} (CC and) (NP (NNP Halden)))`))).toEqual([]);
});

test("the end of a list, the predicate after “with” and the owner of an apposition are kept", () => {
  const rules = [
    ["NP", ",", "NP"],
    ["NP", "VP"],
    ["NP", "PP"],
  ].map((source) => ({ label: "NP", source, target: [0], count: 3 }));
  const after = (object) => rewritesOf({ rules }, `(S ${DAM} (VP (VBD burst) ${object}) (. .))`);
  const rising = "(NP (NP (NN water)) (VP (VBG rising)))";
  expect(after(`(PP (IN under) ${rising})`)).toHaveLength(1);
  expect(after(`(PP (IN with) ${rising})`)).toEqual([]);
  expect(after("(NP (NP (NNS pipes)) (, ,) (NP (NNS walls) (CC and) (NNS gates)))")).toEqual([]);
  expect(after("(NP (NP (NNS pipes)) (PP (IN in) (NP (NNP Oxley)))) (, ,) (NP (DT a) (NN town))")).toEqual(
    [],
  );
});

describe("one of two conjuncts is deleted", () => {
  const rules = ["NP", "VP"].flatMap((label) =>
    [0, 2].map((kept) => ({ label, source: [label, "CC", label], target: [kept], count: 3 })),
  );
  const both = (word) => `(NP ${DAM} (CC ${word}) (NP (DT the) (NN dyke)))`;
  const hit = (object) => sentence("(NP (NNS Floods))", `(VBD hit) ${object}`);

  test("from an object, but not from a subject, whose verb agrees with both", () => {
    expect(rewritesOf({ rules }, hit(both("and")))).toEqual(["Floods hit the dam.", "Floods hit the dyke."]);
    expect(rewritesOf({ rules }, sentence(both("and")))).toEqual([]);
  });

  test("only where the conjunction asserts both", () => {
    expect(rewritesOf({ rules }, hit(both("or")))).toEqual([]);
  });

  test("but not one that holds the other's object, or that the other does not match in form", () => {
    const did = (first, second) =>
      rewritesOf({ rules }, sentence("(NP (NNP Lund))", `(VP ${first}) (CC and) (VP ${second})`));
    expect(did("(VBD built)", `(VBD sold) ${DAM}`)).toEqual(["Lund sold the dam."]);
    expect(did(`(VBD built) ${DAM}`, "(MD will) (VP (VB stay))")).toEqual(["Lund built the dam."]);
  });

  test("but not the first, if the second may belong to a clause inside it", () => {
    const said = `(VP (VBD said) (SBAR (S ${DAM} (VP (VBD shook)))))`;
    const source = sentence("(NP (NNP Lund))", `${said} (CC and) (VP (VBD burst))`);
    expect(rewritesOf({ rules }, source)).toEqual(["Lund said the dam shook."]);
  });
});

describe("a word that a rule brings in", () => {
  const source = sentenceFromBrackets(
    sentence("(NP (NNS Floods))", "(VBD hit) (NP (DT the) (NNP United) (NNPS States))"),
  );
  const target = [0, { from: 1, replaces: "united states", word: "U.S." }];
  const grammar = { rules: [{ label: "NP", source: ["DT", "NNP", "NNPS"], target, count: 3 }] };
  const derivation = derive(createExpander(grammar)(source), ({ options }) => options[1]);

  test("is an edit with its rule and the span of all the words that it replaces", () => {
    const { text, edits } = printDerivation(derivation);
    expect(text).toBe("Floods hit the U.S.");
    const rule = 'NP → DT "united states" ⇒ DT "U.S."';
    expect(edits).toEqual([{ span: [15, 28], text: "U.S.", reason: "substitution", rule }]);
    expect(source.text.slice(15, 28)).toBe("United States");
  });

  test("counts against the budget", () => {
    expect(derivation.nodes.reduce((sum, { words = 0 }) => sum + words, 0)).toBe(4);
  });

  test("never replaces words that an expert has edited", () => {
    const edit = { start: 4, end: 5, text: "Kingdom", reason: "name" };
    expect(createExpander(grammar)(source, [edit]).nodes.some(({ kind }) => kind === "choice")).toBe(false);
  });
});

test("a stored rule that substitutes one word still applies", () => {
  const target = [{ from: 0, replaces: "the", word: "a" }, 1];
  const grammar = checkGrammar({ rules: [{ label: "NP", source: ["DT", "NN"], target, count: 3 }] });
  expect(rewritesOf(grammar, sentence(DAM))).toEqual(["A dam burst overnight."]);
});

test("a comma stays when only the word after it is cut", () => {
  const grammar = { rules: [{ label: "NP", source: ["JJ", "NNS"], target: [1], count: 3 }] };
  const source = `(S (S ${DAM} (VP (VBD burst))) (, ,) (NP (JJ local) (NNS media)) (VP (VBD said)) (. .))`;
  expect(rewritesOf(grammar, source)).toEqual(["the dam burst, media said."]);
});

test("a match that would drop an auxiliary makes no rule", () => {
  const rest = "(VB flood) (NP (DT the) (NN town))";
  const pair = pairOf(sentence(DAM, `(MD may) (VP ${rest})`), sentence("(NP (NNS rivers))", rest));
  expect(learnGrammar([pair], 1).rules).toEqual([]);
});

test("the forest grows with the number of choices, not with their combinations", () => {
  let phrase = DAM;
  for (let depth = 0; depth < 40; depth++) phrase = `(NP ${phrase} (PP (IN by) ${DAM}))`;
  const { nodes } = createExpander(checkGrammar(stored.model))(sentenceFromBrackets(sentence(phrase)));
  expect(nodes.filter((node) => node.kind === "choice").length).toBeGreaterThanOrEqual(40);
  expect(nodes.length).toBeLessThan(600);
});

test("a rule that points outside its own children is refused", () => {
  expect(() => checkGrammar({ rules: [{ label: "NP", source: ["NP"], target: [1], count: 3 }] })).toThrow();
});
