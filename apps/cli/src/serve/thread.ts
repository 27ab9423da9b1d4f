import { type BriefingData, briefingToData, type Memory, parseMemory } from "@mas/brief";
import { failureOf } from "@mas/jobs";
import type { Summary } from "@mas/tree";
import { Piscina } from "piscina";
import { briefingFor, passagesFor, readSent, summaryFor } from "../requests/operations.js";
import type { Models } from "../settings.js";
import { type Task, WARM_UP } from "./routes.js";
import type { Answer } from "./workers.js";

type Warn = (message: string) => void;
type Briefing = BriefingData & { readonly memory: Memory };

const models: Models = Piscina.workerData;

async function resultOf({ route, body }: Task, onWarning: Warn): Promise<Summary | Briefing> {
  const input = {
    documents: await readSent("documents", body.documents, onWarning),
    known: route === "passages" ? [] : await readSent("known", body.known, onWarning),
  };
  if (route === "passages") return passagesFor({ ...body, ...input }, models);
  if (route === "summarize") return summaryFor({ ...body, ...input }, models);
  const earlier = body.memory && parseMemory(body.memory);
  const { briefing, memory } = await briefingFor({ ...body, ...input, memory: earlier, onWarning }, models);
  return { ...briefingToData(briefing), memory };
}

/** What a thread of the service runs. What the CLI would warn of, such as a skipped document, goes into the notes. */
export default async function answer(task: Task): Promise<Answer> {
  const warnings: string[] = [];
  try {
    const result = await resultOf(task, (message) => void warnings.push(message));
    return { json: JSON.stringify({ ...result, notes: [...warnings, ...result.notes] }) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

// A thread gets no request until this module has loaded, so one that replaces another starts warm too.
await answer(WARM_UP);
