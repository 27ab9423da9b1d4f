import type { Expert, Reading } from "@mas/experts";
import { liesWithinQuotation, placeYears, resolveDays } from "@mas/text";
import type { RawSentence, Sentence, TokenEdit } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };

/** Prints the day for a relative date, and the year once. It is made of rules, and has no model. */
const dates: Expert<null> = {
  name: "dates",
  version: manifest.version,
  description: "Exact dates, with the year once",
  model: null,
  edit: (reading, parsed) =>
    new Map(parsed.map((sentence) => [sentence.id, withRoomForYear(reading, sentence)])),
  mend(cluster, summary) {
    const dated = summary.map(({ forest: { sentence, edits }, nodes }) => {
      const date = dateOf(cluster, sentence);
      const days = edits.length > 0 ? resolveDays(sentence, date) : [];
      const kept = nodes.flatMap((node) => (node.kind === "word" ? [node.token] : []));
      return { sentence, date, kept, edits: edits.map((edit) => replacementOf(edit, days)) };
    });
    return new Map(
      placeYears(dated, cluster.sentences).map((years, at) => {
        const { sentence, edits } = dated[at];
        const days = edits.filter(
          (edit) => edit.reason === "date" && !years.some(({ start }) => start === edit.start),
        );
        return [sentence.id, [...days, ...years]];
      }),
    );
  },
};

/** The one of `others` that edits the same tokens for the same reason, or else the edit itself. */
function replacementOf(edit: TokenEdit, others: readonly TokenEdit[]): TokenEdit {
  const { start, end, reason } = edit;
  return (
    others.find((other) => other.start === start && other.end === end && other.reason === reason) ?? edit
  );
}

/** Any sentence may turn out to hold the summary's first date, so the solver counts each with its year. */
function withRoomForYear(reading: Reading, sentence: Sentence): TokenEdit[] {
  const date = dateOf(reading, sentence);
  const edits = resolveDays(sentence, date);
  if (edits.length === 0) return edits;
  const [years] = placeYears([{ sentence, edits, date, kept: [...sentence.tokens.keys()] }]);
  return edits.map((edit) => replacementOf(edit, years));
}

/** A sentence that opens in an earlier year, and so may set the time of the next one. */
const LOOKS_BACK = /^(?:(?:Back in|In) (?:\w+ )?(?:1[5-9]|20)\d\d\b|(?:\w+ ){1,2}(?:years?|decades?) ago\b)/;

/**
 * The day that a sentence's dates count from. A speaker's words may be of another day than their document, and so
 * may what "would" happen after "In 1998, …".
 */
function dateOf({ documents, sentences }: Reading, sentence: RawSentence): string | undefined {
  if (liesWithinQuotation(sentence, sentences)) return undefined;
  const previous = sentence.index > 0 ? sentences[sentence.id - 1].text : "";
  if (LOOKS_BACK.test(previous) && /\bwould\b/.test(sentence.text)) return undefined;
  return documents.find(({ id }) => id === sentence.document)?.date;
}

export default dates;
