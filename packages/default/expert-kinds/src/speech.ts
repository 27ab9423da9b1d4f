import { isWordlike, type RawSentence, type TokenEdit } from "@mas/tree";

const HESITATION = /^(?:@|u+[hm]+|uhm|erm?|ah|eh|oh|h?m{2,}|hm|mm-hmm|uh-huh)$/;
/** These say nothing at the start of a spoken sentence. */
const LEAD_IN = /^(?:okay|ok|'?kay|alright|so|and|yeah|anyway)$/;
/** These say nothing where commas set them off. */
const ASIDE = /^(?:you know|i mean|like|well|right|now) ,/;
/** "That that" and "had had" are English, and "very very" or "five five" is meant. */
const MEANT_TWICE = /^(?:that|had|very|no|zero|one|two|three|four|five|six|seven|eight|nine|\d.*)$/;
const LONGEST_REPEAT = 4;

/** How many words from `at` are said again at once, as in "we will, we will" or "the b— button". */
function stumbleAt(words: readonly string[], at: number): number {
  for (let length = LONGEST_REPEAT; length > 0; length--) {
    const again = at + length + +/^[,—]$/.test(words[at + length] ?? "");
    const said = words.slice(at, at + length);
    if (!said.every(isWordlike) || said.every((word) => MEANT_TWICE.test(word))) continue;
    if (said.every((word, place) => word === words[again + place])) return again - at;
  }
  if (/^[,—]$/.test(words[at]) && /^[,—.]$/.test(words[at + 1] ?? "")) return 1;
  // With no vowel, the start of the next word is no word itself.
  return /^(?:[b-df-hj-np-tv-xz]{1,3}|[eou])$/.test(words[at]) && words[at + 1]?.startsWith(words[at])
    ? 1
    : 0;
}

/** For each token of a spoken sentence, whether it is a filler or a stumble. */
export function fillersIn({ tokens }: RawSentence): boolean[] {
  const all = tokens.map(({ text }) => text.toLowerCase());
  const isHesitation = (at: number): boolean =>
    // "ER", "UH" and "5 mm" are words.
    HESITATION.test(all[at] ?? "") && !/^\p{Lu}{2}/u.test(tokens[at].text) && !/^\d/.test(all[at - 1] ?? "");
  const dropped = all.map(
    (word, at) =>
      isHesitation(at) ||
      (word === "," && (isHesitation(at - 1) || (isHesitation(at + 1) && all[at + 2] === ","))),
  );
  const left = [...all.keys()].filter((at) => !dropped[at]);
  const words = left.map((at) => all[at]);
  let isOpening = true;
  for (let at = 0; at < words.length; ) {
    const rest = words.slice(at, at + 3).join(" ");
    const aside = isOpening || words[at - 1] === "," ? ASIDE.exec(rest)?.[0].split(" ").length : 0;
    const leadsIn = LEAD_IN.test(words[at]) && !/^so (?:far|that|many|much|long)\b/.test(rest);
    const length: number =
      aside || +(isOpening && (leadsIn || /^[,—]$/.test(words[at]))) || stumbleAt(words, at);
    for (const token of left.slice(at, at + length)) dropped[token] = true;
    isOpening &&= length > 0;
    at += length || 1;
  }
  return all.some((word, at) => !dropped[at] && isWordlike(word)) ? dropped : all.map(() => false);
}

/** Deletes the fillers, and puts the speaker's name and a capital at the start. */
export function spokenEdits(
  { tokens }: RawSentence,
  fillers: readonly boolean[],
  speaker?: string,
): TokenEdit[] {
  const edits = fillers.flatMap((is, start) => {
    if (!is || fillers[start - 1]) return [];
    const end = fillers.indexOf(false, start);
    return [{ start, end: end < 0 ? tokens.length : end, text: "", reason: "filler" }];
  });
  const start = fillers.indexOf(false);
  const first = tokens[start].text.replace(/^\p{Ll}+$/u, (word) => word[0].toUpperCase() + word.slice(1));
  const [text, reason] = speaker ? [`${speaker}: ${first}`, "speaker"] : [first, "capital"];
  return text === tokens[start].text ? edits : [...edits, { start, end: start + 1, text, reason }];
}
