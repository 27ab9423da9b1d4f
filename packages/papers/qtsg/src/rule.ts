import { isPunctuation, type Rewrite, type Tree } from "@mas/tree";
import * as z from "zod/mini";

/** The words `replaces`, which begin at the source child `from`, printed as `word`. */
export interface Substitution {
  readonly from: number;
  /** In lower case, with a space between tokens. They may run on into the next children. */
  readonly replaces: string;
  readonly word: string;
}

export interface Rule {
  readonly label: string;
  /** The children's labels, with the commas and dashes between them but no other punctuation. */
  readonly source: readonly string[];
  /** Positions in `source`, in printed order. Punctuation is left to the printer. */
  readonly target: readonly (number | Substitution)[];
  /**
   * How the phrase that it deletes, or the rest of one that a substitution runs into, must begin: a preposition
   * or conjunction, or else a tag. Without it, any phrase matches.
   */
  readonly opening?: string;
  /** The lemmas of which one must head the deleted phrase, or the speaker of an extracted clause. Without it, any may. */
  readonly heads?: readonly string[];
  /** Set on a rule that makes a clause into a sentence: where in the source the clause must stand. */
  readonly within?: string;
  /** With `within`: the lemma of the word that the clause must depend on. Without it, any word matches. */
  readonly governor?: string;
  /** How often training saw it. */
  readonly count: number;
}

export type Pattern = Omit<Rule, "count">;

export interface Grammar {
  readonly rules: readonly Rule[];
}

const PHRASE = /^(?:NP|VP|PP|ADJP|ADVP|PRN|S|SBAR)$/;

export function positionOf(item: number | Substitution): number {
  return typeof item === "number" ? item : item.from;
}

export function checkGrammar(data: unknown): Grammar {
  const substitution = z.object({
    from: z.int(),
    replaces: z.string(),
    word: z.string().check(z.regex(/^\S+$/)),
  });
  const rule = z
    .object({
      label: z.string(),
      source: z.array(z.string()),
      target: z.array(z.union([z.int(), substitution])).check(z.minLength(1)),
      opening: z.optional(z.string()),
      heads: z.optional(z.array(z.string())),
      within: z.optional(z.string()),
      governor: z.optional(z.string()),
      count: z.number(),
    })
    .check(
      z.refine(({ source, target }) => {
        const positions = target.map(positionOf);
        return positions.every((position, at) => position in source && positions.indexOf(position) === at);
      }),
    );
  return z.object({ rules: z.array(rule) }).parse(data);
}

export function isSeparator(tree: Tree): boolean {
  return tree.label === "," || tree.label === ":";
}

/** The children that a rule's `source` describes. */
export function matchedChildren({ children }: Tree): Tree[] {
  const first = children.findIndex((child) => !isPunctuation(child));
  const last = children.findLastIndex((child) => !isPunctuation(child));
  return children.slice(first, last + 1).filter((child) => !isPunctuation(child) || isSeparator(child));
}

export function substitutionOf({ target }: Pattern): Substitution | undefined {
  return target.find((item) => typeof item !== "number");
}

/**
 * The position of the child that `opening` and `heads` describe, or -1: the first phrase that the rule deletes.
 * A conjunct, an aside between commas or a single word counts only if it deletes no other.
 */
export function deletedPhraseAt(rule: Pattern): number {
  if (substitutionOf(rule)) return -1;
  const { label, source, target } = rule;
  const isCoordinate = (at: number): boolean => source[at] === label && /^(?:CC|,|:)$/.test(source[at - 1]);
  const isAside = (at: number): boolean =>
    /^(?:PP|VP|SBAR)$/.test(source[at]) && source[at === 0 ? 1 : at - 1] === ",";
  const deleted = [...source.keys()].filter((at) => !target.includes(at) && /^[A-Z]/.test(source[at]));
  const phrases = deleted.filter((at) => PHRASE.test(source[at]));
  return phrases.find((at) => !isCoordinate(at) && !isAside(at)) ?? phrases[0] ?? deleted[0] ?? -1;
}

export function patternOf(label: string, source: readonly string[]): string {
  return `${label} → ${source.join(" ")}`;
}

export function kindOf({ target, within }: Pattern): Rewrite["kind"] {
  if (within !== undefined) return "extraction";
  if (target.some((item) => typeof item !== "number")) return "substitution";
  const positions = target.map(positionOf);
  return positions.some((position, at) => position < positions[at - 1]) ? "reordering" : "deletion";
}

/** Such as `NP → NP PP/in ⇒ NP`. Children that share a label are numbered, and `heads` stand in brackets. */
export function describeRule(rule: Pattern): string {
  const { label, source, target, opening, heads, within, governor } = rule;
  const substitution = substitutionOf(rule);
  const anchor = (opening === undefined ? "" : `/${opening}`) + (heads ? `[${heads.join("|")}]` : "");
  const anchored = substitution ? substitution.from + 1 : deletedPhraseAt(rule);
  const names = source.map((name, at) => {
    const suffix = at === anchored ? anchor : "";
    if (substitution?.from === at) return `"${substitution.replaces}"`;
    if (substitution && !target.includes(at) && /^[A-Z]/.test(name)) return "";
    if (!/^[A-Z]/.test(name) || source.indexOf(name) === source.lastIndexOf(name)) return name + suffix;
    const rank = source.slice(0, at + 1).filter((other) => other === name).length;
    return name + String(rank).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]) + suffix;
  });
  const fragment = names.filter((name) => name !== "");
  const result = target.map((item) => (typeof item === "number" ? names[item] : `"${item.word}"`)).join(" ");
  if (within === undefined) return `${patternOf(label, fragment)} ⇒ ${result}`;
  const place = governor === undefined ? within : `${within} after "${governor}"${anchor}`;
  return `${patternOf(`${label} in ${place}`, fragment)} ⇒ ${result} .`;
}
