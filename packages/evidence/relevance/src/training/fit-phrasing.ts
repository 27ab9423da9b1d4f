import { type LabelledDescription, trainLogistic } from "@mas/experts";
import { presence } from "../bearing.js";
import { pairsOf, shapeOf, traitsOf } from "../kinds.js";
import { highest } from "../matching.js";
import type { Passages } from "../passages.js";
import { type Phrasing, readQuestion, USUAL_ECHO } from "../question.js";
import { likeness } from "../terms.js";
import type { WordVectors } from "../vectors.js";
import { answerTokens, type LabelledQuestion } from "./examples.js";

/** An answer that many sentences give would otherwise count many times. */
const SENTENCES_PER_ANSWER = 3;
/** A word of fewer questions than this has the usual echo. */
const FEWEST_QUESTIONS = 3;
/** The usual echo counts as this many questions. */
const PRIOR_QUESTIONS = 1.5;
const LEARNING = { rate: 0.12, minGroups: 2 };
const FIGURE_SHAPES = ["number", "sum", "year", "month", "time"];

type Row = Omit<LabelledDescription, "measures">;

export function fitPhrasing(
  clusters: readonly { index: Passages; questions: readonly LabelledQuestion[] }[],
  table: WordVectors,
): Phrasing {
  const rows: Row[] = [];
  const figures: Row[] = [];
  const echoed = new Map<string, number[]>();
  for (const [cluster, { index, questions }] of clusters.entries()) {
    for (const { question, answer } of questions) {
      const answering = index.passages.filter(({ sentence }) => answer?.test(sentence.text));
      if (!answer || answering.length === 0) continue;
      const { cues, terms } = readQuestion(question, table);
      const held = answering.flatMap(({ words }) => words.map(({ term }) => index.terms[term]));
      for (const asked of terms) {
        const echo = presence(highest(held, (term) => likeness(asked, term)));
        echoed.set(asked.stem, [...(echoed.get(asked.stem) ?? []), echo]);
      }
      const [{ sentence: first }] = answering;
      const shapes = answerTokens(first, answer).flatMap((holds, token) =>
        holds ? shapeOf(first, token) : [],
      );
      figures.push({
        cues,
        target: Number(shapes.some((each) => FIGURE_SHAPES.includes(each))),
        group: `${cluster}`,
      });
      for (const { sentence, words } of answering.slice(0, SENTENCES_PER_ANSWER)) {
        const [traits, isAnswer] = [traitsOf(sentence), answerTokens(sentence, answer)];
        for (const { token, term } of words) {
          if (terms.some(({ key }) => key === index.terms[term].key)) continue;
          const target = Number(isAnswer[token]);
          rows.push({ cues: pairsOf(cues, traits[token]), target, group: `${cluster}` });
        }
      }
    }
  }
  const echoes = [...echoed]
    .filter(([, all]) => all.length >= FEWEST_QUESTIONS)
    .map(([stem, all]) => {
      const sum = all.reduce((a, b) => a + b, PRIOR_QUESTIONS * USUAL_ECHO);
      return [stem, Number((sum / (all.length + PRIOR_QUESTIONS)).toFixed(2))];
    });
  return {
    kinds: trainLogistic(rows, LEARNING),
    figures: trainLogistic(figures, { ...LEARNING, rate: 0.5 }),
    echoes: Object.fromEntries(echoes),
  };
}
