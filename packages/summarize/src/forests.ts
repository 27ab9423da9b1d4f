import type { Reading } from "@mas/experts";
import { buildForest, type Forest, type RawSentence, type Sentence, type TokenEdit } from "@mas/tree";
import type { Settings } from "./options.js";
import type { Panel } from "./panel.js";
import { report } from "./stages.js";

/** Sentences parsed between two reports of progress. */
const BATCH = 100;

export async function growForests(
  considered: readonly RawSentence[],
  reading: Reading,
  { members, expand, needsTrees }: Panel,
  settings: Settings,
): Promise<Forest[]> {
  const parsed = needsTrees ? await parseAll(considered, settings) : considered.map(unparsed);
  await report(settings, "rewrite");
  const edits = members.map((member) => member.edit(reading, parsed));
  return parsed.map((sentence) => {
    const own: TokenEdit[] = edits.flatMap((bySentence) => bySentence.get(sentence.id) ?? []);
    return expand ? expand(sentence, own) : buildForest(sentence, { edits: own });
  });
}

async function parseAll(sentences: readonly RawSentence[], settings: Settings): Promise<Sentence[]> {
  const parsed: Sentence[] = [];
  for (let done = 0; done < sentences.length; done += BATCH) {
    await report(settings, "parse", done, sentences.length);
    parsed.push(
      ...(await settings.parser.parse(sentences.slice(done, done + BATCH), { signal: settings.signal })),
    );
  }
  return parsed;
}

function unparsed(sentence: RawSentence): Sentence {
  const tokens = sentence.tokens.map((token) => ({ ...token, tag: "X", lemma: token.text.toLowerCase() }));
  const children = tokens.map((_, start) => ({ label: "X", start, end: start + 1, children: [] }));
  return { ...sentence, tokens, tree: { label: "X", start: 0, end: tokens.length, children }, confidence: 0 };
}
