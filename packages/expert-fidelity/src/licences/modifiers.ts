import { headChild, isLeaf } from "@mas/tree";
import { anyOf, type Cut, textOf } from "../analysis.js";
import { isUnderOperator, mayWiden } from "../guards/scope.js";
import type { Kind } from "./licence.js";

/** These add emphasis or a link, and leave the truth of a statement alone even under negation. */
const IDLE_ADVERB = anyOf(`also, already, actually, currently`);
const MANNER_ADVERB = anyOf(`
  recently, finally, eventually, ultimately, subsequently, quickly, swiftly, promptly, immediately, suddenly,
  formally, officially, successfully, repeatedly, strongly, unanimously, overwhelmingly, sharply, steadily`);

/** An adverb before a verb, from a list of those that neither hedge nor limit. */
export function adverb(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  if (!/^(?:ADVP|RB)$/.test(child.label) || !/^(?:S|VP)$/.test(parent.label)) return undefined;
  const { words, tokens } = sentence;
  const precedesVerb = /^(?:VB.?|MD)$/.test(tokens[child.end]?.tag ?? "");
  if (!precedesVerb || /^(?:and|but|or|not|n't|more|most|as|so|very)$/.test(words[child.start - 1] ?? ""))
    return undefined;
  const text = textOf(sentence, child);
  if (text === "also")
    return words.slice(0, child.start).some((word) => /^(?:only|but|while|addition)$/.test(word))
      ? undefined
      : "connective";
  if (IDLE_ADVERB.test(text)) return isUnderOperator(cut) ? undefined : "adverb";
  return MANNER_ADVERB.test(text) && mayWiden(cut) ? "adverb" : undefined;
}

/** Adjectives that colour a noun and seldom pick one thing out from others. */
const COLOURING = anyOf(`
  massive, huge, enormous, vast, powerful, devastating, deadly, sudden, dramatic, tragic, fierce, famous, famed,
  renowned, prestigious, prominent, popular, controversial, sprawling, sweeping, ambitious, lengthy, brutal, bloody,
  horrific, terrible, spectacular, stunning, beautiful, picturesque, scenic, bustling, tiny, remote, historic,
  landmark, veteran, longtime, troubled, embattled, beleaguered, \\d+-(?:year-old|member|page)`);
const COMPASS = anyOf(`(?:north|south)(?:east|west)?ern, eastern, western, central, coastal`);

/** A colouring adjective, or the bearing in "the northern city of Oxley". */
export function adjective(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  const { words, tokens } = sentence;
  const head = headChild(parent);
  if (parent.label !== "NP" || child.label !== "JJ" || !isLeaf(head) || head.start <= child.start)
    return undefined;
  const isListed = parent.children.some(({ label }) => /^(?:CC|,|RB.?)$/.test(label));
  if (isListed || /^\p{Lu}/u.test(tokens[child.start].text)) return undefined;
  const word = words[child.start];
  if (COMPASS.test(word)) {
    return /^(?:city|town|province|state|village|port|island) of$/.test(
      words.slice(head.start, head.end + 1).join(" "),
    )
      ? "adjective"
      : undefined;
  }
  const isIntroduced = /^(?:an?|the|his|her|its|their|'s)$/.test(words[child.start - 1] ?? "");
  const isPredicate = tokens
    .slice(Math.max(0, parent.start - 2), parent.start)
    .some(({ lemma }) => /^(?:be|become|remain|as|such)$/.test(lemma));
  const isLight = MEASURED_NOUN.test(tokens[head.start].lemma);
  return COLOURING.test(word) &&
    isIntroduced &&
    !isPredicate &&
    !isLight &&
    head.label !== "NNS" &&
    mayWiden(cut)
    ? "adjective"
    : undefined;
}

/** With these the adjective is the point: "a huge number", "a devastating effect". */
const MEASURED_NOUN = anyOf(`
  number, amount, majority, minority, part, share, portion, fraction, percentage, scale, size, range, array, area,
  effect, impact, consequence, result, toll, way, manner, role, thing, one, difference, level, rate, cost, price, vote,
  figure, issue, place, possibility, chance, control, region, location, form, type, kind, time, day, year, turn, blow`);
