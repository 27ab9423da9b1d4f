import { conformanceTests, sampleExamples } from "@mas/experts/testing";
import { loadParser } from "@mas/parser/node";
import { describe, expect, test } from "vitest";
import { createGuards, guards } from "./index.js";

const parser = await loadParser();

/** The losses of the sentence without its words in braces, each as "kind: words". */
async function lossesOf(marked: string, model = guards.model): Promise<string[]> {
  const [sentence] = await parser.parse(parser.split([{ id: "a", text: marked.replace(/[{}]/g, "") }]));
  const blanked = marked.replace(/\{(.*?)\}/g, (_, words) => " ".repeat(words.length));
  const textOf = ({ start, end }) =>
    sentence.text.slice(sentence.tokens[start].start, sentence.tokens[end - 1].end);
  return createGuards(model)
    .lossesOf(sentence, (at) => blanked[sentence.tokens[at].start] !== " ")
    .map((loss) => `${loss.kind}: ${textOf(loss)}`);
}

const reporting = {
  ...guards,
  conclude: ({ forests }, _, model) => ({
    notes: forests.flatMap(({ sentence }) =>
      createGuards(model)
        .judge(sentence, (at) => at % 3 > 0)
        .map(({ risk }) => String(risk)),
    ),
  }),
};
test.each(conformanceTests(reporting))("%s", (_, check) => expect(check).not.toThrow());

describe("whatever the model says", () => {
  const lenient = { ...guards.model, limit: 0.9999 };
  test.each([
    ["The harbour board did {not }sign the lease.", "negation: not"],
    ["The owners {refused to }repair the roof.", "negation: refused"],
    ["The valve {may have }failed at noon.", "hedge: may"],
    ["The tenant {allegedly }started the fire.", "hedge: allegedly"],
    ["The storm sank {at least }nine boats.", "hedge: at least"],
    ["The ferry will sail{ if the wind drops}.", "condition: if"],
    ["{Rivals claimed that }the baker used sawdust.", "attribution: claimed"],
    ["The coach {said the referee }left early.", "subject: the referee"],
    ["The tunnel cost $9{ billion}.", "figure: billion"],
    ["Rents rose by 9{ percent} in a year.", "figure: percent"],
    ['"We were not ready,"{ the mayor said}.', "attribution: said"],
    ["The fire killed 4 {horses and 9 }cows.", "figure: horses and 9"],
  ])("it refuses %s", async (marked, loss) => expect(await lossesOf(marked, lenient)).toEqual([loss]));

  test("a negation may go with all that it denies", async () => {
    expect(await lossesOf("The pier reopened{, and the kiosk did not}.", lenient)).toEqual([]);
  });
});

describe("the shipped model", () => {
  test.each([
    "Customs officers detained {the nephew of }the harbour master.",
    "The conductor{'s assistant} was dismissed on Friday.",
    "The brewery will close {five of its }30 pubs.",
    "Rents climbed {in Oxley and dropped }in Marrow.",
    "The tribunal cancelled {a fine on }the festival.",
    "The paint is harmless{ to adults}.",
  ])("refuses %s", async (marked) => expect(await lossesOf(marked)).toHaveLength(1));

  test.each([
    "The lighthouse{, which was built in 1890,} has been sold to a hotel chain.",
    "The harbour board said{ in a statement} that it would dredge the channel next spring.",
    "Two fishermen were rescued from a sinking trawler on Sunday{, the coastguard said}.",
    "{However, }the brewery will close five of its 30 pubs.",
  ])("passes %s", async (marked) => expect(await lossesOf(marked)).toEqual([]));
});

test("training learns which phrases a reader found false to cut", async () => {
  const examples = sampleExamples();
  const labelled = examples.labelled.map((cluster) => ({
    ...cluster,
    cuts: cluster.cuts.map((cut) => (cut.mark === "needed" ? { ...cut, mark: "unfaithful" } : cut)),
  }));
  const { judge } = createGuards(guards.train({ ...examples, labelled }).model);
  const riskOf = (dropped) => judge(labelled[0].sentences[0], (at) => !dropped.includes(at))[0].risk;
  expect(riskOf([6, 7])).toBeGreaterThan(2 * riskOf([8, 9]));
});
