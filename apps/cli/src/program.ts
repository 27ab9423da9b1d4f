import { safeLine } from "@mas/jobs";
import { MAX_WORDS } from "@mas/pipeline";
import { Argument, Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import {
  BRIEFING_FORMATS,
  briefFlags,
  DEFAULT_WORDS,
  editorFlags,
  encodingFlag,
  fetchFlags,
  formatFlag,
  languageFlag,
  modelFlags,
  outputFlag,
  parserTrainingFlags,
  readFlags,
  relevanceTrainingFlags,
  rougeFlags,
  SCORE_FORMATS,
  SUMMARY_FORMATS,
  seedFlag,
  summaryFlags,
} from "./flags/groups.js";
import { serveFlags } from "./flags/serve.js";
import { path, paths, wholeNumber } from "./flags/values.js";
import { print } from "./output.js";
import { type Reporter, withReporter } from "./terminal/reporter.js";

/** Gets the parsed arguments and flags. What it returns goes to standard output, or to `--output`. */
type Run = (args: never, flags: never, reporter: Reporter) => Promise<string | undefined>;

interface Definition {
  readonly description: string;
  readonly args: readonly Argument[];
  readonly flags: readonly Option[];
  readonly examples: readonly string[];
  /** A command's code is loaded only when it runs. */
  readonly load: () => Promise<{ run: Run }>;
}

function onePath(name: string, description: string): Argument {
  return new Argument(`<${name}>`, description).argParser(path);
}

function somePaths(name: string, description: string): Argument {
  return new Argument(`<${name}...>`, description).argParser(paths);
}

function outFlag(description: string): Option {
  return new Option("--out <folder>", description).argParser(path).makeOptionMandatory();
}

function definitions(): Record<string, Definition> {
  return {
    summarize: {
      description: "Summarize articles",
      args: [
        somePaths(
          "file|folder|URL|-",
          "text, Markdown, HTML, PDF, DOCX, JSON, CSV, feeds, OPML or NIST's SGML",
        ),
      ],
      flags: [
        ...summaryFlags(),
        ...editorFlags(),
        ...modelFlags(),
        ...readFlags(),
        new Option("--trees", "the files hold bracketed trees, from any parser").helpGroup("Reading:"),
        ...fetchFlags(),
        formatFlag(SUMMARY_FORMATS),
        new Option("--explain", "show each sentence's source, cuts, rules and scores"),
        outputFlag(),
      ],
      examples: [
        "articles/ --words 60",
        'today/ --known yesterday/ --query "What will it cost?"',
        "report.pdf news.csv --format html -o summary.html",
      ],
      load: () => import("./commands/summarize.js"),
    },
    brief: {
      description: "Group mixed news into stories, and summarize each",
      args: [somePaths("file|folder|URL|feeds.opml|-", "feeds, pages, and any file that summarize reads")],
      flags: [
        ...briefFlags(),
        ...summaryFlags(60, "the word budget of each story"),
        ...editorFlags(),
        ...fetchFlags(),
        ...modelFlags(),
        ...readFlags(),
        formatFlag(BRIEFING_FORMATS),
        outputFlag(),
      ],
      examples: [
        "news/ --top 5",
        "feeds.opml --fetch-links --memory told.json --format html -o briefing.html",
        'https://example.com/feed.xml --since yesterday --query "rail strike"',
      ],
      load: () => import("./commands/brief.js"),
    },
    passages: {
      description: "Fill a budget with the passages that bear on a question, each cited",
      args: [somePaths("file|folder|URL|-", "anything that summarize reads")],
      flags: [
        new Option("--query <text>", "what you want to know").makeOptionMandatory(),
        new Option("--words <n>", "the word budget").argParser(wholeNumber(1, MAX_WORDS)).default(300),
        languageFlag(),
        ...modelFlags().filter(({ long }) => long === "--models"),
        ...readFlags(),
        ...fetchFlags(),
        formatFlag(SCORE_FORMATS),
        outputFlag(),
      ],
      examples: ['articles/ --query "What will the repairs cost?" --words 400'],
      load: () => import("./commands/passages.js"),
    },
    batch: {
      description: "Summarize each cluster of a corpus into a file, resuming earlier work",
      args: [onePath("corpus|clusters.jsonl", "a folder of article folders, or one cluster a line")],
      flags: [
        ...summaryFlags(),
        ...editorFlags(),
        ...modelFlags(),
        ...readFlags(),
        outFlag("where to write <cluster id>.txt"),
        formatFlag(SUMMARY_FORMATS),
        new Option(
          "--jobs <n>",
          "clusters at a time (default: one a core, up to 8; 64 with --queue)",
        ).argParser(wholeNumber(1, 1024)),
        new Option("--queue <URL>", "hand the clusters to mas-worker processes, through this Redis server"),
      ],
      examples: ["clusters.jsonl --out run --jobs 4", "corpus/ --out run --queue redis://localhost:6379"],
      load: () => import("./commands/batch.js"),
    },
    train: {
      description: "Train models on your own data",
      args: [
        new Argument("<target>", "parser, relevance, qtsg, judge, all, or an expert's name, package or path"),
        somePaths("data", "corpora, clusters.jsonl files, compression files and treebanks"),
      ],
      flags: [
        ...modelFlags(),
        ...readFlags(),
        outFlag("where to write the model files"),
        new Option("--terms <text>", "the terms of the data, for each model's manifest").default(
          "Not stated.",
        ),
        ...parserTrainingFlags(),
        ...relevanceTrainingFlags(),
      ],
      examples: [
        "all clusters.jsonl --out models",
        "./my-expert corpus/ --out models",
        "parser trees/ --out models",
      ],
      load: () => import("./commands/train.js"),
    },
    eval: {
      description: "Score runs against a corpus's references, and test each against the first",
      args: [
        onePath("corpus|clusters.jsonl", "the clusters, with their references"),
        somePaths("run", "folders of <cluster id>.txt, one sentence a line"),
      ],
      flags: [
        ...rougeFlags(DEFAULT_WORDS),
        seedFlag("for the intervals and the permutation test").helpGroup("Scoring:"),
        ...readFlags(),
        formatFlag(SCORE_FORMATS),
        outputFlag(),
      ],
      examples: ["corpus/ runs/icsi runs/default", "clusters.jsonl run --words 250 --format json"],
      load: () => import("./commands/eval.js"),
    },
    rouge: {
      description: "Score one summary as ROUGE 1.5.5 does",
      args: [onePath("summary", "a text file, or -"), somePaths("reference", "one file for each")],
      flags: [...rougeFlags("all"), encodingFlag(), formatFlag(SCORE_FORMATS), outputFlag()],
      examples: ["summary.txt references/*.txt --words 100"],
      load: () => import("./commands/rouge.js"),
    },
    ter: {
      description: "Count the edits between paired lines (translation edit rate)",
      args: [
        onePath("hypotheses", "one a line, or -"),
        onePath("references", "one a line, in the same order"),
      ],
      flags: [encodingFlag(), formatFlag(SCORE_FORMATS), outputFlag()],
      examples: ["rewritten.txt sources.txt"],
      load: () => import("./commands/ter.js"),
    },
    read: {
      description: "Show the text that mas reads from files, and what it leaves out",
      args: [somePaths("file|folder|-", "anything that summarize takes")],
      flags: [...readFlags(), formatFlag(SCORE_FORMATS), outputFlag()],
      examples: ["report.pdf", "pages/ --format json -o documents.json"],
      load: () => import("./commands/read.js"),
    },
    parse: {
      description: "Print a bracketed tree for each sentence of a plain text",
      args: [onePath("file|-", "English text")],
      flags: [
        ...modelFlags(),
        new Option("--tokenized", "read one sentence a line, with spaces between its tokens"),
        encodingFlag(),
        outputFlag(),
      ],
      examples: ["article.txt", "--tokenized sentences.txt -o trees.mrg"],
      load: () => import("./commands/parse.js"),
    },
    "new-expert": {
      description: "Make a package with a working expert, its trainer and its tests",
      args: [onePath("folder", "a new folder, whose name is the expert's")],
      flags: [],
      examples: ["my-expert"],
      load: () => import("./commands/new-expert.js"),
    },
    serve: {
      description: "Serve summaries, briefings and passages over HTTP",
      args: [],
      flags: [...serveFlags(), ...modelFlags()],
      examples: ["--port 8080", "--jobs 4 --max-size 50 --timeout 300"],
      load: () => import("./commands/serve.js"),
    },
    mcp: {
      description: "Serve an assistant over the Model Context Protocol, on standard input and output",
      args: [new Argument("[folder...]", "the only folders that it may read").argParser(paths)],
      flags: [
        new Option("--fetch", "let it read public web addresses too"),
        ...modelFlags(),
        ...readFlags(),
        ...fetchFlags(),
      ],
      examples: ["~/news ~/reports"],
      load: () => import("./commands/mcp.js"),
    },
    web: {
      description: "Serve the web app to this machine",
      args: [],
      flags: [
        new Option("--port <n>", "0 takes any free port").argParser(wholeNumber(0, 65_535)).default(4173),
      ],
      examples: ["--port 8080"],
      load: () => import("./commands/web.js"),
    },
  };
}

export function createProgram(): Command {
  const program = new Command("mas")
    .description("Short summaries of many articles, offline, with every word traced to its source.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(`mas: ${safeLine(text)}\n`) })
    .addHelpText(
      "after",
      examplesOf("mas", ["summarize articles/", "brief feeds.opml", "summarize --help", "web"]),
    );
  for (const [name, { description, args, flags, examples, load }] of Object.entries(definitions())) {
    const command = program.command(name).description(description);
    for (const argument of args) command.addArgument(argument);
    for (const flag of flags) command.addOption(flag);
    command
      .option("-q, --quiet", "print no progress and no warnings")
      .addHelpText("after", examplesOf(`mas ${name}`, examples))
      .action(async () => {
        const given = command.opts();
        const file = given.output ? await import("./output-file.js") : undefined;
        file?.checkOutput(given.output, [command.processedArgs, given.known ?? []].flat(2));
        const { run } = await load();
        const result = await withReporter(given, (reporter) =>
          run(command.processedArgs as never, given as never, reporter),
        );
        if (result !== undefined) (file?.writeOutput ?? print)(result, given.output);
      });
  }
  return program;
}

function examplesOf(command: string, examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  ${command} ${example}`).join("\n")}`;
}
