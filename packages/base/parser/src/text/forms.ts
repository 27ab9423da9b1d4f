import { facingMark, type RawToken } from "@mas/tree";

const PLAIN: ReadonlyMap<string, string> = new Map([
  ...spellings("(", "-LRB- -LSB- -LCB- [ {"),
  ...spellings(")", "-RRB- -RSB- -RCB- ] }"),
  ...spellings("``", "“ « „"),
  ...spellings("''", "” »"),
  ...spellings("`", "‘"),
  ...spellings("--", "— – ― --- _"),
  ...spellings("...", "… .. ...."),
  ...spellings("$", "£ € ¥ ₹"),
]);

function spellings(plain: string, others: string): [string, string][] {
  return others.split(" ").map((other) => [other, plain]);
}

/** The Penn Treebank writes 1/2 as 1\/2. */
export function unescaped(token: string): string {
  return token.replace(/\\(?=[/*])/g, "");
}

/** One spelling for tokens that differ only in typography, or in the Penn Treebank's escapes. */
export function plainForm(token: string): string {
  if (/^[a-z]+$/i.test(token)) return token;
  const plain = unescaped(token)
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[’ʼ]/g, "'")
    .replace(/[‐‑]/g, "-");
  return PLAIN.get(plain) ?? (plain || token);
}

const LEADS_INTO_QUOTE = /^(?:[([—–]|--)$/;
const FOLLOWS_QUOTE = /^(?:[.,;:!?)\]—–]|--)$/;

/** The tokens' text, with each straight or reversed quotation mark turned to face the word that it touches. */
export function orientQuotes(tokens: readonly RawToken[]): string[] {
  return tokens.map(({ text, start, end }, at) => {
    if (text !== '"' && text !== "'") return facingMark(tokens, at);
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const closes = before?.end === start && !LEADS_INTO_QUOTE.test(before.text);
    const opens = after?.start === end && !FOLLOWS_QUOTE.test(after.text);
    if (closes === opens) return text;
    if (text === "'") return opens ? "`" : "'";
    return opens ? "``" : "''";
  });
}

/** The tokens as a parser trained on the Penn Treebank expects them. */
export function pennTokens(tokens: readonly RawToken[]): string[] {
  return orientQuotes(tokens).map((token) =>
    plainForm(token).replaceAll("(", "-LRB-").replaceAll(")", "-RRB-"),
  );
}
