import { MasError } from "@mas/tree";

/** `wrong`: the user must mend a setting. `passing`: the same request may work soon. `lasting`: it will not. */
export interface Refusal {
  readonly kind: "wrong" | "passing" | "lasting";
  /** Follows "The editor at HOST". */
  readonly problem: string;
}

const MAX_DETAIL = 200;

/** Ollama, llama.cpp and vLLM serve the protocol under /v1. Hosted servers have bases of their own. */
export function endpointOf(address: string): URL {
  const url = URL.parse(address);
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new MasError(
      "usage",
      "Give the editor as an http or https address, such as http://localhost:11434/v1.",
    );
  if (url.username || url.password)
    throw new MasError("usage", "The editor's address holds a login. Leave it out, and give a key.");
  const base = url.pathname.replace(/\/+$/, "") || "/v1";
  url.pathname = base.endsWith("/chat/completions") ? base : `${base}/chat/completions`;
  return url;
}

/** What a response that holds no completion means. */
export function refusalOf(sent: number, body: string, asked: { model: string; hasKey: boolean }): Refusal {
  const { error } = jsonIn(body) ?? {};
  // A gateway that has already sent 200 puts the real status in the body.
  const status = sent < 300 && Number(error?.code) >= 400 ? Number(error?.code) : sent;
  if (status < 300 && !error)
    return { kind: "lasting", problem: "sent something that is not a chat completion" };
  const detail = detailIn(body);
  const said = `(${status}${detail && `: ${detail}`})`;
  const wrong = (problem: string): Refusal => ({ kind: "wrong", problem });
  // Some hosted servers give 400 for a wrong key or model, and llama.cpp's router does for a model.
  if (status === 401 || status === 403 || (status === 400 && /api.key/i.test(detail)))
    return wrong(`${asked.hasKey ? "refused the key" : "needs a key"} ${said}. Check MAS_EDITOR_KEY`);
  const namesModel =
    /model/i.test(detail) && /not found|not exist|invalid model|unknown model|not a valid/i.test(detail);
  if (status < 500 && namesModel)
    return wrong(`has no model "${asked.model}" ${said}. Check the model's name`);
  // LM Studio answers a path that it does not have with 200.
  if (status < 300) return wrong(`answered with an error ${said}. Check the address: it mostly ends in /v1`);
  if (status < 400) return wrong(`redirects elsewhere (${status}). Give the address that it leads to`);
  if (status === 404 || status === 405)
    return wrong(`has no such address or model ${said}. Check both: the address mostly ends in /v1`);
  // OpenAI also gives 429 when the credit has run out.
  const passes = status >= 500 || status === 408 || (status === 429 && !body.includes("insufficient_quota"));
  return passes
    ? { kind: "passing", problem: `was busy or failed ${said}` }
    : { kind: "lasting", problem: `refused the request ${said}` };
}

interface ErrorBody {
  readonly error?: { readonly message?: unknown; readonly code?: unknown };
  readonly message?: unknown;
  readonly detail?: unknown;
}

/** Nothing if it is not JSON. Of an array, it gives the first item. */
export function jsonIn(body: string): ErrorBody | undefined {
  try {
    return [JSON.parse(body)].flat()[0] ?? undefined;
  } catch {
    return undefined;
  }
}

/** The message of `{ error: { message } }`, `{ error }` or `{ message }`, or a body that is plain text. */
function detailIn(body: string): string {
  const json = jsonIn(body);
  const plain = body.trimStart().startsWith("<") ? "" : body;
  const detail = json ? (json.error?.message ?? json.error ?? json.message ?? json.detail) : plain;
  return typeof detail === "string" ? detail.replace(/\s+/g, " ").trim().slice(0, MAX_DETAIL) : "";
}

/** Milliseconds. `Retry-After` holds seconds or a date (RFC 9110, 10.2.3). */
export function waitAskedBy(headers: Headers): number | undefined {
  const value = headers.get("retry-after")?.trim() ?? "";
  const wait = /^\d+(?:\.\d+)?$/.test(value) ? 1000 * Number(value) : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
