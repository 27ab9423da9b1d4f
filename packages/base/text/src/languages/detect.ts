import { type Document, MasError } from "@mas/tree";
import { loadLanguage } from "./terms.js";

const SAMPLE = 2000;
const PIECE = 200;
/** Fewer letters than this are mostly names, which tell nothing of the language. */
const FEWEST_LETTERS = 50;
/** Words that are common in English and rare in its neighbours. */
const MARKERS =
  /(?<![a-zÀ-ž])(?:the|and|of|that|with|from|this|has|were|been|said|they|their|it|its|not|you|would|which|his|she)(?![a-zÀ-ž])/gi;

/** A language is a candidate when the detector gives it this share of the best one's score. */
const CLOSE = 0.97;
const SHORTLIST = 10;
/** Small languages that the detector often reports for text in a larger neighbour, as Galician for Spanish. */
const SELDOM_MEANT = ["glg", "nno", "bos", "ina", "ido", "afr", "mkd"];

/**
 * Gives each document that is not in English its `language`, and loads that language's words. `language` overrides
 * what a document has, and that overrides detection. A document that is hard to tell gets the others' language.
 */
export async function withLanguages(documents: readonly Document[], language?: string): Promise<Document[]> {
  const candidates: string[][] = [];
  const lengths = new Map([["en", 0]]);
  for (const { text, language: own } of documents) {
    const given = language ?? own;
    const likely = given === undefined ? await candidatesFor(text) : [baseOf(given)];
    candidates.push(likely);
    if (likely.length > 0) lengths.set(likely[0], (lengths.get(likely[0]) ?? 0) + text.length);
  }
  const commonestFirst = [...lengths].sort(([, a], [, b]) => b - a).map(([code]) => code);
  await Promise.all(commonestFirst.map(loadLanguage));
  return documents.map((document, at) => {
    const code = commonestFirst.find((each) => candidates[at].includes(each)) ?? commonestFirst[0];
    return code === "en" && !(language ?? document.language) ? document : { ...document, language: code };
  });
}

/** In English: "German". */
export function languageName(code: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(code) as string;
}

/** "pt" for "pt-BR" or "por". */
function baseOf(code: string): string {
  const base = /^[a-z]{2,3}(?=$|[-_])/i.exec(code) && new Intl.Locale(code.split(/[-_]/)[0]).language;
  if (base && (base === "en" || languageName(base) !== base)) return base === "no" ? "nb" : base;
  throw new MasError("usage", `There is no language "${code}". Give its code, such as de, pt-BR or zh.`);
}

/** The likeliest first, and none if there is too little to tell. Ordinary English loads no detector. */
async function candidatesFor(text: string): Promise<string[]> {
  const sample = sampleOf(text);
  if ((sample.match(MARKERS)?.length ?? 0) * 100 > sample.length) return ["en"];
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latin = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  const isLatin = latin * 2 >= letters;
  if (isLatin && (sample.match(/(?<!\p{L})\p{Ll}+/gu)?.join("").length ?? 0) < FEWEST_LETTERS) return [];
  const { francAll } = await import("franc");
  const own = isLatin ? sample : sample.replace(/\p{Script=Latin}/gu, "");
  // Comparing with every language is slow, so one piece gives a shortlist.
  const nearest = francAll(own.slice(own.length / 2 - Math.min(PIECE, own.length / 2)).slice(0, 2 * PIECE), {
    minLength: 1,
    ignore: SELDOM_MEANT,
  });
  const only = ["eng", ...nearest.slice(0, SHORTLIST).map(([code]) => code), "jpn"];
  // The detector's scores for all languages draw together as a text grows, so it gets the text in pieces.
  const count = Math.ceil(own.length / PIECE);
  const scores = new Map<string, number>();
  for (let at = 0; at < count; at++) {
    const piece = own.slice((at * own.length) / count, ((at + 1) * own.length) / count);
    for (const [code, score] of francAll(piece, { minLength: 1, only }))
      if (code !== "und") scores.set(code, (scores.get(code) ?? 0) + score / count);
  }
  if ((scores.get("eng") ?? 0) > 0.85) return ["en"];
  const ranked = [...scores]
    .sort(([, a], [, b]) => b - a)
    .map(([code, score]) => ({ code: new Intl.Locale(code).language, score }));
  // A language that has a code of two letters is likelier than one that has none.
  const major = ranked.filter(({ code }) => code.length === 2);
  return (major.length > 0 ? major : ranked)
    .filter(({ score }, _, [best]) => score >= CLOSE * best.score)
    .map(({ code }) => code);
}

/** From the start, the middle and the end, since an abstract or a notice may be in another language. */
function sampleOf(text: string): string {
  if (text.length <= SAMPLE) return text;
  const part = Math.floor(SAMPLE / 3);
  return [0, (text.length - part) / 2, text.length - part].map((at) => text.slice(at, at + part)).join(" ");
}
