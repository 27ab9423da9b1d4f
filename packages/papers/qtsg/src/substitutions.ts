import { isLeaf, isWordlike, type Sentence, type Token, type Tree } from "@mas/tree";
import { isContent, type TreePair } from "./align.js";
import { openingAt, textOf } from "./match.js";
import { matchedChildren, type Pattern } from "./rule.js";

/** The most words that one word may replace. */
const LONGEST_RUN = 3;
/** Where one of these takes another's place, the summary speaks of something else. */
const NAMES_A_THING = /^(?:NN|CD|JJ)/;

/** A run of the source's words, and the one word that a summary has between the same neighbours. */
export interface Swap {
  readonly replaces: string;
  /** The same as `replaces` where the summary changed nothing. */
  readonly word: string;
  /** Absent where nothing changed. */
  readonly rule?: Pattern;
}

/** Leaves align by identity, so a word that the summary brings in is known by the aligned leaves on its two sides. */
export function swapsIn({ source, reference }: TreePair): Swap[] {
  const swaps: Swap[] = [];
  const lemmaAt = ({ tokens }: Sentence, at: number): string => tokens[at]?.lemma ?? "";
  for (const [at, fresh] of reference.tokens.entries()) {
    if (!isWordlike(fresh.text)) continue;
    const lowerCase = textOf({ start: at, end: at + 1 }, reference);
    const word = fresh.tag.startsWith("NNP") ? fresh.text : lowerCase;
    const beside = [reference.tokens[at - 1], reference.tokens[at + 1]];
    const isBesideContent = beside.some((token) => token && isContent(token));
    for (const start of source.tokens.keys()) {
      if (lemmaAt(source, start - 1) !== lemmaAt(reference, at - 1)) continue;
      for (let end = start + 1; end <= Math.min(start + LONGEST_RUN, source.tokens.length); end++) {
        if (lemmaAt(source, end) !== lemmaAt(reference, at + 1) || (end === start + 1 && !isBesideContent))
          continue;
        const replaces = textOf({ start, end }, source);
        const rule = mayReplace(source.tokens.slice(start, end), fresh) && ruleFor(start, end, word, source);
        if (replaces === lowerCase) swaps.push({ replaces, word: replaces });
        else if (rule) swaps.push({ replaces, word, rule });
      }
    }
  }
  return swaps;
}

/** A run that holds the word has only lost its other words. */
function mayReplace(run: readonly Token[], { text, tag }: Token): boolean {
  const isOther = (token: Token): boolean =>
    isWordlike(token.text) && token.text.toLowerCase() !== text.toLowerCase();
  return run.every(isOther) && (run.length > 1 || (run[0].tag === tag && !NAMES_A_THING.test(tag)));
}

/** The rule at the lowest phrase that holds the whole run, if the run begins with one of that phrase's own words. */
function ruleFor(start: number, end: number, word: string, sentence: Sentence): Pattern | undefined {
  const lowest = (tree: Tree): Tree => {
    const child = tree.children.find((each) => !isLeaf(each) && each.start <= start && end <= each.end);
    return child ? lowest(child) : tree;
  };
  const tree = lowest(sentence.tree);
  const children = matchedChildren(tree);
  const from = children.findIndex((child) => child.start === start);
  if (from < 0 || !isLeaf(children[from])) return undefined;
  const substitution = { from, replaces: textOf({ start, end }, sentence), word };
  const target = children.flatMap((child, at) => {
    if (at === from) return substitution;
    return /^[A-Z$]/.test(child.label) && (child.start < start || child.end > end) ? at : [];
  });
  const endsInChild = children.some((child) => child.start < end && end < child.end);
  const rule = { label: tree.label, source: children.map(({ label }) => label), target };
  return endsInChild ? { ...rule, opening: openingAt(end, sentence) } : rule;
}
