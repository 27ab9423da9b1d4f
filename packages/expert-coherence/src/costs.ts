import type { Cluster } from "@mas/experts";
import { stem } from "@mas/text";
import { type Forest, type ForestNode, isLeaf, type RawSentence, type Sentence, subjectOf } from "@mas/tree";

// Costs are in the units of concept weights. A good sentence earns about 3.

/** Each change of sentence costs the reader a little, so a few full sentences beat many scraps. */
const SENTENCE_COST = 0.05;
/** "The bank will open in May" leaves the reader asking which. */
const STRANGER_COST = 0.5;
/** "On Monday" and "here" mean little in a summary of many days' news from many places. */
const UNANCHORED_COST = 0.1;

const RELATIVE_WORD =
  /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[Tt]oday|[Yy]esterday|[Tt]omorrow|here)$/;
/** There is one of each in any story. */
const FAMILIAR = /^(?:government|police|public|world|army|military|state|economy|weather|toll|number)$/;

/** What reads a little worse, though not so badly as to be banned. */
export function readingCosts({ forests, sentences, documents }: Cluster): Map<ForestNode, number> {
  const topical = stemsOfLeads(sentences);
  const dated = new Set(documents.filter(({ date }) => date).map(({ id }) => id));
  return new Map(
    forests.flatMap((forest): [ForestNode, number][] => {
      const { root, sentence } = forest;
      const adrift = dated.has(sentence.document) ? unanchored(forest) : [];
      return [
        [root, -SENTENCE_COST - (opensWithStranger(sentence, topical) ? STRANGER_COST : 0)],
        ...adrift.map((leaf): [ForestNode, number] => [leaf, -UNANCHORED_COST]),
      ];
    }),
  );
}

/** The words that a summary's opening is likely to introduce: those of a third of the first sentences. */
function stemsOfLeads(sentences: readonly RawSentence[]): Set<string> {
  const leads = sentences.filter(({ index }) => index === 0);
  const counts = new Map<string, number>();
  for (const { tokens } of leads) {
    for (const word of new Set(tokens.map(({ text }) => stem(text))))
      counts.set(word, 1 + (counts.get(word) ?? 0));
  }
  return new Set([...counts].filter(([, count]) => 3 * count >= leads.length).map(([word]) => word));
}

/** Whether the subject is "the" and a common noun that nothing pins down. */
function opensWithStranger({ tree, tokens, index }: Sentence, topical: ReadonlySet<string>): boolean {
  const subject = subjectOf(tree);
  if (index === 0 || !subject) return false;
  // An aside may be cut, so only what stands before it counts.
  const bare = subject.children[1]?.label === "," ? subject.children[0] : subject;
  const words = tokens.slice(bare.start, bare.end);
  const noun = words[words.length - 1];
  return (
    bare.children.every(isLeaf) &&
    words[0].lemma === "the" &&
    !words.some(({ tag }) => tag.startsWith("NNP")) &&
    !FAMILIAR.test(noun.lemma) &&
    !topical.has(stem(noun.text))
  );
}

function unanchored({ sentence, leaves, edits }: Forest): ForestNode[] {
  return leaves.filter(
    ({ token }) =>
      RELATIVE_WORD.test(sentence.tokens[token].text) &&
      !edits.some(({ start, end }) => start <= token && token < end),
  );
}
