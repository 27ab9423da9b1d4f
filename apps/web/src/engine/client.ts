import type { Method, Progress } from "@mas/summarize";
import { proxy } from "comlink";
import { WorkerQueue } from "../workers/queue.js";
import { spawnWorker } from "../workers/spawn.js";
import workerPath from "./engine.worker.js?worker&url";
import type {
  EngineApi,
  Grouping,
  News,
  Outcome,
  Request,
  RougeScores,
  Scope,
  WeightedExpert,
} from "./protocol.js";

/** The page's side of the worker that summarizes. */
export interface Engine {
  summarize(
    request: Request,
    signal: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Outcome>;
  group(scope: Scope, query: string | undefined, signal: AbortSignal): Promise<Grouping>;
  newsIn(story: Scope, signal: AbortSignal): Promise<News>;
  expertsOf(method: Method, signal: AbortSignal): Promise<readonly WeightedExpert[]>;
  rouge(summary: string, reference: string, signal: AbortSignal): Promise<RougeScores>;
}

export function createEngine(): Engine {
  const queue = new WorkerQueue<EngineApi>(
    () => spawnWorker(workerPath),
    (remote) => remote.interrupt(),
  );
  return {
    summarize: (request, signal, onProgress = () => {}) =>
      queue.run((remote) => remote.summarize(request, proxy(onProgress)), signal),
    group: (scope, query, signal) => queue.run((remote) => remote.group(scope, query), signal),
    newsIn: (story, signal) => queue.run((remote) => remote.newsIn(story), signal),
    expertsOf: (method, signal) => queue.run((remote) => remote.expertsOf(method), signal),
    rouge: (summary, reference, signal) => queue.run((remote) => remote.rouge(summary, reference), signal),
  };
}
