import { annotationOf, type Cluster, type Expert, type Reading } from "@mas/experts";
import { copies } from "@mas/facts";
import { termsIn } from "@mas/text";
import type { Constraint, Evidence, PrintedSentence, RawSentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };

/** Two sentences are not both printed when one has this share of its terms in the other. Leads tend to tell one event. */
const RETOLD_SHARE = { leads: 0.5, others: 0.7 };
/** A shorter sentence may mean something else in each article: "He denied it." */
const FEWEST_TERMS = 4;

/** The same for sentences that differ only in spacing, letter case and the form of their quotation marks. */
export function wordingOf({ text }: Pick<RawSentence, "text">): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/\p{Quotation_Mark}/gu, '"');
}

export function termsOf({ tokens }: RawSentence, language: string): Set<string> {
  return new Set(tokens.map(({ text }) => termsIn(language)(text)).filter(Boolean));
}

function retellings({ forests }: Cluster, language: string): Constraint[] {
  const terms = forests.map(({ sentence }) => [...termsOf(sentence, language)]);
  return forests.flatMap((one, at) =>
    forests.slice(0, at).flatMap((other, before): Constraint[] => {
      const shared = terms[at].filter((term) => terms[before].includes(term)).length;
      const shorter = Math.min(terms[at].length, terms[before].length);
      const areLeads = one.sentence.index + other.sentence.index === 0;
      const least = areLeads
        ? Math.max(2, RETOLD_SHARE.leads * shorter)
        : Math.max(FEWEST_TERMS, RETOLD_SHARE.others * shorter);
      const isRetold = shared >= least || one.sentence.text === other.sentence.text;
      return isRetold ? [{ kind: "excludes", nodes: [one.root, other.root], severity: 1 }] : [];
    }),
  );
}

function evidenceFor(reading: Reading, { source }: PrintedSentence, language: string): Evidence {
  const { sources, sourceOf } = annotationOf(reading, copies);
  const wording = wordingOf(source);
  const support = reading.sentences
    .filter(
      (other) => other.document !== source.document && Math.abs(other.text.length - source.text.length) < 10,
    )
    .filter((other) => wordingOf(other) === wording && termsOf(other, language).size >= FEWEST_TERMS)
    .map(({ document, start, end }) => ({ document, start, end }));
  const telling = new Set([source, ...support].map(({ document }) => sourceOf.get(document))).size;
  return { support, conflicts: [], sourceCount: { telling, total: sources.length } };
}

/** One word can turn a statement round, so only the very same words count as support, and no conflict is claimed. */
export function factsIn(language: string): Expert<null> {
  return {
    name: "facts",
    version: manifest.version,
    description: "Each statement once, and who has the same words",
    model: null,
    needs: [copies],
    advise: (cluster) => ({ constraints: retellings(cluster, language) }),
    conclude: (cluster, printed) => ({
      evidence: printed.map((each) => evidenceFor(cluster, each, language)),
    }),
  };
}
