import type { Document, Kind } from "@mas/tree";

export { contentStems, isBackMatter } from "./headings.js";

/** A document's wording is judged from this many characters. */
const SAMPLE = 6000;
const QUOTATION = /["“][^"“”]*["”]|``.*?''/g;
const FIRST_PERSON = /\b(?:[Ii]|[Mm]y|me|[Ww]e|[Oo]ur|[Yy]ou|[Yy]our)\b/g;
const REPORTED = /\b(?:said|says|told|according to)\b/g;
const OWN_RESEARCH =
  /\b(?:(?:this|our|present) (?:paper|work|study|trial|approach|method|model|results|experiments)|we (?:\w+ )?(?:propos|present|show|introduc|demonstrat|investigat|evaluat|stud[iy]|analy[sz]|develop|describ|examin|conduct|assess|measur|prove)\w*|(?:proposed|experimental) (?:method|model|approach|results)|state.of.the.art)\b/gi;
/** Two different headings of one list tell the kind. */
const HEADINGS: readonly (readonly [Kind, RegExp])[] = [
  ["paper", /\b(?:abstract|method|results|related work|experiment|discussion)/gi],
  [
    "manual",
    /\b(?:install|usage|synopsis|options|api\b|example|licen[cs]e|configur|getting started|quick ?start|contribut|building|command|features|documentation)/gi,
  ],
  [
    "report",
    /\b(?:summary|introduction|background|purpose|scope|findings|conclusion|recommendation|decision|appendix|annex|dates|definitions)/gi,
  ],
];
/** Shares of all words. */
const LEAST = { personal: 0.02, reported: 0.004 };
/** In characters, on average. Labels that are rarer, such as "Note:", are not a conversation. */
const LONGEST_TURN = 1500;
const REVIEWS = { fewest: 3, mostWords: 300 };
/** With this many headings and no reported speech, a document is a report whatever they say. */
const MANY_HEADINGS = 6;

function kindByHeadings({ headings = [] }: Document): Kind | undefined {
  const text = headings.map((heading) => heading.text.toLowerCase()).join("\n");
  const [best] = HEADINGS.map(([kind, words]) => ({ kind, count: new Set(text.match(words)).size })).sort(
    (a, b) => b.count - a.count,
  );
  if (best.count >= 2) return best.kind;
  if (/^(?:install(?:ation)?|usage|synopsis)$/m.test(text)) return "manual";
  return headings.length >= MANY_HEADINGS ? "report" : undefined;
}

function kindOfOne(document: Document, company: number): Kind {
  const { turns = [], cues, author } = document;
  const speakers = new Set(turns.flatMap(({ speaker }) => speaker ?? []));
  if (speakers.size > 1 && !author && document.text.length < LONGEST_TURN * turns.length) return "meeting";
  if (cues?.length) return "captions";
  const sample = document.text.slice(0, SAMPLE).replace(QUOTATION, "");
  const words = sample.split(/\s+/).length;
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const isPersonal = count(FIRST_PERSON) >= LEAST.personal * words;
  const isReported = count(REPORTED) >= LEAST.reported * words;
  // A newsletter is news that came by mail.
  const isReply = turns.some(({ quoted }) => quoted);
  if (author && turns.length > 0 && (isReply || isPersonal || (company > 1 && !isReported && words < 300)))
    return "thread";
  const headed = isReported ? undefined : kindByHeadings(document);
  if (headed) return headed;
  if (count(REPORTED) === 0 && count(OWN_RESEARCH) > words / 300) return "paper";
  return company >= REVIEWS.fewest && words <= REVIEWS.mostWords && isPersonal ? "reviews" : "news";
}

/** The kind of most of the documents. What shows no sign of another kind is news. */
export function kindOf(documents: readonly Document[]): Kind {
  const votes = new Map<Kind, number>([["news", 0]]);
  for (const document of documents) {
    const kind = kindOfOne(document, documents.length);
    // A text with no sign of another kind counts as news, but a short review or reply may show no sign either.
    const isShort = document.text.length < 600 && !document.text.match(REPORTED);
    votes.set(kind, (votes.get(kind) ?? 0) + (kind === "news" && isShort ? 0.4 : 1));
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0][0];
}
