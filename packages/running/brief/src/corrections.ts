import { compareStatements } from "@mas/facts";
import { splitSentences } from "@mas/parser";
import { type BriefingStory, type Change, citationOf } from "@mas/report";
import type { Story } from "@mas/stories";
import { holdsNegation, isStopWord, noticeKindOf, stem } from "@mas/text";
import type { Document, Summary } from "@mas/tree";
import { quotation } from "./quotation.js";
import type { Version } from "./recall.js";
import { type Rewording, wordsOf } from "./versions.js";

/** More than this many edits, or removals, are a rewrite, which is told as an update unless it reverses a statement. */
const MAX_SILENT_EDITS = 3;
const NEW_TITLE_WORDS = 3;
const HEDGE = /\b(?:may|might|could)\b/;
const OPENING_CHARACTERS = 2000;
/** The gravest first. */
const NOTICES = ["retraction", "correction"] as const;
const HEADLINES = {
  correction: ["Correction to", "corrects an article"],
  retraction: ["Retraction of", "retracts an article"],
  edit: ["Edit to", "has changed an article"],
} as const;

/** The item that tells how an article has been corrected, retracted or changed, if it has. */
export function correctionOf(
  document: Document,
  previous: Version,
  words: number,
): BriefingStory | undefined {
  const { notices, rewordings, added, removed } = previous.difference;
  const titleNotice =
    document.title === previous.document.title ? undefined : noticeKindOf(document.title ?? "");
  const kinds = [titleNotice, ...notices.map(({ text }) => noticeKindOf(text))];
  const kind = NOTICES.find((notice) => kinds.includes(notice)) ?? "edit";
  const edits =
    kind !== "edit" || rewordings.length <= MAX_SILENT_EDITS ? rewordings : rewordings.filter(isReversal);
  const isRemoval = previous.isGone && added.length === 0 && removed.length <= MAX_SILENT_EDITS;
  const changes = [
    ...(kind === "edit" && added.length + edits.length === 0
      ? changeOfTitle(previous.document, document)
      : []),
    ...edits.map((edit) => changeOf(edit, previous.document, document)),
    ...(isRemoval && kind === "edit" ? removed : []).map(
      ({ text }): Change => ({ text: `Removed: “${text}”`, before: { document: previous.document, text } }),
    ),
  ];
  if (kind === "edit" && changes.length === 0) return undefined;
  const wanted = [...edits.map(({ after }) => after), ...added];
  const replaced = [...notices.map(({ text }) => text), ...edits.map(({ was }) => was)];
  return {
    ...itemOf(document, kind, replaced, quotation(document, notices, wanted, words)),
    earlier: [previous.document],
    changes,
  };
}

/** The item for a notice that was published apart from the article that it corrects. */
export function noticeIn({ documents, earlier }: Story, words: number): BriefingStory | undefined {
  for (const document of earlier.length > 0 ? documents : []) {
    const opening = splitSentences([{ ...document, text: document.text.slice(0, OPENING_CHARACTERS) }]);
    const kind = noticeKindOf(document.title ?? "") ?? noticeKindOf(opening[0]?.text ?? "");
    if (!kind) continue;
    return { ...itemOf(document, kind, [], quotation(document, [], opening, words)), earlier };
  }
  return undefined;
}

export function itemOf(
  document: Document,
  revision: keyof typeof HEADLINES,
  replaced: readonly string[],
  summary: Summary | undefined,
): BriefingStory {
  const { title = "", date } = document;
  const [quoting, plain] = HEADLINES[revision];
  const doubted = new Set(replaced.flatMap(contentOf));
  // The title may state the very claim that no longer holds.
  const isSafe =
    title !== "" && (revision === "retraction" || !contentOf(title).some((word) => doubted.has(word)));
  const headline = noticeKindOf(title)
    ? title
    : isSafe
      ? `${quoting} “${title}”`
      : `${citationOf(document, 0).outlet ?? document.id} ${plain}`;
  return { headline, documents: [document], sources: [document], date, revision, isUpdate: true, summary };
}

/** Titles are often reworded, so one is news only if it has a new figure or several new words, or another certainty. */
function changeOfTitle(old: Document, document: Document): Change[] {
  const [was, now] = [old.title, document.title];
  const had = new Set(contentOf(`${was} ${old.text}`));
  const fresh = contentOf(now ?? "").filter((word) => !had.has(word));
  if (!was || !now) return [];
  const isNews = fresh.length >= NEW_TITLE_WORDS || fresh.some((word) => /\d/.test(word));
  if (!isNews && HEDGE.test(was) === HEDGE.test(now) && holdsNegation(was) === holdsNegation(now)) return [];
  const text = `The headline was “${was}”, now “${now}”`;
  return [{ text, before: { document: old, text: was }, after: { document, text: now } }];
}

function contentOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => (isStopWord(word) ? [] : stem(word)));
}

function isReversal({ before, after }: Rewording): boolean {
  return compareStatements(after.tokens, before.tokens).contradicts > 0.5;
}

function changeOf({ before, after, was, now }: Rewording, old: Document, document: Document): Change {
  return {
    text: `Was “${was}”, now “${now}”`,
    before: { document: old, text: before.text },
    after: { document, text: after.text },
  };
}
