import { toCitedText } from "@mas/report";
import { passages } from "@mas/summarize";
import type { FetchFlags, ModelFlags, OutputFlags, ReadFlags, ScoreFormat } from "../flags/groups.js";
import { readInputs } from "../inputs.js";
import { toJson } from "../output.js";
import { caveatsOf } from "../render.js";
import { modelsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";

interface Flags extends ModelFlags, ReadFlags, FetchFlags, OutputFlags {
  readonly query: string;
  readonly words: number;
  readonly language?: string;
  readonly format: ScoreFormat;
}

export async function run([paths]: [string[]], flags: Flags, reporter: Reporter): Promise<string> {
  const { query, words, format, language } = flags;
  const { models } = await modelsOf(flags);
  const documents = await readInputs(paths, flags, reporter);
  const found = await passages(documents, { query, words, language, models, skipDatelines: false });
  for (const caveat of caveatsOf(found)) reporter.note(caveat);
  return format === "json" ? toJson(found) : toCitedText(found);
}
