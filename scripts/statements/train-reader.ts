// Trains the models that read a number: its roles, the noun that it counts and what became of those.

import { splitSentences } from "../../packages/base/parser/src/index.js";
import { seededRandom } from "../../packages/base/tree/src/index.js";
import { cuesAround, cuesBetween } from "../../packages/evidence/facts/src/figures/cues.js";
import {
  type FigureReader,
  nounCandidates,
  outcomeCandidates,
  ROLES,
} from "../../packages/evidence/facts/src/figures/find.js";
import { type Numeral, numeralsIn } from "../../packages/evidence/facts/src/figures/numerals.js";
import { TermIndex, type Word } from "../../packages/evidence/facts/src/reading/words.js";
import type { LinearModel } from "../../packages/running/experts/src/index.js";
import { fitLogistic } from "../../packages/running/experts/src/logistic.js";
import { framed } from "./frames.js";
import { linesOf } from "./pairs.js";
import type { Stories } from "./real-pairs.js";

/** `noun` and `outcome` are tokens of the sentence. */
export interface MarkedNumber {
  readonly story: string;
  readonly words: readonly Word[];
  readonly numeral: Numeral;
  readonly roles: readonly string[];
  readonly noun?: number;
  readonly outcome?: number;
}

interface Example {
  readonly story: string;
  readonly cues: readonly string[];
  readonly holds: boolean;
}

const INVENTED = 5000;
const [EPOCHS, RATE] = [8, 0.4];
/** A cue of fewer stories than this tells of one story, and not of the language. */
const MIN_STORIES = 3;
/** Each model keeps so many cues, and is then fitted again with those alone. */
const MAX_CUES = 600;

const termIndex = new TermIndex();

/** Each line is a story, a document and its numbers: offset, the initials of its roles, then how many tokens away its noun and outcome are. */
export function markedNumbers(stories: Stories): MarkedNumber[] {
  return linesOf("numbers.tsv").flatMap((line) => {
    const [story, id, ...fields] = line.split("\t");
    const marks = new Map(
      fields.map((field) => field.split(" ")).map(([offset, ...rest]) => [+offset, rest]),
    );
    const document = stories.get(story)?.find((each) => each.id === id) ?? { id, text: "" };
    const text = document.text.slice(0, Math.max(...marks.keys()) + 400);
    return splitSentences([{ ...document, text }]).flatMap(({ tokens }) => {
      const words = tokens.map((token) => termIndex.wordOf(token.text));
      return numeralsIn(words).flatMap((numeral) => {
        const [roles, ...links] = marks.get(tokens[numeral.start].start) ?? [];
        const [noun, outcome] = links.map((link) => (link === "-" ? undefined : numeral.start + +link));
        return roles ? { story, words, numeral, roles: roles.split("+"), noun, outcome } : [];
      });
    });
  });
}

/** In a frame, "12/former/1" is number 1 with its roles, and "homes^1" and "killed~1" are its noun and outcome. */
export function inventedNumbers(): MarkedNumber[] {
  const random = seededRandom(4);
  const drawn = (): string => framed("VALUE", {}, random)?.[0] ?? "";
  const sentences = Array.from({ length: INVENTED }, () => framed("marked", {}, random) ?? []);
  return sentences.flatMap((marked, story) => {
    const words = marked.map((token, at) => {
      const text = token.replace(/[/^~].*/, "").replace("#", drawn);
      return termIndex.wordOf(at === 0 ? text[0].toUpperCase() + text.slice(1) : text);
    });
    return numeralsIn(words).flatMap((numeral) => {
      const [, roles, name] = marked[numeral.start].split("/");
      if (roles === undefined) return [];
      const [noun, outcome] = ["^", "~"]
        .map((sign) => marked.findIndex((token) => token.split(sign)[1]?.includes(name)))
        .map((at) => (at < 0 ? undefined : at));
      return { story: `${story}`, words, numeral, roles: roles.split("+"), noun, outcome };
    });
  });
}

export function trainReader(numbers: readonly MarkedNumber[]): FigureReader {
  const around = numbers.map(({ words, numeral }) => cuesAround(words, numeral));
  const ofRoles = ROLES.map((role) =>
    fitSparse(
      numbers.flatMap(({ story, roles }, at) =>
        role === "label" || !roles.includes("label")
          ? { story, cues: around[at], holds: roles.includes(role) }
          : [],
      ),
    ),
  );
  const counts = numbers.filter(
    ({ roles, numeral, words }) =>
      !roles.includes("label") &&
      !numeral.sign &&
      !/^(?:%|percent|per)$/.test(words[numeral.end]?.text ?? ""),
  );
  const noun = counts.flatMap(({ story, words, numeral, roles, noun }) =>
    nounCandidates(words, numeral, roles.includes("total")).map((at) => ({
      story,
      cues: cuesBetween(words, numeral, at),
      holds: at === noun,
    })),
  );
  const outcome = counts.flatMap(({ story, words, numeral, outcome = -1 }) =>
    outcomeCandidates(words, numeral)
      // Another word for the same outcome is neither right nor wrong.
      .filter((at) => at === outcome || words[at].outcome !== words[outcome]?.outcome)
      .map((at) => ({ story, cues: cuesBetween(words, numeral, at), holds: at === outcome })),
  );
  const models = [...ofRoles, fitSparse(noun), fitSparse(outcome)];
  const cues = [...new Set(models.flatMap(({ weights }) => Object.keys(weights)))];
  return {
    biases: models.map(({ bias }) => bias),
    cues: cues.join("\n"),
    weights: cues.flatMap((cue) =>
      models.map(({ weights }) => (Object.hasOwn(weights, cue) ? weights[cue] : 0)),
    ),
  };
}

function fitSparse(examples: readonly Example[]): LinearModel {
  const stories = new Map<string, Set<string>>();
  for (const { story, cues } of examples)
    for (const cue of cues) stories.set(cue, (stories.get(cue) ?? new Set()).add(story));
  const spread = (cue: string): number => stories.get(cue)?.size ?? 0;
  const common = [...stories.keys()].filter((cue) => spread(cue) >= MIN_STORIES);
  const { weights } = fitCues(examples, common);
  const worth = (cue: string): number => weights[cue] ** 2 * Math.log(spread(cue));
  const best = Object.keys(weights).sort((a, b) => worth(b) - worth(a));
  return fitCues(examples, best.slice(0, MAX_CUES));
}

function fitCues(examples: readonly Example[], learnable: readonly string[]): LinearModel {
  const rows = examples.map(({ cues, holds }) => ({ cues, target: +holds }));
  return fitLogistic(rows, learnable, { epochs: EPOCHS, rate: RATE, decimals: 2 });
}
