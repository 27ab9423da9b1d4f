// Starts a CoreNLP server on loopback, from Maven's packages. It needs Java and Maven.
// Usage: corenlp-server.ts [--port 9000] [--check]. With --check it tests the adapter, then stops the server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type Sentence, writeTree } from "@mas/tree";
import { coreNlpParser } from "../src/corenlp.js";
import { classPathOf } from "./stanford.js";

const CORENLP = "edu.stanford.nlp:stanford-corenlp:4.5.10";
const JARS = [CORENLP, `${CORENLP}:models`, "com.google.protobuf:protobuf-java:3.25.5"];
const AWKWARD_TEXT = `The mayor's office didn't raise fares (up 5% + tax) in Zürich — “not yet”. A\u0001B %zz 😀 1/2.`;

const { values } = parseArgs({
  options: { port: { type: "string", default: "9000" }, check: { type: "boolean" } },
});

async function checkAdapter(url: string): Promise<void> {
  const parser = coreNlpParser(url, { timeoutSeconds: 300 });
  const text = `${"The ferries left the harbour. ".repeat(10)}${AWKWARD_TEXT}`;
  const sentences = parser.split([{ id: "check", text }]);
  const parsed = await parser.parse(sentences);
  const wordsOf = ({ tokens }: Sentence): string[] => tokens.map(({ text }) => text);
  const trees = parsed.map((sentence) => writeTree(sentence.tree, wordsOf(sentence)));
  assert.equal(trees[9], "(S (NP (DT The) (NNS ferries)) (VP (VBD left) (NP (DT the) (NN harbour))) (. .))");
  assert.deepEqual(
    parsed[0].tokens.map(({ lemma }) => lemma),
    ["the", "ferry", "leave", "the", "harbour", "."],
  );
  assert.deepEqual(
    parsed.map(({ tree }) => tree.end),
    sentences.map(({ tokens }) => tokens.length),
  );
  await assert.rejects(coreNlpParser(url, { timeoutSeconds: 0.001 }).parse(sentences), /did not answer/);
  console.log(`${trees.slice(9).join("\n")}\nThe adapter works with ${CORENLP}.`);
}

// The server writes a key file into the temporary folder.
const scratch = mkdtempSync(join(tmpdir(), "corenlp-"));
const program = fileURLToPath(new URL("LoopbackServer.java", import.meta.url));
const flags = ["-Xmx3g", `-Djava.io.tmpdir=${scratch}`, "-cp", classPathOf(JARS)];
const server = spawn("java", [...flags, program, values.port], { stdio: ["pipe", "pipe", "inherit"] });
const stopped = once(server, "close");
try {
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error("The server did not start.");
  console.log(`CoreNLP is listening at ${url}`);
  await (values.check ? checkAdapter(url) : stopped);
} finally {
  server.stdin.end();
  await stopped;
  rmSync(scratch, { recursive: true });
}
