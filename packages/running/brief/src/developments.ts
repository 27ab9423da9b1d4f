import { annotationOf } from "@mas/experts";
import { facts } from "@mas/facts";
import { splitSentences } from "@mas/parser";
import type { BriefingStory, Change, Statement } from "@mas/report";
import { headlineFor, type Story } from "@mas/stories";
import type { Document, Passage, Summary } from "@mas/tree";
import { itemOf } from "./corrections.js";
import { quotation } from "./quotation.js";

const MAX_EARLIER = 12;
const MAX_FIGURES = 3;
/** A figure in a sentence that starts later than this is a detail, which the reader is unlikely to have in mind. */
const LEAD_CHARACTERS = 400;

/** What today's articles on a story do to what the reader has had of it. */
interface Developments {
  /** The figures that they revise. */
  readonly changes: readonly Change[];
  /** The item for an article in which a claim is withdrawn. */
  readonly withdrawal?: BriefingStory;
}

export function developmentsOf({ documents, earlier }: Story, words: number): Developments {
  // Figures and withdrawals are read only in English.
  if (earlier.length === 0 || (documents[0].language ?? "en") !== "en") return { changes: [] };
  // Earlier articles get new ids, since theirs may clash with those of today's articles.
  const had = earlier.slice(0, MAX_EARLIER);
  const known = splitSentences(had.map((document, at) => ({ ...document, id: `\0${at}` })));
  const sentences = splitSentences(documents);
  const found = annotationOf({ documents, sentences, query: [], known, words }, facts);
  const isKnown = ({ document }: Passage): boolean => document.startsWith("\0");
  function statementAt(passage: Passage): Statement {
    const { document: id, start, end } = passage;
    const document = isKnown(passage)
      ? had[Number(id.slice(1))]
      : (documents.find((one) => one.id === id) as Document);
    return { document, text: document.text.slice(start, end) };
  }

  // A short number may stand anywhere by chance, but "$200 million" is the same figure.
  const wasTold = (value: string): boolean =>
    /\d.{3}/.test(value) && had.some(({ text }) => text.includes(value));
  const changes = found
    .changes()
    .filter(({ after }) => after.start < LEAD_CHARACTERS && !wasTold(after.value))
    .slice(0, MAX_FIGURES)
    .map(({ counts, before, after }) => ({
      text: `${counts ? `${counts}:` : "was"} ${before.value}, now ${after.value}`,
      before: statementAt(before),
      after: statementAt(after),
    }));
  const taken = found.withdrawals().find(({ withdrawn }) => withdrawn.some(isKnown));
  if (!taken) return { changes };
  const needed = sentences.filter(({ id }) => id === taken.sentence || id === taken.context);
  const { document } = statementAt(needed[0]);
  const others = sentences.filter(
    (one) => one.document === document.id && one.id > taken.sentence && !needed.includes(one),
  );
  const summary = quotation(document, needed, others, words) as Summary;
  const headline = headlineFor(summary.text, [document]);
  return { changes, withdrawal: { ...itemOf(document, "retraction", [], summary), headline, earlier } };
}
