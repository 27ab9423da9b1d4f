import { annotationOf } from "@mas/experts";
import { guards } from "@mas/guards";
import { assembleSummary, countWords, type PrintedSentence, type Summary } from "@mas/tree";
import { type Line, readAnswer } from "./answer.js";
import { type Brief, shown } from "./brief.js";
import { checkLine, type LineVerdict } from "./check-line.js";
import { finished } from "./finish.js";

export type Verdict =
  | { readonly summary: Summary }
  | {
      /** What the editor must mend. These may quote its answer. */
      readonly faults: readonly string[];
      /** For the user: the kinds of fault, such as "too many words". It quotes nothing. */
      readonly reason: string;
    };

const MAX_FAULTS = 12;
const REASONS = {
  form: "lines not in the form asked for",
  length: "too many words",
  words: "added or moved words",
  meaning: "cuts that change the meaning",
} as const;
const FORM = 'Give one sentence a line, each starting with its number, such as "[7]".';
/** An editor that copies a line of the brief may copy our remarks too. */
const REMARKS = /\s*\{[^{}]*\}$/;

interface Fault {
  readonly kind: keyof typeof REASONS;
  readonly text: string;
}

/** Checks an editor's answer. The summary is printed from the sources, never from the answer's own text. */
export function check(brief: Brief, answer: string): Verdict {
  const { words } = brief.cluster;
  const { lines, strays } = readAnswer(answer);
  if (lines.length === 0)
    return refusal([{ kind: "form", text: `The answer has no numbered line. ${FORM}` }]);
  if (lines.length > words)
    return refusal([
      { kind: "length", text: `The answer has ${lines.length} lines, and only ${words} words fit.` },
    ]);

  const verdicts = lines.map((line) => verdictOn(line, lines, brief));
  const derivations = verdicts.flatMap((verdict) => ("derivation" in verdict ? [verdict.derivation] : []));
  const printed = finished(brief, derivations);
  const lengths = verdicts.map((verdict, at) =>
    countWords(("derivation" in verdict ? printed[derivations.indexOf(verdict.derivation)] : lines[at]).text),
  );
  const faults = [
    ...faultsOfLength(lines, lengths, words),
    ...strays.map(
      (stray): Fault => ({ kind: "form", text: `The line "${stray.slice(0, 60)}" has no number. ${FORM}` }),
    ),
    ...verdicts.flatMap((verdict, at) =>
      "faults" in verdict
        ? [{ kind: verdict.kind, text: `[${lines[at].number}] ${verdict.faults.join(" ")}` }]
        : [],
    ),
  ];
  return faults.length > 0 ? refusal(faults) : { summary: summaryOf(brief, lines, printed) };
}

function refusal(faults: readonly Fault[]): Verdict {
  return {
    faults: [...new Set(faults.map(({ text }) => text))].slice(0, MAX_FAULTS),
    reason: [...new Set(faults.map(({ kind }) => REASONS[kind]))].join("; "),
  };
}

function verdictOn(line: Line, all: readonly Line[], { cluster }: Brief): LineVerdict {
  const { forests } = cluster;
  const forest = forests[line.number - 1];
  if (!forest)
    return {
      kind: "form",
      faults: [`There is no such sentence. The numbers run from 1 to ${forests.length}.`],
    };
  if (all.find(({ number }) => number === line.number) !== line)
    return { kind: "form", faults: ["This sentence is used twice. Use it on one line only."] };
  const verdict = checkLine(
    forest,
    forest.sentence.text.includes("{") ? line.text : line.text.replace(REMARKS, ""),
    annotationOf(cluster, guards),
  );
  return "faults" in verdict
    ? { ...verdict, faults: [...verdict.faults, `The sentence is: ${shown(forest)}`] }
    : verdict;
}

function faultsOfLength(lines: readonly Line[], lengths: readonly number[], budget: number): Fault[] {
  const total = lengths.reduce((sum, length) => sum + length, 0);
  if (total <= budget) return [];
  const each = lines.map(({ number }, at) => `[${number}] has ${lengths[at]}`).join(", ");
  const text = `As printed, the summary has ${total} words, and only ${budget} fit. Delete ${total - budget} or more: ${each}.`;
  return [{ kind: "length", text }];
}

function summaryOf({ cluster, experts }: Brief, lines: readonly Line[], printed: PrintedSentence[]): Summary {
  const findings = experts.map((expert) => expert.conclude(cluster, printed));
  const evidence = findings.findLast((each) => each.evidence)?.evidence;
  return assembleSummary({
    method: "editor",
    status: "heuristic",
    gap: 0,
    sentences: printed.map((sentence, at) => ({
      ...sentence,
      rules: [],
      scores: {},
      ...evidence?.[at],
      ...(lines[at].startsParagraph ? { startsParagraph: true as const } : {}),
    })),
    documents: cluster.documents,
    sentenceCount: { total: cluster.sentences.length, considered: cluster.forests.length },
    notes: findings.flatMap(({ notes = [] }) => notes),
    answered: findings.findLast((each) => each.answered !== undefined)?.answered,
    anythingNew: findings.findLast((each) => each.anythingNew !== undefined)?.anythingNew,
  });
}
