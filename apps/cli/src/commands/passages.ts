import { toCitedText } from "@mas/report";
import { passages } from "@mas/summarize";
import type { Flags } from "../flags/commands.js";
import { readInputs } from "../inputs.js";
import { toJson } from "../output.js";
import { caveatsOf } from "../render.js";
import { modelsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";

export async function run(
  [paths]: [string[]],
  flags: Flags<"passages">,
  reporter: Reporter,
): Promise<string> {
  const { query, words, format, language } = flags;
  const { models } = await modelsOf(flags);
  const documents = await readInputs(paths, flags, reporter);
  const found = await passages(documents, { query, words, language, models, skipDatelines: false });
  for (const caveat of caveatsOf(found)) reporter.note(caveat);
  return format === "json" ? toJson(found) : toCitedText(found);
}
