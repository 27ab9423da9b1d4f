import { join } from "node:path";
import { openParser } from "@mas/jobs/summarizer";
import { readQuestions } from "@mas/read/node";
import { relevance } from "@mas/relevance";
import { trainRelevance } from "@mas/relevance/train";
import { MasError } from "@mas/tree";
import type { ModelFlags, ReadFlags, RelevanceTrainingFlags } from "../flags/groups.js";
import { checkFolder, makeFolder } from "../output.js";
import { writeOutput } from "../output-file.js";
import { modelsOf } from "../settings.js";
import { loadTeacher } from "../teacher.js";
import type { Reporter } from "../terminal/reporter.js";
import { readTrainingData } from "../training-data.js";

interface Flags extends ModelFlags, ReadFlags, RelevanceTrainingFlags {
  readonly out: string;
  readonly terms: string;
}

/** `mas train relevance`. It learns from questions, which no other model does, and writes a binary file. */
export async function newRelevance(
  paths: readonly string[],
  flags: Flags,
  reporter: Reporter,
): Promise<undefined> {
  if (flags.questions === undefined)
    throw new MasError(
      "usage",
      "The relevance model learns from questions. Give their file with --questions.",
    );
  const questions = await readQuestions(flags.questions, flags);
  const given = await modelsOf(flags);
  const { clusters } = await readTrainingData(paths, { ...flags, onWarning: reporter.warn });
  const stray = questions.find(({ cluster }) => !clusters.some(({ id }) => id === cluster));
  if (stray) {
    throw new MasError(
      "input",
      `${flags.questions} asks of the cluster "${stray.cluster}", which was not given. Add its corpus.`,
    );
  }
  checkFolder(flags.out);

  const parser = await openParser(given.parser);
  const own = given.models?.relevance;
  const { bytes, scores } = await trainRelevance(
    clusters.map(({ id, corpus, documents }) => ({
      corpus,
      sentences: parser.split(documents),
      questions: questions.filter(({ cluster }) => cluster === id),
    })),
    {
      terms: flags.terms,
      teacher: flags.teacher === undefined ? undefined : await loadTeacher(flags.teacher, process.cwd()),
      base: own?.bytes && relevance.openBinary?.(own.bytes, own.source),
      onProgress: (done, total) => reporter.progress("Asking the teacher", done, total),
    },
  );
  const path = join(flags.out, "relevance.bin");
  makeFolder(flags.out);
  writeOutput(bytes, path);
  const figures = Object.entries(scores).map(([score, value]) => `${score} ${+value.toFixed(4)}`);
  reporter.note(`Wrote ${path}. ${figures.join(", ")}`);
}
