// Runs Stanford CoreNLP from Maven Central. It is under the GPL, so it is only ever a separate process.
import { execFileSync, spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RawToken } from "@mas/tree";
import { pennTokens } from "../src/text/forms.js";

/** The last release whose parsers keep the original treebank's flat noun phrases and whole compounds. */
const PARSING_VERSION = "3.9.2";
const TAGGER = "pos-tagger/english-left3words/english-left3words-distsim.tagger";
const REPOSITORY = join(homedir(), ".m2", "repository");

export const STANFORD_PARSERS = {
  PCFG: "lexparser/englishPCFG.ser.gz",
  "shift-reduce": "srparser/englishSR.ser.gz",
  "shift-reduce with a beam": "srparser/englishSR.beam.ser.gz",
} as const;

export interface StanfordRun {
  /** Bracketed trees, one to a line. */
  readonly trees: string;
  /** CPU time of the parsing thread. */
  readonly loadSeconds: number;
  readonly parseSeconds: number;
}

/** Fetches jars, named as `group:artifact:version[:classifier]`, and gives their class path. */
export function classPathOf(artifacts: readonly string[]): string {
  const jars = artifacts.map((name) => {
    const [group, artifact, version, classifier] = name.split(":");
    const coordinates = [group, artifact, version, "jar", classifier ?? []].flat().join(":");
    const flags = [`-Dartifact=${coordinates}`, "-Dtransitive=false", `-Dmaven.repo.local=${REPOSITORY}`];
    execFileSync("mvn", ["--quiet", "--batch-mode", "dependency:get", ...flags], { stdio: ["ignore", 2, 2] });
    const file = `${[artifact, version, classifier ?? []].flat().join("-")}.jar`;
    return join(REPOSITORY, ...group.split("."), artifact, version, file);
  });
  return jars.join(delimiter);
}

export function parseWithStanford(model: string, sentences: readonly (readonly RawToken[])[]): StanfordRun {
  const jar = `edu.stanford.nlp:stanford-corenlp:${PARSING_VERSION}`;
  const program = fileURLToPath(new URL("Teacher.java", import.meta.url));
  const flags = ["-Xmx6g", "-XX:+UseSerialGC", "-cp", classPathOf([jar, `${jar}:models-english`])];
  const { status, stdout, stderr, error } = spawnSync("java", [...flags, program, model, TAGGER], {
    input: sentences.map((tokens) => `${pennTokens(tokens).join(" ")}\n`).join(""),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const times = status === 0 && /^load (\d+) parse (\d+)$/m.exec(stderr);
  if (!times) throw new Error(`CoreNLP failed. ${stderr}`, { cause: error });
  return { trees: stdout, loadSeconds: Number(times[1]) / 1000, parseSeconds: Number(times[2]) / 1000 };
}
