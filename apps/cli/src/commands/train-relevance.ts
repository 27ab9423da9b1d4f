import { openParser } from "@mas/jobs/summarizer";
import { readQuestions } from "@mas/read/node";
import { relevance } from "@mas/relevance";
import { trainRelevance } from "@mas/relevance/train";
import { MasError } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { checkFolder } from "../output.js";
import { modelsOf } from "../settings.js";
import { loadTeacher } from "../teacher.js";
import type { Reporter } from "../terminal/reporter.js";
import { readTrainingData } from "../training-data.js";

/** `mas train relevance`. It learns from questions, which no other model does. */
export async function newRelevance(
  paths: readonly string[],
  flags: Flags<"train">,
  reporter: Reporter,
): ReturnType<typeof trainRelevance> {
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
  return trainRelevance(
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
}
