import { Argument } from "commander";
import { flag, required, toggle, type ValuesOf } from "./flag.js";
import * as common from "./groups.js";
import { path, paths } from "./values.js";

const { EDITOR, FETCHING, MODELS, READING, ROUGE, SUMMARY, output } = common;
const encoding = common.alone(READING.encoding);
const TEXT_OR_JSON = { format: common.format(["json"]), output };

function onePath(name: string, description: string): Argument {
  return new Argument(`<${name}>`, description).argParser(path);
}

function somePaths(name: string, description: string): Argument {
  return new Argument(`<${name}...>`, description).argParser(paths);
}

/** The parsed flags of one command. */
export type Flags<Name extends keyof typeof COMMANDS> = ValuesOf<(typeof COMMANDS)[Name]["flags"]> & {
  readonly quiet?: boolean;
};

/** What each command takes, and its help. */
export const COMMANDS = {
  summarize: {
    description: "Summarize articles",
    args: [
      somePaths(
        "file|folder|URL|-",
        "text, Markdown, HTML, PDF, DOCX, JSON, CSV, feeds, OPML or NIST's SGML",
      ),
    ],
    flags: {
      ...SUMMARY,
      ...EDITOR,
      ...MODELS,
      ...READING,
      trees: toggle("--trees", "the files hold bracketed trees, from any parser").helpGroup("Reading:"),
      ...FETCHING,
      format: common.SUMMARY_FORMAT,
      explain: toggle("--explain", "show each sentence's source, cuts, rules and scores"),
      output,
    },
    examples: [
      "articles/ --words 60",
      'today/ --known yesterday/ --query "What will it cost?"',
      "report.pdf news.csv --format html -o summary.html",
    ],
  },
  brief: {
    description: "Group mixed news into stories, and summarize each",
    args: [somePaths("file|folder|URL|feeds.opml|-", "feeds, pages, and any file that summarize reads")],
    flags: {
      ...common.BRIEFING,
      ...SUMMARY,
      words: common.budget("the word budget of each story", 60).helpGroup("Summary:"),
      ...EDITOR,
      ...FETCHING,
      ...MODELS,
      ...READING,
      format: common.format(["json", "markdown", "html", "atom"]),
      output,
    },
    examples: [
      "news/ --top 5",
      "feeds.opml --fetch-links --memory told.json --format html -o briefing.html",
      'https://example.com/feed.xml --since yesterday --query "rail strike"',
    ],
  },
  passages: {
    description: "Fill a budget with the passages that bear on a question, each cited",
    args: [somePaths("file|folder|URL|-", "anything that summarize reads")],
    flags: {
      query: required(common.alone(SUMMARY.query)),
      words: common.budget("the word budget", 300),
      language: common.alone(SUMMARY.language),
      models: MODELS.models,
      ...READING,
      ...FETCHING,
      ...TEXT_OR_JSON,
    },
    examples: ['articles/ --query "What will the repairs cost?" --words 400'],
  },
  batch: {
    description: "Summarize each cluster of a corpus into a file, resuming earlier work",
    args: [onePath("corpus|clusters.jsonl", "a folder of article folders, or one cluster a line")],
    flags: {
      ...SUMMARY,
      ...EDITOR,
      ...MODELS,
      ...READING,
      out: required(flag("--out <folder>", "where to write <cluster id>.txt", path)),
      format: common.SUMMARY_FORMAT,
      jobs: common.jobs("clusters at a time (default: one a core, up to 8; 64 with --queue)"),
      queue: flag("--queue <URL>", "hand the clusters to mas-worker processes, through this Redis server"),
    },
    examples: ["clusters.jsonl --out run --jobs 4", "corpus/ --out run --queue redis://localhost:6379"],
  },
  train: {
    description: "Train models on your own data",
    args: [
      new Argument("<target>", "parser, relevance, qtsg, judge, all, or an expert's name, package or path"),
      somePaths("data", "corpora, clusters.jsonl files, compression files and treebanks"),
    ],
    flags: {
      ...MODELS,
      ...READING,
      out: required(flag("--out <folder>", "where to write the model files", path)),
      terms: flag(
        "--terms <text>",
        "the terms of the data, for each model's manifest",
        String,
        "Not stated.",
      ),
      ...common.PARSER_TRAINING,
      ...common.RELEVANCE_TRAINING,
    },
    examples: [
      "all clusters.jsonl --out models",
      "./my-expert corpus/ --out models",
      "parser trees/ --out models",
    ],
  },
  eval: {
    description: "Score runs against a corpus's references, and test each against the first",
    args: [
      onePath("corpus|clusters.jsonl", "the clusters, with their references"),
      somePaths("run", "folders of <cluster id>.txt, one sentence a line"),
    ],
    flags: {
      ...ROUGE,
      words: common.cutTo(100),
      seed: common.seed("for the intervals and the permutation test").helpGroup("Scoring:"),
      ...READING,
      ...TEXT_OR_JSON,
    },
    examples: ["corpus/ runs/icsi runs/default", "clusters.jsonl run --words 250 --format json"],
  },
  rouge: {
    description: "Score one summary as ROUGE 1.5.5 does",
    args: [onePath("summary", "a text file, or -"), somePaths("reference", "one file for each")],
    flags: { ...ROUGE, encoding, ...TEXT_OR_JSON },
    examples: ["summary.txt references/*.txt --words 100"],
  },
  ter: {
    description: "Count the edits between paired lines (translation edit rate)",
    args: [onePath("hypotheses", "one a line, or -"), onePath("references", "one a line, in the same order")],
    flags: { encoding, ...TEXT_OR_JSON },
    examples: ["rewritten.txt sources.txt"],
  },
  read: {
    description: "Show the text that mas reads from files, and what it leaves out",
    args: [somePaths("file|folder|-", "anything that summarize takes")],
    flags: { ...READING, ...TEXT_OR_JSON },
    examples: ["report.pdf", "pages/ --format json -o documents.json"],
  },
  parse: {
    description: "Print a bracketed tree for each sentence of a plain text",
    args: [onePath("file|-", "English text")],
    flags: {
      ...MODELS,
      tokenized: toggle("--tokenized", "read one sentence a line, with spaces between its tokens"),
      encoding,
      output,
    },
    examples: ["article.txt", "--tokenized sentences.txt -o trees.mrg"],
  },
  "new-expert": {
    description: "Make a package with a working expert, its trainer and its tests",
    args: [onePath("folder", "a new folder, whose name is the expert's")],
    flags: {},
    examples: ["my-expert"],
  },
  serve: {
    description: "Serve summaries, briefings and passages over HTTP",
    args: [],
    flags: {
      port: common.port(4174),
      host: flag("--host <address>", "any other needs a token in MAS_SERVE_TOKEN", String, "127.0.0.1"),
      ...common.LIMITS,
      ...MODELS,
    },
    examples: ["--port 8080", "--jobs 4 --max-size 50 --timeout 300"],
  },
  mcp: {
    description: "Serve an assistant over the Model Context Protocol, on standard input and output",
    args: [new Argument("[folder...]", "the only folders that it may read").argParser(paths)],
    flags: {
      fetch: toggle("--fetch", "let it read public web addresses too"),
      ...MODELS,
      ...READING,
      ...FETCHING,
    },
    examples: ["~/news ~/reports"],
  },
  web: {
    description: "Serve the web app to this machine",
    args: [],
    flags: { port: common.port(4173) },
    examples: ["--port 8080"],
  },
};
