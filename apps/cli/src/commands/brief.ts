import { resolve } from "node:path";
import { brief } from "@mas/brief";
import type { BriefingStory, FailedInput } from "@mas/report";
import { MasError } from "@mas/tree";
import { whileLocked } from "../brief/lock.js";
import { readMemoryFile, writeMemoryFile } from "../brief/memory-file.js";
import { renderBriefing } from "../brief/render.js";
import { threadsFor } from "../brief/threads.js";
import type { Flags } from "../flags/commands.js";
import { readInputs } from "../inputs.js";
import { checkOutput, writeOutput } from "../output-file.js";
import { settingsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";
import { enterStage, printStages } from "../terminal/stage-clock.js";

export async function run(
  [inputs]: [string[]],
  flags: Flags<"brief">,
  reporter: Reporter,
): Promise<undefined> {
  if (flags.memory) checkMemoryPath(flags.memory, [...inputs, ...(flags.known ?? [])], flags.output);
  const memory = flags.memory ? readMemoryFile(flags.memory) : undefined;
  const { settings, outside } = await settingsOf(flags, reporter);
  enterStage("read");
  const failures: FailedInput[] = [];
  const onFailure = (failure: FailedInput): void => void failures.push(failure);
  const documents = await readInputs(inputs, { ...flags, onFailure }, reporter);
  const known = flags.known ? await readInputs(flags.known, { ...flags, since: undefined }, reporter) : [];

  enterStage("group");
  reporter.progress("Grouping articles", 0, documents.length);
  const threads = threadsFor({ ...flags, documents, settings, outside });
  const result = await brief(documents, {
    ...flags,
    ...threads,
    known,
    memory,
    failures,
    onProgress: (done, total) => reporter.progress("Summarizing stories", done, total),
    onWarning: reporter.warn,
  }).finally(threads.close);
  printStages();

  const { stories, notes = [] } = result.briefing;
  const unedited = settings.editor ? stories.flatMap(whyUnedited) : [];
  const printed = await renderBriefing({ ...result.briefing, notes: [...unedited, ...notes] }, inputs, flags);
  reporter.clear();
  await deliver(printed, flags.output);
  if (flags.memory) await writeMemoryFile(flags.memory, result.memory);
}

/** Where the default stood in for the editor, the summary's first note says why. */
function whyUnedited({ headline, summary }: BriefingStory): string[] {
  return summary?.notes[0] && summary.method !== "editor" ? [`${headline}: ${summary.notes[0]}`] : [];
}

function checkMemoryPath(path: string, inputs: readonly string[], output: string | undefined): void {
  if (path === "-" || (output && resolve(output) === resolve(path)))
    throw new MasError(
      "usage",
      "The memory would go where the briefing goes. Give --memory a file of its own.",
    );
  checkOutput(path, inputs, "--memory");
}

/** Resolves once the briefing is out, so that one which was lost on the way is not remembered as told. */
async function deliver(briefing: string, path: string | undefined): Promise<void> {
  if (path === undefined || path === "-") writeOutput(briefing);
  else await whileLocked(path, () => writeOutput(briefing, path));
  await new Promise<void>((done, fail) =>
    process.stdout.write("", (error) => (error ? fail(error) : done())),
  );
}
