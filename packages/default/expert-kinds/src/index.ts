import { annotationOf, type Expert, type Reading, SCORE_UNIT } from "@mas/experts";
import type { Kind, Sentence, TokenEdit } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { adviseOn } from "./advice.js";
import { type Appraisal, appraiser } from "./appraisal.js";
import { agreementWith, complaintsIn, countEdit, toneOf } from "./opinions.js";
import { spokenEdits } from "./speech.js";

/** The best sentences are considered until they would fill the budget this many times over. */
const SHORTLIST_BUDGETS = 4;

/** The likeliest sentences, with the best of each study. */
function shortlistOf({ statements, chances }: Appraisal, { words }: Reading, kind: Kind): number[] {
  let room = SHORTLIST_BUDGETS * Math.max(words, 50);
  const met = new Set<string>();
  return [...chances.keys()]
    .sort((a, b) => chances[b] - chances[a])
    .filter((id) => {
      const { document } = statements[id].sentence;
      const isFirst = kind === "paper" && met.size < words / 10 && !met.has(document);
      met.add(document);
      room -= statements[id].words.length;
      return room > 0 || isFirst;
    });
}

/** The expert on one kind of text other than news: what matters in it, and how its lines are printed. */
export function expertOn(kind: Exclude<Kind, "news">): Expert<null> {
  const appraisal = appraiser(kind);
  return {
    name: "kinds",
    version: manifest.version,
    description: "What matters in this kind of text, and who says it",
    unit: SCORE_UNIT,
    model: null,
    needs: [appraisal],
    survey(reading) {
      const found = annotationOf(reading, appraisal);
      const complaints = kind === "reviews" ? complaintsIn(found.statements, reading.documents.length) : [];
      return { concepts: [...found.concepts, ...complaints], shortlist: shortlistOf(found, reading, kind) };
    },
    edit(reading, parsed) {
      const { statements } = annotationOf(reading, appraisal);
      const hasVoices =
        (kind === "meeting" || kind === "thread" || kind === "captions") &&
        new Set(statements.map(({ turn }) => turn?.speaker)).size > 1;
      const editsOf = (sentence: Sentence): TokenEdit[] => {
        const { fillers, turn } = statements[sentence.id];
        if (kind === "reviews") return countEdit(sentence, statements, reading.documents.length);
        if (!hasVoices && kind !== "captions") return [];
        return spokenEdits(sentence, fillers, hasVoices ? turn?.speaker : undefined);
      };
      return new Map(parsed.map((sentence) => [sentence.id, editsOf(sentence)]));
    },
    advise: (cluster) => adviseOn(cluster, annotationOf(cluster, appraisal), kind),
    mend(cluster, summary) {
      const { statements } = annotationOf(cluster, appraisal);
      const speakers = summary.map(({ forest }) => statements[forest.sentence.id].turn?.speaker);
      const mended = new Map<number, TokenEdit[]>();
      // A speaker who goes on is not named again.
      for (const [at, { forest }] of summary.entries()) {
        const named = forest.edits.find(({ reason }) => reason === "speaker");
        if (!named || speakers[at - 1] !== speakers[at]) continue;
        const text = named.text.slice(`${speakers[at]}: `.length);
        mended.set(forest.sentence.id, [{ ...named, text, reason: "capital" }]);
      }
      return mended;
    },
    conclude(cluster, printed) {
      if (kind !== "reviews") return {};
      const { statements } = annotationOf(cluster, appraisal);
      const sentences = printed.flatMap(({ source }) =>
        cluster.forests.flatMap(({ sentence }) =>
          sentence.document === source.document && sentence.start === source.start ? [sentence] : [],
        ),
      );
      return {
        evidence: sentences.map((sentence) => agreementWith(sentence, statements, cluster.documents.length)),
      };
    },
  };
}

/** For each sentence, a number that gives its place in a summary: the source's order, or for reviews praise before complaint. */
export function placesIn(reading: Reading, kind: Kind): number[] {
  const { statements, chances } = annotationOf(reading, appraiser(kind));
  return statements.map((statement, id) =>
    kind === "reviews" ? +(toneOf(statement) < 0) - chances[id] + id * 1e-9 : id,
  );
}
