import { openParser } from "@mas/jobs/summarizer";
import { sentencesFromTokens } from "@mas/parser";
import { readText } from "@mas/read/node";
import { MasError, writeTree } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { modelsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";

const SENTENCES_AT_A_TIME = 200;

export async function run([path]: [string], flags: Flags<"parse">, reporter: Reporter): Promise<string> {
  const text = (await readText(path, flags)).replace(/(?!\s)\p{Cc}/gu, " ");
  if (text.trim() === "") throw new MasError("input", `${path}: it has no text to parse.`);
  const parser = await openParser((await modelsOf(flags)).parser);
  const sentences = flags.tokenized
    ? sentencesFromTokens(text.split("\n").map((line) => [line]))
    : parser.split([{ id: path, text }]);
  const lines: string[] = [];
  while (lines.length < sentences.length) {
    reporter.progress("Parsing", lines.length, sentences.length);
    for (const { tree, tokens } of await parser.parse(
      sentences.slice(lines.length, lines.length + SENTENCES_AT_A_TIME),
    )) {
      const words = tokens.map((token) => token.text);
      lines.push(`${writeTree(tree, words)}\n`);
    }
  }
  return lines.join("");
}
