import irregularForms from "../data/irregular-forms.json" with { type: "json" };
import { porterStem } from "./porter.js";

export interface TokenOptions {
  /** Cut every text to this many whitespace-separated words first, as ROUGE's `-l` does. */
  readonly words?: number;
  /** ROUGE's `-m`. The default is true. */
  readonly stem?: boolean;
  /** Keep the letters and digits of every script. The official tokenizer keeps ASCII only. */
  readonly unicode?: boolean;
}

const ASCII_TOKEN = /[A-Za-z0-9]+/g;
// Chinese and Japanese are written without spaces, so each of their characters is a token.
const UNICODE_TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}]\p{M}*)+/gu;

/** The tokens of each line. ROUGE takes a line to be a sentence. */
export function tokenize(text: string, options: TokenOptions): string[][] {
  return cutLines(text, options.words).map((line) => {
    const found = options.unicode ? line.normalize("NFKC").match(UNICODE_TOKEN) : line.match(ASCII_TOKEN);
    const tokens = (found ?? []).map((token) => token.toLowerCase());
    return options.stem === false ? tokens : tokens.map(stem);
  });
}

/** The lines that are not blank, up to the word limit. */
export function cutLines(text: string, limit = Number.POSITIVE_INFINITY): string[] {
  const lines: string[] = [];
  let left = limit;
  for (const line of text.split(/[\r\n]/)) {
    const words = line.match(/\S+/g)?.slice(0, left) ?? [];
    if (words.length > 0) lines.push(words.join(" "));
    left -= words.length;
  }
  return lines;
}

const MAX_REMEMBERED = 100_000;
const stems = new Map<string, string>();

function stem(token: string): string {
  if (token.length <= 3) return token;
  let found = stems.get(token);
  if (found === undefined) {
    const baseOf: Readonly<Record<string, string>> = irregularForms;
    found = Object.hasOwn(baseOf, token) ? baseOf[token] : porterStem(token);
    if (stems.size >= MAX_REMEMBERED) stems.clear();
    stems.set(token, found);
  }
  return found;
}

/** Above the odd accented name in English, and below ordinary French or German. */
const DAMAGED_SHARE = 0.05;

/** A warning if the official tokenizer would drop letters from enough of any text's words to matter. */
export function tokenizerWarning(texts: readonly string[], options: TokenOptions = {}): string | undefined {
  if (options.unicode) return undefined;
  let affected = 0;
  let example = "";
  for (const text of texts) {
    const words = cutLines(text, options.words).flatMap((line) => line.split(" "));
    const damaged = words.filter((word) => /(?!\p{ASCII})[\p{L}\p{M}\p{Nd}]/u.test(word));
    if (damaged.length === 0 || damaged.length < DAMAGED_SHARE * words.length) continue;
    affected++;
    example ||= [...damaged[0]].slice(0, 20).join("");
  }
  if (affected === 0) return undefined;
  return (
    `The official ROUGE tokenizer drops non-ASCII letters, as in ${JSON.stringify(example)}, which distorts ` +
    `${affected} of the ${texts.length} texts. Score with --unicode to keep them.`
  );
}
