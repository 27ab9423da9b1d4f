import { entriesByKind } from "./list.js";

/**
 * What a verb does with a statement. `saying` passes it on, and `claiming` marks it as the speaker's own view.
 * `doubting` denies or asks it. `thinking` credits it to a mind, and `showing` to evidence.
 */
export type SpeechKind = "saying" | "claiming" | "doubting" | "thinking" | "showing";

const VERBS: Readonly<Record<SpeechKind, string>> = {
  saying: "say, tell, report, announce, add, state, confirm, note, explain, write",
  claiming: `
    claim, allege, argue, contend, insist, warn, testify, admit, acknowledge, concede, assert, declare, predict,
    estimate, suggest, recommend, rule, charge, reply, shout, yell, cry, exclaim`,
  doubting: "deny, ask, wonder",
  thinking: "believe, think",
  showing: "show, find, indicate, conclude, reveal, quote, cite",
};

const IRREGULAR_PAST: Readonly<Record<string, string>> = {
  say: "said",
  tell: "told",
  write: "wrote",
  think: "thought",
  find: "found",
  admit: "admitted",
};

/** Without a tag, these are more often nouns. */
const NOUN =
  /^(?:states?|notes?|rules?|ruling|report|charge|estimate|show|cry|wonder|thought|finding|writing)$/;

function pastOf(verb: string): string {
  return IRREGULAR_PAST[verb] ?? `${verb.replace(/e$/, "").replace(/([^aeiou])y$/, "$1i")}ed`;
}

function formsOf(verb: string): string[] {
  const present = `${verb.replace(/([^aeiou])y$/, "$1ie")}s`;
  return [verb, present, pastOf(verb), `${verb.replace(/e$/, "").replace(/mit$/, "mitt")}ing`];
}

const FORMS: ReadonlyMap<string, { readonly verb: string; readonly kind: SpeechKind }> = new Map(
  entriesByKind(VERBS).flatMap(([verb, kind]) =>
    formsOf(verb).map((form) => [form, { verb, kind }] as const),
  ),
);

/** The kind of a verb, given as a lemma or in any form. It takes the nouns "report" and "state" too. */
export function speechKind(verb: string): SpeechKind | undefined {
  return FORMS.get(verb.toLowerCase())?.kind;
}

/** Whether a word of running text reports someone's speech: "said", "says", "warned". It needs no tag. */
export function isSpeechVerb(word: string): boolean {
  const lower = word.toLowerCase();
  const entry = FORMS.get(lower);
  if (!entry || entry.kind === "thinking" || entry.kind === "showing") return false;
  return lower === pastOf(entry.verb) || /^(?:says?|tells|asks|adds|writes)$/.test(lower);
}

/** Whether a word of running text passes speech on and says nothing else: "said", but not "warned" or "announced". */
export function isPlainSpeechVerb(word: string): boolean {
  return /^(?:said|says?|told|tells|added)$/i.test(word);
}

/** Whether a word of running text credits a statement to anyone or anything: "said", "showing", "according". */
export function creditsSource(word: string): boolean {
  const lower = word.toLowerCase();
  return (FORMS.has(lower) && !NOUN.test(lower)) || /^(?:according|allegedly|allegations?)$/.test(lower);
}
