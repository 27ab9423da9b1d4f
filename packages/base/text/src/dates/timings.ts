import type { Parser, Summary } from "@mas/tree";
import { pronounKind } from "../lexicon/index.js";
import { eventDay } from "./event.js";

/**
 * What a timeline needs to know of each sentence: the day of its event, and whether it must stay with the one before.
 * The days are read from the source sentences, since the summary may have cut them.
 */
export async function timingsOf(
  summary: Summary,
  parser: Parser,
): Promise<{ day?: string; leansBack: boolean }[]> {
  if ((summary.language ?? "en") !== "en") return summary.sentences.map(() => ({ leansBack: false }));
  const published = new Map(summary.documents.map(({ id, date }) => [id, date]));
  const timings = [];
  for (const { source, text } of summary.sentences) {
    const [sentence] = await parser.parse(parser.split([{ id: source.document, text: source.text }]));
    const day = sentence && eventDay(sentence, published.get(source.document));
    const opening = pronounKind(/\p{L}+/u.exec(text)?.[0] ?? "");
    timings.push({ day, leansBack: opening === "person" || opening === "plural" || opening === "thing" });
  }
  return timings;
}
