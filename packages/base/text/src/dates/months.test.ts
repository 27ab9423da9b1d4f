import { printSentence, sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { resolveDates } from "./months.js";

const THURSDAY = "2021-03-18";
const train = (predicate) => `(S (NP (DT A) (NN train)) (VP ${predicate}) (. .))`;
const on = (preposition, day) => `(PP (IN ${preposition}) (NP (NNP ${day})))`;

function resolved(brackets, date) {
  const sentence = sentenceFromBrackets(brackets);
  return printSentence(sentence, resolveDates(sentence, date)).text;
}

test.each([
  [train(`(VBD derailed) ${on("on", "Monday")}`), THURSDAY, "A train derailed in March 2021."],
  [train("(VBD derailed) (NP (NN yesterday))"), "2021-03-01", "A train derailed in February 2021."],
  [train(`(VBD derailed) ${on("on", "Wednesday")}`), "2021-01-01", "A train derailed in December 2020."],
  [
    train(`(MD will) (VP (VB leave) ${on("on", "Monday")})`),
    "2020-12-31",
    "A train will leave in January 2021.",
  ],
  [train("(VBD derailed) (NP (JJ last) (NN year))"), THURSDAY, "A train derailed in 2020."],
  [
    train(`(VBZ has) (VP (VBN waited) ${on("since", "Tuesday")})`),
    THURSDAY,
    "A train has waited since March 2021.",
  ],
  [
    `(S ${on("On", "Monday")} (, ,) (NP (DT a) (NN train)) (VP (VBD derailed)) (. .))`,
    THURSDAY,
    "In March 2021, a train derailed.",
  ],
])("%s on %s", (brackets, date, text) => expect(resolved(brackets, date)).toBe(text));

test("a limit keeps its day", () => {
  const waits = train(`(MD will) (VP (VB wait) ${on("until", "Thursday")})`);
  expect(resolved(waits, THURSDAY)).toBe("A train will wait until 18 March 2021.");
  const held = train(`(VBD was) (VP (VBN delayed) ${on("until", "Monday")})`);
  expect(resolved(held, THURSDAY)).toBe("A train was delayed until 22 March 2021.");
  const was = train(`(VBD was) (S (VP (TO to) (VP (VB wait) ${on("until", "Friday")})))`);
  expect(resolved(was, THURSDAY)).toBe("A train was to wait until 19 March 2021.");
});

test("what is true of one day is not said of its month", () => {
  const fell = `(S (NP (NNS Shares)) (VP (VBD fell) (NP (CD 5) (NN percent)) ${on("on", "Monday")}) (. .))`;
  expect(resolved(fell, THURSDAY)).toBe("Shares fell 5 percent on 15 March 2021.");
});

test.each([
  ["a name", train("(VBD carried) (NP (DT the) (NNP Sunday) (NNP Times))"), THURSDAY],
  ["a habit", train("(VBD left) (NP (DT every) (NNP Friday))"), THURSDAY],
  ["a range", train(`(VBD ran) ${on("from", "Monday")} (PP (TO to) (NP (NNP Wednesday)))`), THURSDAY],
  ["a quotation", `(S (\`\` “) (NP (NN Rain)) (VP (VBD fell) ${on("on", "Monday")}) (. .) ('' ”))`, THURSDAY],
  ["a week that spans two months", train("(VBD derailed) (NP (JJ last) (NN week))"), "2021-04-07"],
  ["an undated document", train(`(VBD derailed) ${on("on", "Monday")}`), undefined],
  ["a day that does not exist", train(`(VBD derailed) ${on("on", "Monday")}`), "2021-02-30"],
])("%s is left alone", (_, brackets, date) => {
  expect(resolveDates(sentenceFromBrackets(brackets), date)).toEqual([]);
});
