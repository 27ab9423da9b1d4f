import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ParserChoice, Settings } from "@mas/jobs";
import type { OutsideExpert } from "@mas/jobs/outside-expert";
import type { ModelSource } from "@mas/summarize";
import { MasError } from "@mas/tree";
import type { ModelFlags, SummaryFlags } from "./flags/groups.js";
import type { Reporter } from "./terminal/reporter.js";

export const PARSER_FILE = "parser.bin";

export interface Models {
  readonly parser: ParserChoice;
  readonly models?: Readonly<Record<string, ModelSource>>;
}

/** A parser in the `--models` folder is used unless `--parser` names another. */
export async function modelsOf(flags: ModelFlags): Promise<Models> {
  const models =
    flags.models === undefined
      ? undefined
      : await (await import("@mas/summarize/node")).readModels(flags.models);
  if (flags.parser && flags.parser !== "builtin")
    return { models, parser: { kind: "server", url: flags.parser } };
  const source = flags.models && !flags.parser && join(flags.models, PARSER_FILE);
  if (!source || !existsSync(source)) return { models, parser: { kind: "builtin" } };
  return { models, parser: { kind: "model", source, base64: readFileSync(source, "base64") } };
}

export async function settingsOf(
  flags: SummaryFlags,
  reporter: Reporter,
): Promise<{ settings: Settings; outside: OutsideExpert[] }> {
  const { words, sentences, method, language, kind, by, extractive, without, solver, timeLimit } = flags;
  const editor = await editorOf(flags);
  const outside: OutsideExpert[] = [];
  const weights: Record<string, number> = {};
  for (const { specifier, weight } of flags.expert ?? []) {
    const { loadExpert } = await import("@mas/jobs/outside-expert");
    const loaded = await loadExpert(specifier, process.cwd());
    const { name } = loaded.expert;
    if (outside.some(({ expert }) => expert.name === name)) {
      throw new MasError("usage", `Two experts are called "${name}". Give --expert only one of them.`);
    }
    outside.push(loaded);
    if (weight !== undefined) weights[name] = weight;
  }
  const { parser, models } = await modelsOf(flags);
  if (models) await warnOfStrays(models, outside, reporter);
  const options = { words, sentences, method, extractive, without, weights, models, solver, timeLimit };
  return { settings: { parser, options: { ...options, language, kind, by }, editor }, outside };
}

async function editorOf(flags: SummaryFlags): Promise<Settings["editor"]> {
  const { editor: url, editorModel: model, editorTimeout: timeout } = flags;
  if ([url, model, timeout].every((flag) => flag === undefined)) return undefined;
  if (!url || !model) {
    const example = "--editor http://localhost:11434/v1 --editor-model NAME";
    throw new MasError("usage", `An editor needs an address and a model, as in ${example}.`);
  }
  if (flags.method !== "default" || flags.extractive) {
    const remedy = "Leave out either it or --method and --extractive.";
    throw new MasError("usage", `--editor cuts the sentences of the default method's shortlist. ${remedy}`);
  }
  if (flags.kind || flags.by)
    throw new MasError(
      "usage",
      "--editor writes one summary of news. Leave out either it or --kind and --by.",
    );
  if (flags.sentences !== undefined)
    throw new MasError("usage", "--editor works to a budget in words. Give --words in place of --sentences.");
  return (await import("@mas/jobs/editor")).chooseEditor({ url, model, timeout });
}

/** A file with a mistyped name would leave the shipped model in use, with nothing to show it. */
async function warnOfStrays(
  models: Readonly<Record<string, ModelSource>>,
  outside: readonly OutsideExpert[],
  reporter: Reporter,
): Promise<void> {
  const { BUILT_IN_COMPONENTS } = await import("@mas/summarize");
  const experts = [
    ...BUILT_IN_COMPONENTS,
    ...outside.flatMap(({ expert }) => [expert, ...(expert.needs ?? [])]),
  ];
  const names = ["weights", ...experts.map(({ name }) => name)];
  for (const [name, { source }] of Object.entries(models)) {
    if (!names.includes(name)) reporter.warn(`${source} is not used. The models are ${names.join(", ")}.`);
  }
}
