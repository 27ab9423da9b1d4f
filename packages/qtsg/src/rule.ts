import { headToken, isLeaf, isPunctuation, type Rewrite, type Sentence, type Tree } from "@mas/tree";
import * as z from "zod/mini";

/** The source child at `from`, which must be the word `replaces`, printed as `word`. */
export interface Substitution {
  readonly from: number;
  readonly replaces: string;
  readonly word: string;
}

export interface Rule {
  readonly label: string;
  /** The children's labels, with the commas and dashes between them but no other punctuation. */
  readonly source: readonly string[];
  /** Positions in `source`, in printed order. Punctuation is left to the printer. */
  readonly target: readonly (number | Substitution)[];
  /** Set on a rule that makes a clause into a sentence: where in the source the clause must stand. */
  readonly within?: string;
  /** How often training saw it. */
  readonly count: number;
}

export interface Grammar {
  readonly rules: readonly Rule[];
}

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
      within: z.optional(z.string()),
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

export function patternOf(label: string, source: readonly string[]): string {
  return `${label} → ${source.join(" ")}`;
}

/** Where a clause stands, such as `S` or `VP SBAR/that`. Undefined if it could not be a sentence. */
export function clauseContext(
  clause: Tree,
  parents: ReadonlyMap<Tree, Tree>,
  { tokens }: Sentence,
): string | undefined {
  const parent = parents.get(clause);
  const labels = clause.children.map((child) => child.label);
  const hasSubject = labels.includes("NP") && labels.indexOf("NP") < labels.indexOf("VP");
  const hasTense = /^(?:VBD|VBZ|VBP|MD)$/.test(tokens[headToken(clause)].tag);
  if (!parent || clause.label !== "S" || !hasSubject || !hasTense) return undefined;
  if (parent.label !== "SBAR") return parent.label;
  const [opener] = parent.children;
  const introduction =
    opener === clause ? "" : `/${isLeaf(opener) ? tokens[opener.start].lemma : opener.label}`;
  return `${parents.get(parent)?.label} SBAR${introduction}`;
}

export function kindOf({ target, within }: Rule): Rewrite["kind"] {
  if (within !== undefined) return "extraction";
  if (target.some((item) => typeof item !== "number")) return "substitution";
  const positions = target.map(positionOf);
  return positions.some((position, at) => position < positions[at - 1]) ? "reordering" : "deletion";
}

/** Such as `NP → NP PP ⇒ NP`. Children that share a label are numbered. */
export function describeRule({ label, source, target, within }: Omit<Rule, "count">): string {
  const names = source.map((name, at) => {
    const substitution = target.find((item) => typeof item !== "number" && item.from === at);
    if (typeof substitution === "object") return `"${substitution.replaces}"`;
    if (!/^[A-Z]/.test(name) || source.indexOf(name) === source.lastIndexOf(name)) return name;
    const rank = source.slice(0, at + 1).filter((other) => other === name).length;
    return name + String(rank).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  });
  const result = target.map((item) => (typeof item === "number" ? names[item] : `"${item.word}"`)).join(" ");
  if (within === undefined) return `${patternOf(label, names)} ⇒ ${result}`;
  return `${patternOf(`${label} in ${within}`, names)} ⇒ ${result} .`;
}
