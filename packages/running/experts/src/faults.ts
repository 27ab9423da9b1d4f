import type { Advice, Concept, ForestNode, RawSentence, Repetition, TokenEdit } from "@mas/tree";
import type { Cluster, Expert, Findings, Reading, Survey } from "./contract.js";

// An outside expert need not be written in TypeScript, so nothing here takes its types on trust.

function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new TypeError(fault);
}

function isListOf<Item>(list: readonly Item[], holds: (item: Item, at: number) => unknown): boolean {
  return Array.isArray(list) && list.every(holds);
}

function isPositive(value: number): boolean {
  return Number.isFinite(value) && value > 0;
}

function demandOnly(answer: unknown, keys: readonly string[]): void {
  const isPlain = typeof answer === "object" && answer !== null && !Array.isArray(answer);
  demand(isPlain && !("then" in answer) && !(answer instanceof Map), `it must return { ${keys.join(", ")} }`);
  const stray = Object.keys(answer).find((key) => !keys.includes(key));
  demand(stray === undefined, `"${stray}" is not one of ${keys.join(", ")}`);
}

export function checkExpert(expert: Expert): void {
  const isNamed = typeof expert.name === "string" && /^[a-z\d][a-z\d-]*$/.test(expert.name);
  demand(isNamed, "its name must be lower-case letters, digits and hyphens");
  demand(typeof expert.version === "string", "it needs a version");
  const steps = [expert.survey, expert.edit, expert.advise, expert.mend, expert.conclude];
  demand(
    steps.some(Boolean) && steps.every((step) => step === undefined || typeof step === "function"),
    "it needs a function called survey, edit, advise, mend or conclude",
  );
  demand(!expert.train || expert.checkModel, "it has train, so it needs checkModel");
  const { modelFormat = 1, unit = 1, needs = [] } = expert;
  demand(modelFormat === 1 || expert.migrate, "its modelFormat is above 1, so it needs migrate");
  demand(isPositive(unit), "its unit must be a number above zero");
  demand(
    isListOf(needs, (need) => typeof need?.annotate === "function"),
    "needs must be an array of annotators",
  );
}

export function checkSurvey(survey: Survey, { sentences }: Reading): void {
  demandOnly(survey, ["concepts", "factors", "shortlist", "context"]);
  const { concepts = [], factors = new Map(), shortlist = [], context = new Map() } = survey;
  demand(
    context instanceof Map && [...context.values()].every((id) => sentences[id]),
    "context must be a Map from sentence ids to sentence ids",
  );
  demand(
    isListOf(shortlist, (id) => Number.isInteger(id) && sentences[id]),
    "shortlist must be an array of sentence ids",
  );
  checkConcepts(concepts, sentences);
  demand(factors instanceof Map, "factors must be a Map from concepts to numbers");
  for (const factor of factors.values()) {
    demand(Number.isFinite(factor) && factor >= 0, "a factor must be a finite number, zero or more");
  }
}

export function checkAdvice(advice: Advice, { sentences }: Cluster, nodes: ReadonlySet<ForestNode>): void {
  demandOnly(advice, ["concepts", "scores", "constraints", "openers", "afterOpener", "repetitions"]);
  const { concepts = [], scores = new Map(), openers = new Map(), afterOpener } = advice;
  const { constraints = [], repetitions = [] } = advice;
  const isToken = ({ sentence, token }: Repetition["words"][number]): unknown =>
    sentences[sentence]?.tokens[token];
  demand(
    isListOf(repetitions, ({ cost, words }) => isPositive(cost) && words.every(isToken)),
    "a repetition needs a cost above zero, and words that are tokens of the input",
  );
  demand(
    openers instanceof Map &&
      [...openers].every(([id, score]) => sentences[id] && Number.isFinite(score) && score >= 0),
    "openers must be a Map from sentence ids to numbers, zero or more",
  );
  checkConcepts(concepts, sentences);
  demand(afterOpener === undefined || typeof afterOpener === "function", "afterOpener must be a function");
  checkScores(scores, nodes);
  demand(Array.isArray(constraints), "constraints must be an array");
  for (const constraint of constraints as NonNullable<Advice["constraints"]>) {
    const kinds = ["ban", "force", "requires", "excludes"];
    demand(kinds.includes(constraint?.kind), `a constraint's kind must be one of ${kinds.join(", ")}`);
    const own = constraint.kind === "excludes" ? constraint.nodes : [constraint.node];
    const others = constraint.kind === "requires" ? constraint.anyOf : [];
    demand(
      [own, others].every((list) => isListOf(list, (node) => nodes.has(node))),
      `a "${constraint.kind}" constraint must name nodes of the cluster's forests`,
    );
    const { severity = 0 } = constraint;
    demand(typeof severity === "number" && !Number.isNaN(severity), "a severity must be a number");
  }
}

export function checkScores(scores: ReadonlyMap<ForestNode, number>, nodes: ReadonlySet<ForestNode>): void {
  demand(scores instanceof Map, "scores must be a Map from forest nodes to numbers");
  for (const [node, score] of scores) {
    demand(nodes.has(node), "a score is for something that is not a node of the cluster's forests");
    demand(Number.isFinite(score), "a score must be a finite number");
  }
}

export function checkEdits(edits: ReadonlyMap<number, readonly TokenEdit[]>, { sentences }: Reading): void {
  demand(edits instanceof Map, "it must return a Map from sentence ids to edits");
  for (const [id, list] of edits as typeof edits & object) {
    demand(
      Number.isInteger(id) && sentences[id] && Array.isArray(list),
      "edits must be listed by sentence id",
    );
    for (const { start, end, text, reason } of list) {
      const isSpan = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end;
      demand(isSpan && end <= sentences[id].tokens.length, "an edit must cover tokens of its sentence");
      demand(typeof text === "string" && !/[\r\n]/.test(text), "an edit's text must be one line");
      demand(typeof reason === "string" && reason !== "", "an edit needs a reason");
    }
  }
}

export function checkFindings(findings: Findings, sentenceCount: number): void {
  demandOnly(findings, ["evidence", "answered", "anythingNew", "notes"]);
  const { evidence, answered = true, anythingNew = true, notes = [] } = findings;
  demand(
    evidence === undefined ||
      (evidence.length === sentenceCount &&
        evidence.every((each) => Array.isArray(each?.support) && Array.isArray(each.conflicts))),
    "evidence must give the support and the conflicts of each sentence",
  );
  demand(
    typeof answered === "boolean" && typeof anythingNew === "boolean",
    "answered and anythingNew must be true or false",
  );
  demand(
    isListOf(notes, (note) => typeof note === "string"),
    "notes must be an array of strings",
  );
}

function checkConcepts(concepts: readonly Concept[], sentences: readonly RawSentence[]): void {
  demand(Array.isArray(concepts), "concepts must be an array");
  // A long input's sentences unpack their tokens on each request, so each one's count is kept.
  const lengths = new Int32Array(sentences.length);
  for (const concept of concepts as readonly Concept[]) {
    demand(
      typeof concept?.text === "string" && Array.isArray(concept.occurrences),
      "a concept needs its text and its occurrences",
    );
    const { weight, occurrences } = concept;
    demand(isPositive(weight), "a concept's weight must be above zero; a penalty is a node score");
    for (const { sentence, tokens } of occurrences) {
      demand(Number.isInteger(sentence) && sentences[sentence], "an occurrence must give a sentence's id");
      lengths[sentence] ||= sentences[sentence].tokens.length;
      const ascends = (token: number, at: number): boolean =>
        Number.isInteger(token) && token > (at ? tokens[at - 1] : -1) && token < lengths[sentence];
      demand(
        isListOf(tokens, ascends) && tokens.length > 0,
        "an occurrence's tokens must be ascending positions in its sentence",
      );
    }
  }
}
