import { basename, join } from "node:path";
import type { Expert } from "@mas/experts";
import { failureOf } from "@mas/jobs";
import { loadExpert } from "@mas/jobs/outside-expert";
import { openParser } from "@mas/jobs/summarizer";
import { createParser } from "@mas/parser";
import { type Treebank, trainParser } from "@mas/parser/train";
import { readText } from "@mas/read/node";
import { prepareExamples, TRAINABLE, TRAINABLE_FROM_LABELS, trainModel } from "@mas/train";
import { MasError } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { checkFolder, makeFolder } from "../output.js";
import { writeOutput } from "../output-file.js";
import { modelsOf, PARSER_FILE } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";
import { readTrainingData } from "../training-data.js";
import { newRelevance } from "./train-relevance.js";

const MODELS: readonly string[] = [...TRAINABLE_FROM_LABELS, ...TRAINABLE];

export async function run(
  [name, paths]: [string, string[]],
  flags: Flags<"train">,
  reporter: Reporter,
): Promise<undefined> {
  /** Writes a model, tells its scores, and gives its path. */
  function save(
    file: string,
    contents: string | Uint8Array,
    scores: Readonly<Record<string, number>> = {},
  ): string {
    const path = join(flags.out, file);
    makeFolder(flags.out);
    writeOutput(contents, path);
    const figures = Object.entries(scores).map(([score, value]) => `${score} ${+value.toFixed(4)}`);
    reporter.note(`Wrote ${path}. ${figures.join(", ")}`);
    return path;
  }

  if (name === "relevance") {
    const { bytes, scores } = await newRelevance(paths, flags, reporter);
    return void save("relevance.bin", bytes, scores);
  }
  if (flags.questions !== undefined || flags.teacher !== undefined)
    throw new MasError("usage", '--questions and --teacher are for "mas train relevance". Run that apart.');
  const targets = await targetsOf(name);
  const given = await modelsOf(flags);
  const { treebanks, ...data } = await readTrainingData(paths, { ...flags, onWarning: reporter.warn });
  if (name === "parser" && treebanks.length === 0) {
    throw new MasError("input", "The data holds no trees. Give files of bracketed trees to train a parser.");
  }
  if (name !== "parser" && data.clusters.length + data.compressions.length === 0) {
    throw new MasError(
      "input",
      "The data holds no clusters. Give a corpus or a clusters.jsonl with references.",
    );
  }
  checkFolder(flags.out);

  const trainsParser = treebanks.length > 0 && (name === "parser" || name === "all");
  const bytes = trainsParser ? await newParser(treebanks, flags, reporter) : undefined;
  const parser = await (bytes ? createParser(bytes, save(PARSER_FILE, bytes)) : openParser(given.parser));
  if (targets.length === 0) return;

  const examples = await prepareExamples(data, parser, {
    onProgress: ({ done, total }) => reporter.progress("Parsing the data", done, total),
  });
  const models = { ...given.models };
  let trained = 0;
  for (const target of targets) {
    const model = typeof target === "string" ? target : target.name;
    try {
      reporter.progress(`Training ${model}`, 0, 1);
      const file = await trainModel(target, examples, { terms: flags.terms, parser, models });
      const json = `${JSON.stringify(file)}\n`;
      models[file.name] = { json, source: save(`${file.name}.json`, json, file.scores) };
      trained++;
    } catch (error) {
      // Few users have every kind of data, and the shipped model can stand in for one that has too little.
      const { code, message } = failureOf(error);
      if (name !== "all" || code !== "input") throw error;
      reporter.warn(`Did not train ${model}. ${message}`);
    }
  }
  if (trained === 0)
    throw new MasError("input", "There is too little data to train any model. Give more clusters.");
}

/** The models to train from examples. The parser is not one of them. */
async function targetsOf(name: string): Promise<readonly (string | Expert)[]> {
  if (name === "parser") return [];
  if (name === "all") return MODELS;
  if (MODELS.includes(name)) return [name];
  try {
    return [(await loadExpert(name, process.cwd())).expert];
  } catch (cause) {
    if (failureOf(cause).code !== "usage") throw cause;
    const choices = `${["parser", "relevance", ...MODELS, "all"].join(", ")}, or an expert's package or path`;
    throw new MasError("usage", `Found nothing called "${name}" to train. Give ${choices}.`, { cause });
  }
}

async function newParser(
  gold: readonly Treebank[],
  flags: Flags<"train">,
  reporter: Reporter,
): Promise<Uint8Array> {
  const { terms, epochs, seed } = flags;
  const silver = await readTrainingData(flags.silver ?? [], { ...flags, onWarning: reporter.warn });
  const treebanks = [...gold, ...silver.treebanks.map((treebank) => ({ ...treebank, silver: true }))];
  const vectors =
    flags.vectors === undefined
      ? undefined
      : { name: basename(flags.vectors), text: await readText(flags.vectors, flags) };
  return trainParser(treebanks, { terms, epochs, seed, vectors, onProgress: reporter.note });
}
