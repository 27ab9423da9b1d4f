import { loadParser } from "@mas/parser/node";
import { prepare } from "@mas/pipeline";
import { recipeOf } from "@mas/summarize";
import { writeBrief } from "./index.js";

export const parser = await loadParser();

export const ARTICLES = [
  {
    id: "first",
    date: "2024-03-05",
    text: `The Orrin bridge, which opened in 1962, was closed on Monday after inspectors found cracks in two piers.
      A falling beam injured 12 people on the bridge, officials said.
      Repairs to the bridge will cost $4 million, the council said.
      The council did not publish the inspectors' report.`,
  },
  {
    id: "second",
    date: "2024-03-07",
    text: `Inspectors closed the Orrin bridge on Monday because they found cracks in two piers.
      The number of people injured by the falling beam rose to 15, officials said on Thursday.
      A free ferry will carry commuters across the river from Friday.
      Repairs to the bridge will cost $4 million, the council said.`,
  },
];

export async function briefOf(options = {}, articles = ARTICLES) {
  return writeBrief(await prepare(articles, recipeOf(), { parser, words: 40, ...options }));
}

/** The line under the number of the brief's first sentence that has `cue`. */
export function numbered(brief, cue: string, line: string): string {
  const at = brief.cluster.forests.findIndex(({ sentence }) => sentence.text.includes(cue));
  if (at < 0) throw new Error(`The brief has no "${cue}".`);
  return `[${at + 1}] ${line}`;
}
