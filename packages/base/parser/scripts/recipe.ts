// Trains the bundled model. It needs Java, Maven, and Python with the packages that word-vectors.py names.
// Usage: recipe.ts DATA WORK. DATA holds treebanks/ and corpora/. WORK keeps each finished step, and gets parser.bin.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readPaths } from "@mas/read/node";
import { pennTokens } from "../src/text/forms.js";
import { sentencesFromTokens, splitSentences } from "../src/text/sentences.js";
import { trainParser } from "../src/train.js";
import { parseWithStanford, STANFORD_PARSERS } from "./stanford.js";

const CORPORA = ["duc2006", "duc2007-update", "tac2009", "tac2010"];
const [SHORTEST, LONGEST] = [4, 70];
const EPOCHS = 9;
const TERMS = [
  "MASC: CC BY 3.0 US. GUM: its CC BY and CC BY-SA genres.",
  "DUC and TAC articles belong to their news agencies, and NIST offers them for research under an agreement.",
  "Their trees are the output of Stanford CoreNLP (GPL), whose models learned from LDC treebanks.",
  "BERT: Apache 2.0.",
].join(" ");

const [data, work] = process.argv.slice(2);
if (!work) throw new Error("Usage: recipe.ts DATA WORK");
mkdirSync(work, { recursive: true });

function save(name: string, contents: string | Uint8Array): void {
  writeFileSync(join(work, `${name}.part`), contents);
  renameSync(join(work, `${name}.part`), join(work, name));
}

async function step(name: string, make: () => string | Promise<string>): Promise<string> {
  if (!existsSync(join(work, name))) {
    console.log(`Making ${name}`);
    save(name, await make());
  }
  return readFileSync(join(work, name), "utf8");
}

async function corpusSentences(): Promise<string> {
  const lines = new Set<string>();
  for (const corpus of CORPORA) {
    const docs = join(data, "corpora", corpus, "docs");
    for (const cluster of readdirSync(docs)) {
      for (const { tokens } of splitSentences(await readPaths([join(docs, cluster)]))) {
        lines.add(pennTokens(tokens).join(" "));
      }
    }
  }
  return [...lines].join("\n");
}

const sentences = await step("sentences.txt", corpusSentences);
const vectors = await step("vectors.txt", () => {
  const script = fileURLToPath(new URL("word-vectors.py", import.meta.url));
  return execFileSync("python3", [script, join(work, "sentences.txt")], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
});
const silver = await step("silver.mrg", () => {
  const lessons = sentencesFromTokens(sentences.split("\n").map((line) => line.split(" ")))
    .map(({ tokens }) => tokens)
    .filter(({ length }) => length >= SHORTEST && length <= LONGEST);
  const { trees } = parseWithStanford(STANFORD_PARSERS["shift-reduce with a beam"], lessons);
  return trees.split("\n").sort().join("\n");
});

const treebank = (file: string): string => readFileSync(join(data, "treebanks", file), "utf8");
const model = trainParser(
  [
    { name: "MASC", text: treebank("masc.mrg") },
    { name: "GUM", text: treebank("gum.mrg"), silver: true },
    { name: `${CORPORA.join(", ")} articles, parsed by CoreNLP`, text: silver, silver: true },
  ],
  {
    terms: TERMS,
    vectors: { name: "bert-base-uncased input embeddings", text: vectors },
    epochs: EPOCHS,
    onProgress: console.log,
    onCheckpoint: (bytes) => save("checkpoint.bin", bytes),
  },
);
save("parser.bin", model);
