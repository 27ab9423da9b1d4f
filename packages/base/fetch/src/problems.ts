import { STATUS_CODES } from "node:http";
import { MasError } from "@mas/tree";

/** Why an address gave nothing: the cause and the remedy, to follow the address in a message. */
export class FetchProblem extends Error {}

const CHECK = "Check the address, or try again later.";
const CUT_SHORT = "the download was cut short";
const NETWORK_PROBLEMS: Readonly<Record<string, string>> = {
  ENOTFOUND: "there is no server of that name",
  EAI_AGAIN: "its name could not be looked up",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection broke off",
  UND_ERR_SOCKET: "the connection broke off",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT_SHORT,
  Z_BUF_ERROR: CUT_SHORT,
};

export function proxyProblem(proxy: string, cause: unknown): FetchProblem {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  const remedy = "Check HTTP_PROXY and HTTPS_PROXY, or add the host to NO_PROXY.";
  const problem = NETWORK_PROBLEMS[code] ?? message.replace(/^Proxy response \((\d+)\).*/, "it answered $1");
  return new FetchProblem(`it could not be fetched through the proxy ${proxy} (${problem}). ${remedy}`, {
    cause,
  });
}

export function statusProblem(status: number): FetchProblem {
  const remedy = [401, 402, 403].includes(status) ? "Save it from your browser, and name the file." : CHECK;
  return new FetchProblem(
    `the server answered ${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}. ${remedy}`,
  );
}

export function problemOf(error: unknown, seconds: number): string {
  if (error instanceof FetchProblem) return error.message;
  const { name, code = "", message, cause } = error as NodeJS.ErrnoException;
  if (name === "TimeoutError" || code === "UND_ERR_CONNECT_TIMEOUT")
    return `it did not come within ${seconds} s. Try again, or raise --fetch-timeout.`;
  if (code in NETWORK_PROBLEMS) return `${NETWORK_PROBLEMS[code]}. ${CHECK}`;
  // undici gives this fault of a chunked body no code.
  if (message.includes("Invalid EOF state")) return `${CUT_SHORT}. ${CHECK}`;
  return cause instanceof Error
    ? problemOf(cause, seconds)
    : `it could not be fetched (${message || code}). ${CHECK}`;
}

/** Bad input spoils its own address only. Any other failure stops the run. */
export function inputFailure(error: unknown): MasError {
  if (error instanceof MasError && error.code === "input") return error;
  throw error;
}
