import { annotationOf, type Expert, type Reading, SCORE_UNIT } from "@mas/experts";
import { facts } from "@mas/facts";
import { type Answer, type AnsweredQuestion, leansOnPrevious, relevance } from "@mas/relevance";
import manifest from "../package.json" with { type: "json" };
import { type Answers, adviseOn } from "./advice.js";
import { currentAnswers } from "./current.js";

/** Of a question with no answer, so many of the closest sentences are shown. */
const CLOSEST = 3;

function answersTo({ answers, isAnswered }: AnsweredQuestion, reading: Reading): Answer[] {
  return currentAnswers(answers, reading).slice(0, isAnswered ? undefined : CLOSEST);
}

/** The closest sentences stand in for answers only if no question has any. */
function answersIn(reading: Reading): Answers {
  const { questions = [], answered, isTopic } = annotationOf(reading, relevance) ?? {};
  return questions
    .filter(({ isAnswered }) => isAnswered || !(answered || isTopic))
    .map((question) => answersTo(question, reading));
}

/** Puts the answer to the query first, leaves out what does not bear on it, and says when there is none. */
const answers: Expert<null> = {
  name: "answers",
  version: manifest.version,
  description: "The answer to your question",
  unit: SCORE_UNIT,
  model: null,
  needs: [relevance, facts],
  survey(reading) {
    const ids = answersIn(reading).flatMap((all) => all.map(({ sentence }) => sentence));
    return { shortlist: ids.flatMap((id) => (leansOnPrevious(reading.sentences[id]) ? [id, id - 1] : [id])) };
  },
  advise: (cluster) =>
    adviseOn(answersIn(cluster), cluster, annotationOf(cluster, relevance)?.isTopic === true),
  conclude(cluster, printed) {
    const found = annotationOf(cluster, relevance);
    if (!found) return {};
    if (!found.answered || found.isTopic) return { answered: found.answered };
    const isPrinted = ({ sentence }: Answer): boolean => {
      const { document, start } = cluster.sentences[sentence];
      return printed.some(({ source }) => source.document === document && source.start === start);
    };
    const notes = found.questions.flatMap((question) => {
      if (!question.isAnswered) return [`The sources do not seem to answer "${question.text}"`];
      if (answersTo(question, cluster).some(isPrinted)) return [];
      return [`The likeliest answer to "${question.text}" is not in this summary. More words may make room.`];
    });
    return { answered: true, notes };
  },
};

export default answers;
