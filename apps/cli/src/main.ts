import { safeLine } from "@mas/jobs";
import { Command, CommanderError, type Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS, type Flags } from "./flags/commands.js";
import { print } from "./output.js";
import { report, WRONG_USAGE } from "./terminal/exit.js";
import { type Reporter, withReporter } from "./terminal/reporter.js";

type Name = keyof typeof COMMANDS;
/** Gets the parsed arguments and flags. What it returns goes to standard output, or to `--output`. */
type Run<Given> = (args: never, flags: Given, reporter: Reporter) => Promise<string | undefined>;

/** A command's code is loaded only when it runs. */
const CODE: { readonly [Each in Name]: () => Promise<{ run: Run<Flags<Each>> }> } = {
  summarize: () => import("./commands/summarize.js"),
  brief: () => import("./commands/brief.js"),
  passages: () => import("./commands/passages.js"),
  batch: () => import("./commands/batch.js"),
  train: () => import("./commands/train.js"),
  eval: () => import("./commands/eval.js"),
  rouge: () => import("./commands/rouge.js"),
  ter: () => import("./commands/ter.js"),
  read: () => import("./commands/read.js"),
  parse: () => import("./commands/parse.js"),
  "new-expert": () => import("./commands/new-expert.js"),
  serve: () => import("./commands/serve.js"),
  mcp: () => import("./commands/mcp.js"),
  web: () => import("./commands/web.js"),
};

/** Runs one command line, and gives the exit status. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    return report(error);
  }
}

function createProgram(): Command {
  const firstSteps = ["summarize articles/", "brief feeds.opml", "summarize --help", "web"];
  const program = new Command("mas")
    .description("Short summaries of many articles, offline, with every word traced to its source.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(`mas: ${safeLine(text)}\n`) })
    .addHelpText("after", examplesOf("mas", firstSteps));
  for (const [name, { description, args, flags, examples }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description);
    for (const argument of args) command.addArgument(argument);
    for (const flag of Object.values<Option>(flags)) command.addOption(flag);
    command
      .option("-q, --quiet", "print no progress and no warnings")
      .addHelpText("after", examplesOf(`mas ${name}`, examples))
      .action(() => runCommand(command));
  }
  return program;
}

async function runCommand(command: Command): Promise<void> {
  const [args, flags] = [command.processedArgs, command.opts()];
  const file = flags.output ? await import("./output-file.js") : undefined;
  file?.checkOutput(flags.output, [args, flags.known ?? []].flat(2));
  const { run } = await CODE[command.name() as Name]();
  const result = await withReporter(flags, (reporter) => run(args as never, flags as never, reporter));
  if (result !== undefined) (file?.writeOutput ?? print)(result, flags.output);
}

function examplesOf(command: string, examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  ${command} ${example}`).join("\n")}`;
}
