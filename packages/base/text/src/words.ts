import { plain } from "./lexicon/list.js";
import { naturalStopWords, porterStemmer } from "./natural.js";

// How many stems are cached: enough for the distinct words of the largest input, which several steps stem in turn.
const MAX_REMEMBERED = 400_000;
// Longer than any English word. Such a token is an address or a code, and has no suffix to lose.
const MAX_WORD_LENGTH = 40;
const stems = new Map<string, string>();

/** The Porter stem, in lower case and with straight apostrophes. */
export function stem(word: string): string {
  if (word.length > MAX_WORD_LENGTH) return plain(word);
  let found = stems.get(word);
  if (found === undefined) {
    if (stems.size >= MAX_REMEMBERED) stems.clear();
    const lower = plain(word);
    found = lower === word ? porterStemmer.stem(word) : stem(lower);
    stems.set(word, found);
  }
  return found;
}

/** Function words that natural's list lacks, with the clitics that a treebank tokenizer splits off. */
const FUNCTION_WORDS = `
  's 're 've 'll 'd 'm n't ca wo across against along although among around down either else ever every
  having hers herself however just may neither no nor not off once onto per say says shall though thus
  toward towards unless upon us via whether whose will within without yet yourselves`;

/** Written just so, these are a month, a country and an agency. */
const NAMES: readonly string[] = ["May", "US", "WHO"];

let stopWords: ReadonlySet<string> | undefined;

/** Whether the word, in any letter case, says little on its own. Numbers are not stop words. */
export function isStopWord(word: string): boolean {
  stopWords ??= new Set([
    ...naturalStopWords.filter((entry) => /^[a-z]+$/.test(entry)),
    ...FUNCTION_WORDS.trim().split(/\s+/),
  ]);
  return stopWords.has(plain(word)) && !NAMES.includes(word);
}
