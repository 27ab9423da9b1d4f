import { buildForest, printSentence, sentenceFromBrackets } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { resolveDays } from "./days.js";
import { eventDay } from "./event.js";
import { unresolvedTimes } from "./unresolved.js";

const THURSDAY = "2021-03-18";
const crews = (predicate) => `(S (NP (NNS Crews)) (VP ${predicate}) (. .))`;
const left = (time) => crews(`(VBD left) ${time}`);
const willLeave = (time) => crews(`(MD will) (VP (VB leave) ${time})`);
const pp = (preposition, words) => `(PP (IN ${preposition}) (NP ${words}))`;
const ON_MONDAY = pp("on", "(NNP Monday)");
const LAST_WEEK = "(NP (JJ last) (NN week))";
const JUNE_LAST_YEAR = `${pp("in", "(NNP June)")} (NP (JJ last) (NN year))`;
const QUOTED = `(S (\`\` “) (NP (NN Rain)) (VP (VBD fell) ${ON_MONDAY}) (. .) ('' ”))`;

function resolved(brackets, date = THURSDAY) {
  const sentence = sentenceFromBrackets(brackets);
  return printSentence(sentence, resolveDays(sentence, date)).text;
}

test.each([
  ["left on March 15", left(ON_MONDAY)],
  ["will leave on March 22", willLeave(ON_MONDAY)],
  ["said on March 17", crews("(VBD said) (NP (NNP Wednesday))")],
  ["said on March 19", crews("(VBD said) (NP (NNP Friday))")],
  ["left on March 17", left("(NP (NN yesterday))")],
  ["will leave on March 19", willLeave("(NP (NN tomorrow))")],
  ["left on the night of March 16", left("(NP (NNP Tuesday) (NN night))")],
  ["left late on March 16", left("(NP (JJ late) (NNP Tuesday))")],
  ["adjourned until March 22", crews(`(VBD adjourned) ${pp("until", "(NNP Monday)")}`)],
  ["shut it until March 20", crews(`(VBD shut) (NP (PRP it)) ${pp("until", "(NNP Saturday)")}`)],
  ["dug until March 16", crews(`(VBD dug) ${pp("until", "(NNP Tuesday)")}`)],
  ["will leave on March 19 and March 20", willLeave(pp("on", "(NNP Friday) (CC and) (NNP Saturday)"))],
  [
    "did not leave until March 15",
    crews(`(VBD did) (RB not) (VP (VB leave) ${pp("until", "(NNP Monday)")})`),
  ],
  ["left after the March 16 attack", left(pp("after", "(NP (NNP Tuesday) (POS 's)) (NN attack)"))],
  ["left after the March 16 attack", left(pp("after", "(DT the) (NNP Tuesday) (NN attack)"))],
  ["left on March 15", left("(NP (NNP Monday) (, ,) (NNP March) (CD 15))")],
  [
    "left after February's deadly storm",
    left(pp("after", "(NP (JJ last) (NN month) (POS 's)) (JJ deadly) (NN storm)")),
  ],
  ["left through Oslo on March 17", left(pp("through", "(NNP Oslo) (NNP Wednesday)"))],
  ["left in mid-March", left(LAST_WEEK)],
  ["lost 5 percent in the week of March 8", crews(`(VBD lost) (NP (CD 5) (NN percent)) ${LAST_WEEK}`)],
  ["left in February", left("(NP (JJ last) (NN month))")],
  ["left earlier in 2021", left("(NP (RBR earlier) (DT this) (NN year))")],
  ["left in June 2020", left(JUNE_LAST_YEAR)],
  [
    "said on March 15 that 12 died",
    crews("(VBD said) (NP (NNP Monday)) (SBAR (S (NP (CD 12)) (VP (VBD died))))"),
  ],
])("crews %s", (text, brackets) => {
  expect(resolved(brackets)).toBe(`Crews ${text}.`);
});

test("“hit” is past after a singular subject", () => {
  const hit = (subject) => resolved(`(S (NP ${subject}) (VP (VBD hit) ${ON_MONDAY}) (. .))`);
  expect([hit("(NN Hail)"), hit("(NNS Storms)")]).toEqual(["Hail hit on March 15.", "Storms hit on Monday."]);
});

test("on a Saturday, “this week” to come is in doubt", () => {
  expect(resolved(willLeave("(NP (DT this) (NN week))"), "2021-03-20")).toBe("Crews will leave this week.");
});

test("a day of another year has its year", () => {
  expect(resolved(left(pp("on", "(NNP Wednesday)")), "2021-01-01")).toBe("Crews left on December 30, 2020.");
});

test("no cut parts a month from its year", () => {
  const sentence = sentenceFromBrackets(left(JUNE_LAST_YEAR));
  const plansFor = (tree) =>
    tree.label === "VP" ? [{ rule: "cut", kind: "deletion", parts: tree.children.slice(0, 2) }] : [];
  const choices = (edits) =>
    buildForest(sentence, { edits, plansFor }).nodes.filter(({ kind }) => kind === "choice");
  expect([choices([]).length, choices(resolveDays(sentence, THURSDAY)).length]).toEqual([1, 0]);
});

test.each([
  ["a quotation", QUOTED],
  ["a habit", left("(NP (DT every) (NNP Friday))")],
  ["a name", left("(NP (DT the) (NNP Sunday) (NNP Times))")],
  ["a weekday with no tense", crews(`(VBP rest) ${ON_MONDAY}`)],
  ["“today” for nowadays", crews("(VBP rest) (NP (NN today))")],
  [
    "the end of a closure that may be over",
    crews(`(VBD closed) (NP (PRP it)) ${pp("until", "(NNP Tuesday)")}`),
  ],
  ["a day under an offset", left(`(ADVP (NP (DT a) (NN year)) (RB ago)) ${ON_MONDAY}`)],
  ["a day before an offset", left(`${ON_MONDAY} (ADVP (NP (CD two) (NNS weeks)) (RB ago))`)],
  ["a week on a day", willLeave(`(NP (DT a) (NN week)) ${ON_MONDAY}`)],
  ["a lead that is five days old", left(pp("on", "(NNP Saturday)"))],
])("%s is left alone", (_, brackets) => {
  expect(resolveDays(sentenceFromBrackets(brackets), THURSDAY)).toEqual([]);
});

test.each([
  [left(ON_MONDAY), []],
  [QUOTED, ["on Monday"]],
  [left("(ADVP (NP (CD two) (NNS weeks)) (RB ago))"), ["weeks ago"]],
  [left("(NP (DT every) (NNP Friday))"), []],
])("what remains unresolved in %s", (brackets, expected) => {
  const sentence = sentenceFromBrackets(brackets);
  const times = unresolvedTimes(sentence, resolveDays(sentence, THURSDAY));
  expect(times.map((time) => time.map((at) => sentence.tokens[at].text).join(" "))).toEqual(expected);
});

describe("a time within a report", () => {
  const FAILS = "(SBAR (S (NP (PRP it)) (VP (MD will) (VP (VB fail) (NP (JJ next) (NN year))))))";
  const report = (subject, time = "") => `(S (NP ${subject}) (VP (VBD said) ${time} ${FAILS}) (. .))`;
  test.each([
    [report("(NNS Crews)", pp("in", "(CD 1998)")), "Crews said in 1998 it will fail next year."],
    [report("(DT A) (CD 1998) (NN study)"), "A 1998 study said it will fail next year."],
    [report("(NNS Crews)", "(NP (JJ last) (NN year))"), "Crews said in 2020 it will fail next year."],
  ])("of another year stays: %s", (brackets, text) => expect(resolved(brackets)).toBe(text));

  test.each([
    report("(NNS Crews)", pp("in", "(NNP January)")),
    report(`(NP (NNS Crews)) (, ,) (VP (VBN hired) ${pp("in", "(CD 1998)")}) (, ,)`),
  ])("of this year is resolved: %s", (brackets) => expect(resolved(brackets)).toMatch(/fail in 2022\.$/));
});

describe("the day of the main event", () => {
  const clause = (verb, time) => `(S (NP (PRP it)) (VP ${verb} ${time}))`;
  const said = (what) => crews(`(VBD said) (NP (NNP Tuesday)) (SBAR (IN that) ${what})`);
  test.each([
    ["is the main clause's", left(ON_MONDAY), "2021-03-15"],
    ["may be written out", left(pp("on", "(NNP Feb.) (CD 4)")), "2021-02-04"],
    ["is that of what was reported", said(clause("(VBD burst)", ON_MONDAY)), "2021-03-15"],
    [
      "is that of the announcement of a plan",
      said(clause("(MD will)", `(VP (VB open) ${ON_MONDAY})`)),
      "2021-03-16",
    ],
    ["is not a side clause's", left(`(SBAR (IN after) ${clause("(VBD burst)", ON_MONDAY)})`), undefined],
    ["is not a limit", left(pp("before", "(NNP Wednesday)")), undefined],
  ])("%s", (_, brackets, day) => expect(eventDay(sentenceFromBrackets(brackets), THURSDAY)).toBe(day));
});
