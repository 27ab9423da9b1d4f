import type { Tree } from "@mas/tree";
import { type Analysis, anyOf, mainLemma, mainVerb, textOf } from "../analysis.js";

/** Verbs that make a full statement with nothing after them, in the active and in the passive. */
const COMPLETE = anyOf(`
  die, collapse, explode, crash, burst, erupt, resign, retire, surrender, capsize, sink, derail, escape, flee,
  disappear, vanish, apologize, testify, reopen`);
const COMPLETE_PASSIVE = anyOf(`
  kill, injure, wound, hurt, arrest, detain, destroy, damage, evacuate, rescue, kidnap, abduct, murder, execute,
  convict, indict, acquit, assassinate, cancel, postpone, trap`);

function isPassive(sentence: Analysis, phrase: Tree): boolean {
  const outer = sentence.parents.get(phrase);
  const auxiliary = outer?.label === "VP" && outer.children.find(({ label }) => label.startsWith("VB"));
  return auxiliary ? sentence.tokens[auxiliary.start].lemma === "be" : false;
}

/**
 * Whether a verb phrase is left with too little: "The crash happened."
 */
export function strandsVerb(sentence: Analysis, phrase: Tree, kept: readonly Tree[]): boolean {
  const verb = mainVerb(phrase);
  if (phrase.label !== "VP" || verb === undefined || kept.some(({ label }) => label === "VP")) return false;
  const after = kept.filter(({ start, label }) => start > verb && /^(?:NP|PP|S|SBAR|ADJP)$/.test(label));
  const lemma = mainLemma(sentence, phrase);
  const attached = after.filter(
    (child) => sentence.words[child.start - 1] !== "," && textOf(sentence, child) !== "place",
  );
  if (attached.length > 0) return false;
  return !(isPassive(sentence, phrase) ? COMPLETE_PASSIVE : COMPLETE).test(lemma);
}
