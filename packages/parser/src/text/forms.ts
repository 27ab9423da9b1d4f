import type { RawToken } from "@mas/tree";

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

/** One spelling for tokens that differ only in typography, or in the Penn Treebank's escapes. */
export function plainForm(token: string): string {
  if (/^[a-z]+$/i.test(token)) return token;
  const plain = token
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]|\\(?=[/*])/gu, "")
    .replace(/[’ʼ]/g, "'")
    .replace(/[‐‑]/g, "-");
  return PLAIN.get(plain) ?? (plain || token);
}

/** The tokens' text, with each straight quotation mark turned to face the word that it touches. */
export function orientQuotes(tokens: readonly RawToken[]): string[] {
  return tokens.map(({ text, start, end }, at) => {
    if (text !== '"' && text !== "'") return text;
    const touchesLeft = tokens[at - 1]?.end === start;
    const touchesRight = tokens[at + 1]?.start === end;
    if (touchesLeft === touchesRight) return text;
    if (text === "'") return touchesRight ? "`" : "'";
    return touchesRight ? "``" : "''";
  });
}
