import { type ParserChoice, raise } from "@mas/jobs";
import { openOwnParser, runJob } from "@mas/jobs/summarizer";
import type { ReadOptions } from "@mas/read";
import { readText } from "@mas/read/node";
import { toExplanation } from "@mas/report";
import { inOneLanguage, type Progress } from "@mas/summarize";
import { type Document, MasError, type Parser } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { readInputs } from "../inputs.js";
import { caveatsOf, render } from "../render.js";
import { settingsOf } from "../settings.js";
import { hasColor } from "../terminal/messages.js";
import type { Reporter } from "../terminal/reporter.js";
import { enterStage, printStages } from "../terminal/stage-clock.js";

const LABELS: Readonly<Record<Progress["stage"], string>> = {
  split: "Splitting",
  survey: "Finding concepts",
  parse: "Parsing",
  rewrite: "Rewriting",
  advise: "Asking the experts",
  solve: "Solving",
  print: "Printing",
};

export async function run(
  [paths]: [string[]],
  flags: Flags<"summarize">,
  reporter: Reporter,
): Promise<string> {
  if (flags.explain && flags.format !== "text") {
    throw new MasError("usage", `--explain prints text. Leave out either it or --format ${flags.format}.`);
  }
  const { settings, outside } = await settingsOf(flags, reporter);
  enterStage("read");
  const { documents, parser } = flags.trees
    ? await readTrees(paths, settings.parser, flags)
    : { documents: await readInputs(paths, flags, reporter), parser: undefined };
  const known = flags.known ? await readInputs(flags.known, flags, reporter) : [];
  if (!flags.quiet && flags.query === undefined) await noteMixture(documents, flags.language, reporter);

  enterStage("load");
  const experts = outside.map(({ expert }) => expert);
  const onProgress = ({ stage, done, total }: Progress): void => {
    enterStage(stage);
    reporter.progress(LABELS[stage], done, total);
  };
  const outcome = await runJob({ documents, query: flags.query, known }, settings, {
    experts,
    parser,
    onProgress,
  });
  printStages();
  if ("failure" in outcome) raise(outcome.failure);

  if (flags.explain) {
    const terminal = flags.output === undefined ? process.stdout : undefined;
    const style = { color: terminal && hasColor(terminal), width: terminal?.columns || undefined };
    return `${toExplanation(outcome.summary, style).trimEnd()}\n`;
  }
  const { kind = "news" } = outcome.summary;
  if (kind !== "news" && !flags.kind)
    reporter.note(`The kind of text was taken as "${kind}". --kind changes that.`);
  for (const caveat of caveatsOf(outcome.summary)) reporter.note(caveat);
  return render(outcome.summary, flags.format, settings.parser);
}

async function noteMixture(
  input: readonly Document[],
  language: string | undefined,
  reporter: Reporter,
): Promise<void> {
  const { documents } = await inOneLanguage(input, [], { language });
  if (documents.length < 2 || !(await import("@mas/stories/mixture")).isMixture(documents)) return;
  reporter.note(
    "These articles seem to be on several stories, and one summary will mix them or leave some out. To summarize each story, use mas brief.",
  );
}

/** The documents that the trees spell out, and a parser that gives those trees back. */
async function readTrees(
  paths: readonly string[],
  choice: ParserChoice,
  flags: ReadOptions,
): Promise<{ documents: Document[]; parser: Parser }> {
  if (choice.kind === "server") {
    throw new MasError("usage", "--trees leaves nothing to parse. Leave out either it or --parser.");
  }
  const files: Document[] = [];
  for (const id of new Set(paths)) files.push({ id, text: await readText(id, flags) });
  return (await openOwnParser(choice)).withTrees(files);
}
