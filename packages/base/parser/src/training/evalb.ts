import { isLeaf, subtrees, type Tree } from "@mas/tree";

/** Counts for one sentence, or summed over many. */
export interface Tally {
  readonly matched: number;
  readonly gold: number;
  readonly guessed: number;
  readonly rightTags: number;
  readonly tokens: number;
}

const UNSCORED_TAGS: ReadonlySet<string> = new Set([",", ":", ".", "``", "''"]);

/** Compares two normalized trees as EVALB does: by label, without punctuation, and with PRT as ADVP. */
export function compareTrees(gold: Tree, guess: Tree): Tally {
  const tagsOf = (tree: Tree): string[] => subtrees(tree).flatMap((node) => (isLeaf(node) ? node.label : []));
  const [goldTags, guessedTags] = [tagsOf(gold), tagsOf(guess)];
  const wordsBefore = [0];
  for (const tag of goldTags)
    wordsBefore.push(wordsBefore[wordsBefore.length - 1] + (UNSCORED_TAGS.has(tag) ? 0 : 1));
  const [wanted, guessed] = [gold, guess].map((tree) =>
    subtrees(tree)
      .filter((node) => !isLeaf(node) && wordsBefore[node.start] < wordsBefore[node.end])
      .map(
        ({ label, start, end }) =>
          `${label === "PRT" ? "ADVP" : label} ${wordsBefore[start]} ${wordsBefore[end]}`,
      ),
  );
  const unmatched = [...wanted];
  for (const phrase of guessed)
    if (unmatched.includes(phrase)) unmatched.splice(unmatched.indexOf(phrase), 1);
  return {
    matched: wanted.length - unmatched.length,
    gold: wanted.length,
    guessed: guessed.length,
    rightTags: goldTags.filter((tag, at) => tag === guessedTags[at]).length,
    tokens: goldTags.length,
  };
}

/** Bracket F1 and tag accuracy over all the sentences, from 0 to 1. */
export function scoresOf(tallies: readonly Tally[]): { f1: number; tags: number } {
  const total = (count: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[count], 0);
  const brackets = total("gold") + total("guessed");
  return {
    f1: brackets === 0 ? 1 : (2 * total("matched")) / brackets,
    tags: total("rightTags") / total("tokens"),
  };
}
