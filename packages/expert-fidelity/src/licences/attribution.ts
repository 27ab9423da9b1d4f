import { subjectOf, type Tree } from "@mas/tree";
import { type Analysis, anyOf, hasTag, holdsAny, mainLemma, textOf } from "../analysis.js";
import { isStatement } from "../guards/parse.js";
import { holdsOperator, isPastEvent } from "../guards/scope.js";

/** Those whose job is to record what happened. */
const RECORDER = anyOf(`
  (?:the )?(?:(?:local|state|hospital|rescue|emergency|fire|health) )?(?:police|officials|authorities|rescuers|firefighters)`);
/** Events that anyone on the spot could see, and that blame nobody. */
const MISHAP = anyOf(`die, collapse, crash, derail, sink, capsize, erupt, burst, explode`);
const MISHAP_PASSIVE = anyOf(
  `kill, injure, hurt, wound, evacuate, rescue, destroy, damage, trap, hospitalize`,
);
const BLAME = holdsAny(`
  by, because, due, after, when, as, who, which, that, suspect\\w*, alleg\\w+, apparent\\w*, believed, feared, \\w+ly,
  militants?, rebels?, terrorists?, insurgents?, guerrillas?, attack\\w*`);

/**
 * Whether a clause may stand without the "police said" around it. Only a plain report of a mishap may:
 * a claim, an opinion, a forecast, a denial or a charge keeps its source.
 */
export function mayStandAlone(sentence: Analysis, clause: Tree): boolean {
  const root = sentence.tree;
  const speaker = subjectOf(root);
  if (!speaker || !isStatement(clause) || !RECORDER.test(textOf(sentence, speaker))) return false;
  const frame = `${textOf(sentence, { start: 0, end: clause.start })} ${textOf(sentence, { start: clause.end, end: root.end })}`;
  const rest = frame.replace(textOf(sentence, speaker), "").trim();
  if (!/^(?:said|reported|confirmed)(?: (?:on )?\w+day)?(?: that)?$/.test(rest)) return false;
  const verb = mainLemma(sentence, clause);
  const isPassive = /\b(?:was|were|been)\b/.test(textOf(sentence, clause));
  return (
    (MISHAP.test(verb) || (isPassive && MISHAP_PASSIVE.test(verb))) &&
    isPastEvent(sentence, clause) &&
    !holdsOperator(sentence, clause) &&
    !BLAME.test(textOf(sentence, clause)) &&
    !hasTag(sentence, clause, /^(?:MD|PRP\$?|``|'')$/)
  );
}
