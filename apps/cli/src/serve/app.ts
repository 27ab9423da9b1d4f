import type { HttpBindings } from "@hono/node-server";
import { type Failure, failureOf } from "@mas/jobs";
import { checkFields } from "@mas/summarize/schema";
import { MasError } from "@mas/tree";
import { Hono, type HonoRequest, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { timeout } from "hono/timeout";
import manifest from "../../package.json" with { type: "json" };
import type { Flags } from "../flags/commands.js";
import { checkAccess } from "./access.js";
import { lingering } from "./connections.js";
import { type Health, openApiDocument } from "./openapi.js";
import { problem } from "./problems.js";
import { ROUTES, type Route, type Task } from "./routes.js";
import type { Workers } from "./workers.js";

export interface AppSettings extends Flags<"serve"> {
  readonly token?: string;
  /** Aborts when the service is to take no more work. */
  readonly stopping: AbortSignal;
  /** Hears of the failures that are not the caller's. */
  readonly onError: (message: string) => void;
}

/** `over` aborts once the client has left or has had its answer, whatever that was. */
type Env = { Bindings: HttpBindings; Variables: { over: AbortSignal } };

export function createApp(workers: Workers, settings: AppSettings): Hono<Env> {
  const { jobs, maxQueue, maxSize, token, stopping } = settings;
  let admitted = 0;

  /** A request is admitted before its body is read, so memory is bounded by the queue's length times the largest body. */
  const admit: MiddlewareHandler<Env> = async (context, next) => {
    if (admitted >= jobs + maxQueue)
      return problem("busy", "The queue is full. Try again soon, or raise --jobs or --max-queue.");
    const over = new AbortController();
    context.set("over", over.signal);
    admitted++;
    over.signal.addEventListener("abort", () => admitted--);
    context.req.raw.signal.addEventListener("abort", () => over.abort());
    return next().finally(() => over.abort());
  };
  const limitTime = timeout(1000 * settings.timeout, () => {
    const message = `There was no result in ${settings.timeout} s. Send less text, or raise --timeout or --jobs.`;
    return new HTTPException(504, { res: problem("timeout", message) });
  });
  const limitSize = bodyLimit({
    maxSize: maxSize * 1e6,
    onError: () => problem("size", `The body is over ${maxSize} MB. Send less text, or raise --max-size.`),
  });

  const app = new Hono<Env>();
  app.use(async (context, next) => {
    if (stopping.aborted) context.res = problem("busy", "The service is stopping. Try again soon.");
    else await next();
    const { incoming } = context.env;
    if (!context.res.ok && !incoming.complete) context.res = await lingering(context.res, incoming);
    if (stopping.aborted) context.header("connection", "close");
  });
  app.use(checkAccess(token));
  app.get("/health", (context) => {
    const running = Math.min(admitted, jobs);
    const waiting = admitted - running;
    return context.json<Health>({ status: "ok", version: manifest.version, running, waiting });
  });
  app.get("/openapi.json", (context) => context.json(openApiDocument(token !== undefined)));
  for (const route of Object.keys(ROUTES) as Route[]) {
    app.post(`/${route}`, demandJson, admit, limitTime, limitSize, async (context) => {
      const over = context.get("over");
      const answer = await workers.run(await taskOf(route, context.req), over);
      if ("json" in answer) return context.body(answer.json, 200, { "content-type": "application/json" });
      return failed(answer.failure, over);
    });
    app.all(`/${route}`, () => problem("method", `Use POST for /${route}.`));
  }
  const posts = Object.keys(ROUTES).map((route) => `/${route}`);
  const noRoute = `There is no such route. POST to ${posts.join(", ")}, or GET /health, /openapi.json.`;
  app.notFound(() => problem("route", noRoute));
  app.onError((error, context) =>
    error instanceof HTTPException ? error.getResponse() : failed(failureOf(error), context.get("over")),
  );

  /** Work that was broken off because its request was over is no fault to report. */
  function failed({ code, message }: Failure, over?: AbortSignal): Response {
    const response = problem(code, message);
    if (response.status >= 500 && !over?.aborted) settings.onError(message);
    return response;
  }
  return app;
}

const demandJson: MiddlewareHandler = async ({ req }, next) =>
  /^application\/json\b/i.test(req.header("content-type") ?? "")
    ? next()
    : problem("type", 'Send the body as JSON, with the header "Content-Type: application/json".');

async function taskOf(route: Route, request: HonoRequest): Promise<Task> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await request.arrayBuffer()));
  } catch (cause) {
    const example = '{ "documents": ["…"] }';
    const detail = (cause as Error).message;
    throw new MasError("usage", `The body is not JSON in UTF-8 (${detail}). Send one such as ${example}.`);
  }
  const body = checkFields(ROUTES[route].body, json);
  if (!body.documents?.length)
    throw new MasError("usage", 'Give one document or more: { "documents": ["…"] }.');
  return { route, body } as Task;
}
