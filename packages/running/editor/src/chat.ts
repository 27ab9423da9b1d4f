import { MasError } from "@mas/tree";
import { type Completion, completionIn, contextNeeded } from "./completion.js";
import { type Deadline, startDeadline } from "./deadline.js";
import type { Editor } from "./edit.js";
import { endpointOf, jsonIn, refusalOf, waitAskedBy } from "./protocol.js";

export interface ChatOptions {
  /** The server's address, with or without `/v1` or `/chat/completions`. */
  readonly url: string;
  readonly model: string;
  /** Sent as a bearer token. No message shows it. */
  readonly key?: string;
  /** Seconds for one reply, with any waits that the server asks for, but not behind our own requests. The default is 120. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
  readonly fetch?: (url: URL, init: RequestInit) => Promise<Response>;
}

const MAX_REQUESTS = 3;
const FIRST_WAIT_MS = 500;
const MAX_BYTES = 4_000_000;

/**
 * An editor behind the OpenAI chat-completions protocol. A wrong key, model or address is a `MasError` with the code
 * `usage`. A server that is down, slow or broken gives one with the code `service`.
 */
export function chatEditor({
  url,
  model,
  key,
  timeout = 120,
  signal,
  fetch: send = fetch,
}: ChatOptions): Editor {
  const endpoint = endpointOf(url);
  if (key && !/^[!-~]+$/.test(key))
    throw new MasError("usage", "The editor's key has a space or a character outside ASCII. Copy it again.");
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const hidden = (text: string): string => (key ? text.replaceAll(key, "***") : text);
  const failure = (problem: string): MasError =>
    new MasError("service", `The editor at ${endpoint.host} ${hidden(problem)}.`);

  async function ask(body: string, deadline: Deadline): Promise<Completion> {
    const stop = signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal;
    for (let requests = 1; ; requests++) {
      // A redirect would take the text to a server that the user did not name.
      const response = await send(endpoint, {
        method: "POST",
        headers,
        body,
        redirect: "manual",
        signal: stop,
      });
      const text = await textOf(response);
      if (text === undefined) throw failure(`sent more than ${MAX_BYTES / 1e6} MB`);
      const completion = response.ok && completionIn(jsonIn(text));
      if (completion) return completion;
      const refusal = refusalOf(response.status, hidden(text), { model, hasKey: Boolean(key) });
      if (refusal.kind === "wrong")
        throw new MasError("usage", `The editor at ${endpoint.host} ${refusal.problem}.`);
      if (refusal.kind === "lasting" || requests === MAX_REQUESTS) throw failure(refusal.problem);
      const wait = waitAskedBy(response.headers) ?? FIRST_WAIT_MS * requests;
      if (wait >= deadline.left())
        throw failure(
          `${refusal.problem}, and a wait of ${Math.ceil(wait / 1000)} s would pass the time allowed`,
        );
      await pause(wait, stop);
    }
  }

  return async (messages) => {
    const deadline = startDeadline(endpoint.origin, timeout);
    // No temperature or limit on tokens is sent: some hosted reasoning models refuse both.
    const body = JSON.stringify({ model, messages, stream: false });
    try {
      const { reply, promptTokens } = await ask(body, deadline);
      deadline.answered();
      const needed = contextNeeded(messages, promptTokens);
      if (needed === undefined) return reply;
      const remedy = `Give the model a context of ${needed} tokens (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=${needed})`;
      throw failure(`read only ${promptTokens} tokens of a longer brief. ${remedy}, or ask for fewer words`);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof MasError) throw error;
      if (deadline.signal.aborted) throw failure(`gave no answer in ${timeout} s`);
      const { cause, message } = error as Error & { cause?: { code?: string; message?: string } };
      throw failure(`could not be reached, or broke off (${cause?.code ?? cause?.message ?? message})`);
    } finally {
      deadline.clear();
    }
  };
}

/** Nothing if it is too long. */
async function textOf({ body }: Response): Promise<string | undefined> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    text += chunk.value;
    if (text.length > MAX_BYTES) return reader?.cancel().then(() => undefined);
  }
  return text;
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((done, fail) => {
    const timer = setTimeout(done, milliseconds);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      fail(signal.reason);
    });
  });
}
