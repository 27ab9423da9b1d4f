import { createGuards } from "@mas/guards";
import { buildForest, printDerivation } from "@mas/tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkLine as checkWith } from "./check-line.js";
import { parser } from "./news.fixture.js";

const checkLine = (forest, line: string) => checkWith(forest, line, createGuards());

async function forestOf(text: string) {
  const [sentence] = await parser.parse(parser.split([{ id: "a", text }]));
  return buildForest(sentence);
}

/** Checks the sentence less the words in braces. It gives the printed line, or the faults. */
async function cut(marked: string, line = marked.replace(/\{.*?\}/g, "")): Promise<string> {
  const verdict = checkLine(await forestOf(marked.replace(/[{}]/g, "")), line);
  return "faults" in verdict ? verdict.faults.join(" ") : printDerivation(verdict.derivation).text;
}

test.each([
  ["The bridge{, which opened in 1962,} was closed{, police said}.", "The bridge was closed."],
  ["{However, }the dam held{ but the road did not}.", "The dam held."],
  ["Tests proved{ beyond doubt} that rust caused the cracks.", "Tests proved that rust caused the cracks."],
  ["An{ old} dam didn't hold.", "A dam didn't hold."],
  ["Repairs will cost $4 million{ in all}.", "Repairs will cost $4 million."],
  [
    "The union opposes the plan{ but will not strike}, its leader said.",
    "The union opposes the plan, its leader said.",
  ],
  [
    '"We will rebuild the bridge{ in a year}," the mayor said.',
    '"We will rebuild the bridge," the mayor said.',
  ],
])("accepts %s", async (marked, printed) => expect(await cut(marked)).toBe(printed));

test.each([
  ["The council did{ not} approve the plan.", 'negation "not"'],
  ["The council did{n't} approve the plan.", "negation"],
  ["The council {refused to }close the bridge.", 'negation "refused"'],
  ["The driver {allegedly }ignored the signal.", 'hedge "allegedly"'],
  ["Rust {may have }caused the cracks.", 'hedge "may"'],
  ["The flood killed {at least }30 people.", 'hedge "at least"'],
  ["The councils {plan to }close the bridge.", 'hedge "plan"'],
  ["The bridge will reopen{ if the piers pass a test}.", "condition"],
  ["{If }the piers fail{, the bridge will close}.", "condition"],
  ["{Critics claimed that }the mayor hid the report.", 'attribution "claimed"'],
  ['"We will rebuild the bridge,"{ the mayor said}.', 'attribution "said"'],
  ["Police {said the man }fired two shots.", 'subject "the man"'],
  ["Repairs will cost $4{ million}.", "part of a figure"],
  ["The blast killed 12 {soldiers and 3 }civilians.", "part of a figure"],
  ["The blast killed {5 people and injured }20 others.", "part of a figure"],
  ["Police used {non-}lethal force.", "does not have"],
])("refuses %s", async (marked, fault) => expect(await cut(marked)).toContain(fault));

test("names a word that is put in, though the sentence has it further on", async () => {
  const source = "The mayor closed the bridge, ordered repairs and left.";
  expect(await cut(source, "The mayor closed the bridge and ordered repairs.")).toContain('"and ordered"');
});

describe("punctuation", () => {
  test("commas and capitals are the editor's", async () => {
    const source = "The drug—used by millions of people—was sold in France, Italy Spain and Malta.";
    expect(await cut(source, "the drug, used by millions, was sold in france, italy, spain and malta")).toBe(
      "The drug, used by millions, was sold in France, Italy, Spain and Malta.",
    );
  });

  test("marks that change the meaning are the source's", async () => {
    expect(await cut("Prices rose 1.5% to $40.", '"Prices rose -1.5 to €40?"')).toBe(
      "Prices rose 1.5% to $40.",
    );
    expect(await cut("Prices rose 1.5 percent.", "Prices rose 5 percent.")).toContain('does not have "5"');
    expect(await cut("Trees and their roots hold the shore.", "Trees' roots hold the shore.")).toContain(
      "apostrophe",
    );
  });
});

describe("any line", async () => {
  const text =
    "A 23-foot wave didn't spare the port, where the boats of 1,200 fishermen were moored on Friday, officials said.";
  const forest = await forestOf(text);
  const bare = (line: string): string[] =>
    line
      .toLowerCase()
      .replace(/[,.]( |$)/g, " ")
      .trim()
      .split(" ");
  const words = bare(text);
  const isDeletion = (line: string[]): boolean => {
    let next = 0;
    return line.every((word) => {
      next = words.indexOf(word, next) + 1;
      return next > 0;
    });
  };
  const deletion = fc.subarray(words, { minLength: 1 });
  const refusal = (line: string[]) =>
    expect(checkLine(forest, line.join(" "))).toMatchObject({ kind: "words" });

  test("with an added word is refused", () => {
    const added = fc.oneof(
      fc.constantFrom(...words, "never", "200", "wаve", "港"),
      fc.stringMatching(/^[a-z]{3,8}$/),
    );
    const property = fc.property(deletion, added, fc.nat(), (kept, word, place) => {
      const line = kept.toSpliced(place % (kept.length + 1), 0, word);
      fc.pre(!isDeletion(line));
      refusal(line);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("with a moved word is refused", () => {
    const property = fc.property(
      fc.shuffledSubarray(words, { minLength: 2 }),
      deletion,
      fc.nat(),
      fc.nat(),
      (mixed, kept, from, to) => {
        const moved = kept
          .toSpliced(from % kept.length, 1)
          .toSpliced(to % kept.length, 0, kept[from % kept.length]);
        for (const line of [mixed, moved]) if (!isDeletion(line)) refusal(line);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("that passes is printed with just its own words", () => {
    let passed = 0;
    const property = fc.property(deletion, (kept) => {
      const verdict = checkLine(forest, kept.join(" "));
      if ("faults" in verdict) return verdict.kind === "meaning";
      passed++;
      expect(bare(printDerivation(verdict.derivation).text.replace(/^An /, "A "))).toEqual(kept);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect(passed).toBeGreaterThan(50);
  });
});
