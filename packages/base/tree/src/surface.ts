import { pairMarks } from "./marks.js";
import type { Piece } from "./pieces.js";
import { isWordlike, type RawSentence, type Sentence, UNSPACED } from "./sentence.js";
import { isSeparator } from "./separators.js";

const CLOSER = /^(?:["”“’'»«)\]」』）]|'')$/;
const PARTNER: Readonly<Record<string, string>> = {
  "“": "”",
  "”": "“",
  "``": "''",
  "''": "``",
  '"': '"',
  "»": "«",
  "«": "»",
  "„": "“",
};

function changed(piece: Piece, text: string, reason: string): Piece {
  return text === piece.text ? piece : { ...piece, text, reason: piece.reason ?? reason };
}

function inserted(text: string, beside: Piece, side: "before" | "after"): Piece {
  const after = side === "after";
  const [token, offset] = after ? [beside.end, beside.span[1]] : [beside.start, beside.span[0]];
  const place = { start: token, end: token, span: [offset, offset] as const };
  return { text, ...place, reason: "punctuation", leansLeft: after, leansRight: !after };
}

/** Removes brackets, quotation marks, currency signs and possessives whose partner or whose contents were cut. */
export function dropStrandedMarks(sentence: Sentence, pieces: readonly Piece[]): Piece[] {
  const stranded = new Set<number | undefined>();
  const survives = (token?: number): boolean => token === undefined || pieces.some((p) => p.start === token);
  for (const { open, close } of pairMarks(sentence.tokens)) {
    const holdsWord = pieces.some(
      ({ start, text }) => start > (open ?? -1) && start < (close ?? Infinity) && isWordlike(text),
    );
    if (!holdsWord || !survives(open) || !survives(close)) stranded.add(open).add(close);
  }
  for (const { text, start, end, leansRight } of pieces) {
    if (leansRight && /^\p{Sc}$/u.test(text) && !survives(end)) stranded.add(start);
  }
  const opener = pieces.find(({ text }) => isWordlike(text));
  if (opener?.leansLeft && sentence.tokens[opener.start].tag === "POS") stranded.add(opener.start);
  return pieces.filter((piece) => piece.reason !== undefined || !stranded.has(piece.start));
}

/** A quotation that runs over several sentences is opened and closed in each one that is printed. */
export function closeQuotations(sentence: RawSentence, pieces: readonly Piece[]): Piece[] {
  const closed = [...pieces];
  for (const { kind, open, close } of pairMarks(sentence.tokens)) {
    if (kind !== "quotation" || (open !== undefined && close !== undefined)) continue;
    const mark = pieces.find((piece) => piece.start === (open ?? close) && piece.reason === undefined);
    const partner = mark && PARTNER[mark.text];
    if (!partner) continue;
    // Where “ closes a quotation, as in German, „ opens it.
    if (open === undefined) closed.unshift(inserted(mark.text === "“" ? "„" : partner, closed[0], "before"));
    else closed.push(inserted(partner, closed[closed.length - 1], "after"));
  }
  return closed;
}

export function endWithStop(pieces: readonly Piece[]): Piece[] {
  const last = pieces.findLastIndex((piece) => !CLOSER.test(piece.text));
  const word = pieces.findLastIndex((piece, at) => at <= last && !isSeparator(piece));
  if (word < 0) return [...pieces];
  const [body, closers] = [pieces.slice(0, word + 1), pieces.slice(last + 1)];
  const [before, final] = [body.at(-2), body[word]];
  // An abbreviation's stop also ends the sentence.
  const isNewlyBefore = before && (before.end !== final.start || before.rule !== undefined);
  if (final.text === "." && isNewlyBefore && /[.?!]$/.test(before.text)) {
    return [...body.slice(0, -1), ...closers];
  }
  // An edit may have put a closing quotation mark behind the stop.
  if (/[.?!…]["”]?$/.test(final.text)) return [...body, ...closers];
  // Other scripts have stops of their own, or none.
  if (/\p{Sentence_Terminal}$/u.test(final.text) || UNSPACED.test(final.text)) return [...body, ...closers];
  // 'It prints "hello.":' has its stop already, inside the quotation marks.
  if (CLOSER.test(final.text) && before && /[.?!…]$/.test(before.text)) return [...body, ...closers];
  const bracket = closers.findLastIndex((piece) => /[)\]]/.test(piece.text)) + 1;
  const inside = [...body, ...closers.slice(0, bracket)];
  return [...inside, inserted(".", inside[inside.length - 1], "after"), ...closers.slice(bracket)];
}

/** Gives a capital to a word that now opens the sentence, and takes it from one that no longer does. */
export function mendCapitals(sentence: RawSentence | Sentence, pieces: readonly Piece[]): Piece[] {
  const opener = pieces.find((piece) => isWordlike(piece.text));
  const sourceOpener = sentence.tokens.findIndex((token) => isWordlike(token.text));
  return pieces.map((piece) => {
    if (piece === opener) {
      const untouched = piece.start === sourceOpener && piece.reason === undefined;
      // "iPhone" and "example.org" keep their spelling.
      if (untouched || !/^\p{Ll}[^\s\p{Lu}.@]*(?:\s|$|-)/u.test(piece.text)) return piece;
      return changed(piece, piece.text[0].toUpperCase() + piece.text.slice(1), "capital");
    }
    const token = sentence.tokens[piece.start];
    const isCommon = token && "tag" in token && !token.tag.startsWith("NNP");
    if (piece.start !== sourceOpener || !isCommon || !/^(?!I$)\p{Lu}\p{Ll}*$/u.test(piece.text)) return piece;
    return changed(piece, piece.text.toLowerCase(), "capital");
  });
}

/** Chooses between "a" and "an" where the next word has changed. */
export function mendArticles(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece, at) => {
    if (!(at === 0 ? /^an?$/i : /^an?$/).test(piece.text)) return piece;
    const next = pieces.find((other, position) => position > at && /[\p{L}\p{N}$£€]/u.test(other.text));
    const undisturbed = pieces[at + 1]?.start === piece.end && next?.reason === undefined;
    if (!next || (undisturbed && piece.reason === undefined)) return piece;
    const word = isWordlike(next.text) ? next.text : (pieces[pieces.indexOf(next) + 1]?.text ?? "");
    return changed(piece, piece.text[0] + (startsWithVowelSound(word) ? "n" : ""), "article");
  });
}

function startsWithVowelSound(word: string): boolean {
  if (/^(?:8|1[18](?:\d\d)?(?!\d))/.test(word)) return true;
  // Short capitals are read letter by letter: "an FBI agent", but "a NATO base".
  if (/^(?:[A-Z]{1,3}|[^AEIOUa-z\d\W]{4,})(?![A-Za-z])/.test(word)) return /^[AEFHILMNORSX]/.test(word);
  if (/^(?:hour|honest|honou?r|heir)/i.test(word)) return true;
  return (
    /^[aeiou]/i.test(word) && !/^(?:eu|ew|once\b|one\b|uni(?![dmn])|unan|u[bfkrst][aeiou]|ukr)/i.test(word)
  );
}
