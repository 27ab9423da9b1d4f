import { annotationOf, type Reading } from "@mas/experts";
import { type Facts, type Figure, facts } from "@mas/facts";
import type { Answer, AnswerWord } from "@mas/relevance";
import { countWords } from "@mas/tree";

/** A figure gives way when it is at least this likely to have been replaced. */
const STALE = 0.5;
/** A word is part of the answer itself if it is this likely, against the likeliest. */
const CORE_SHARE = 0.6;
const MAX_CORE = 3;
/** A further answer is worth printing if it is this likely, against the best. */
const LEAST_SHARE = 0.05;

/** The words that are the answer itself, the likeliest first. */
export function coreOf({ words }: Answer): AnswerWord[] {
  const ranked = words.toSorted((a, b) => b.chance - a.chance).slice(0, MAX_CORE);
  return ranked.filter(({ chance }) => chance >= CORE_SHARE * ranked[0].chance);
}

/**
 * The likely answers, each once and best first. One that has been withdrawn, or whose figure has been replaced,
 * hands its chance to the sentence that says so. One that restates a better one hands it to that, if that fits.
 */
export function currentAnswers(answers: readonly Answer[], reading: Reading): Answer[] {
  const found = annotationOf(reading, facts);
  const fits = ({ sentence }: Answer): boolean =>
    countWords(reading.sentences[sentence].text) <= reading.words;
  const merged: Answer[] = [];
  for (const answer of answers) {
    const latest = replacementOf(answer, answers, found) ?? answer;
    const at = merged.findIndex(
      (other) => other.sentence === latest.sentence || (fits(other) && restates(latest, other)),
    );
    if (at < 0) merged.push(latest);
    else merged[at] = { ...merged[at], chance: merged[at].chance + answer.chance };
  }
  merged.sort((a, b) => b.chance - a.chance);
  return merged.filter(({ chance }) => chance >= LEAST_SHARE * merged[0].chance);
}

function restates(answer: Answer, other: Answer): boolean {
  return (
    answer.words.length > 0 &&
    coreOf(answer).every((word) => other.words.some(({ stem }) => stem === word.stem))
  );
}

function replacementOf(answer: Answer, answers: readonly Answer[], found: Facts): Answer | undefined {
  const { takenBackBy } = found.of(answer.sentence);
  if (takenBackBy !== undefined) return { sentence: takenBackBy, chance: answer.chance, words: [] };
  const figureAt = (sentence: number, token: number): Figure | undefined =>
    found.of(sentence).figures.find(({ start, end }) => start <= token && token < end);
  const figure = figureAt(answer.sentence, coreOf(answer)[0].token);
  if (!figure || figure.stale < STALE) return undefined;
  const current = figure.reports
    .filter(({ age, agrees }) => age === "newer" && !agrees)
    .sort((a, b) => b.chance - a.chance)
    .flatMap(({ sentence, start }) => figureAt(sentence, start) ?? [])
    .filter(
      ({ sentence, stale, isFormer }) =>
        stale < STALE && !isFormer && found.of(sentence).takenBackBy === undefined,
    );
  const ranked = answers.flatMap(({ sentence }) => current.filter((each) => each.sentence === sentence));
  const [latest] = [...ranked, ...current];
  if (!latest) return undefined;
  const words = [{ token: latest.start, stem: String(latest.value), chance: 1 }];
  return { sentence: latest.sentence, chance: answer.chance, words };
}
