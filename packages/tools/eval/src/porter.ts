// Porter's stemmer (1980) in the variant that ROUGE 1.5.5 uses. The stemmers on npm differ from it in step 4.

type Suffixes = Readonly<Record<string, string>>;

const STEP_2: Suffixes = {
  ational: "ate",
  tional: "tion",
  enci: "ence",
  anci: "ance",
  izer: "ize",
  bli: "ble",
  alli: "al",
  entli: "ent",
  eli: "e",
  ousli: "ous",
  ization: "ize",
  ation: "ate",
  ator: "ate",
  alism: "al",
  iveness: "ive",
  fulness: "ful",
  ousness: "ous",
  aliti: "al",
  iviti: "ive",
  biliti: "ble",
  logi: "log",
};

const STEP_3: Suffixes = { icate: "ic", ative: "", alize: "al", iciti: "ic", ical: "ic", ful: "", ness: "" };

/** Step 4 is three steps in a row, so that one word can lose several of these. */
const STEP_4 = [
  /(?:al|ance|ence|er|ic|able|ible|ant|ement|ou|ism|ate|iti|ous|ive|ize)$/,
  /ment$/,
  /(?:ent|(?<=[st])ion)$/,
];

/** Takes a word in lower case. */
export function porterStem(word: string): string {
  let stem = dropVerbEnding(word.replace(/(?<=ss|i)es$|(?<=[^s])s$/, ""));
  if (stem.endsWith("y") && shapeOf(stem.slice(0, -1)).includes("v")) stem = `${stem.slice(0, -1)}i`;
  stem = replaceSuffix(replaceSuffix(stem, STEP_2), STEP_3);
  for (const suffix of STEP_4) {
    const shorter = stem.replace(suffix, "");
    if (shorter !== stem && measure(shorter) > 1) stem = shorter;
  }
  if (stem.endsWith("e")) {
    const shorter = stem.slice(0, -1);
    if (measure(shorter) > 0 && !isShortSyllable(shorter)) stem = shorter;
  }
  return stem.endsWith("ll") && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}

/** Step 1b. */
function dropVerbEnding(word: string): string {
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, "");
  if (stem === word || !shapeOf(stem).includes("v")) return word;
  if (/([^aeiouylsz])\1$/.test(stem)) return stem.slice(0, -1);
  return /(?:at|bl|iz)$/.test(stem) || isShortSyllable(stem) ? `${stem}e` : stem;
}

/** Only the first suffix that matches is tried. */
function replaceSuffix(word: string, suffixes: Suffixes): string {
  const suffix = Object.keys(suffixes).find((ending) => word.endsWith(ending));
  if (suffix === undefined) return word;
  const stem = word.slice(0, -suffix.length);
  return measure(stem) > 0 ? stem + suffixes[suffix] : word;
}

/** "c" for each consonant and "v" for each vowel. A y after a consonant is a vowel. */
function shapeOf(word: string): string {
  let shape = "";
  let last = "v";
  for (const letter of word) {
    last = "aeiou".includes(letter) || (letter === "y" && last === "c") ? "v" : "c";
    shape += last;
  }
  return shape;
}

/** Porter's m: how often a consonant follows a vowel. */
function measure(word: string): number {
  return shapeOf(word).split("vc").length - 1;
}

function isShortSyllable(word: string): boolean {
  return /^c+vc$/.test(shapeOf(word)) && !/[wxy]$/.test(word);
}
