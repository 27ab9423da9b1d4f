import { once } from "node:events";
import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { request } from "undici";
import { FetchProblem, proxyProblem } from "./problems.js";
import type { Route } from "./routes.js";

const MAX_BYTES = 20_000_000;
const TOO_LARGE = `it is over the limit of ${MAX_BYTES / 1e6} MB. Download it, and name the file.`;
const PARTIAL_CONTENT = 206;

export interface Answer {
  readonly status: number;
  /** The values of a header field, by its name in lower case. */
  header(name: string): string[];
  /** Whole and unpacked. Only a success has them. */
  readonly bytes?: Buffer;
}

/** One request. `fetch` would not do, as it takes a packed body that was cut short for whole. */
export function answerTo(
  url: URL,
  headers: Record<string, string>,
  route: Route,
  signal: AbortSignal,
): Promise<Answer> {
  // undici looks at the signal only once it has a connection.
  const timeout = once(signal, "abort").then(() => Promise.reject(signal.reason));
  return Promise.race([exchange(url, headers, route, signal), timeout]).catch((error) => {
    const isProxys = route.proxy && !(error instanceof FetchProblem);
    throw isProxys ? proxyProblem(`${route.proxy}`, error) : error;
  });
}

async function exchange(
  url: URL,
  sent: Record<string, string>,
  { dispatcher }: Route,
  signal: AbortSignal,
): Promise<Answer> {
  const {
    statusCode: status,
    headers,
    body,
  } = await request(url, {
    dispatcher,
    headers: { ...sent, accept: "*/*", "accept-encoding": "gzip, br" },
    signal,
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  const header = (name: string): string[] => [headers[name] ?? []].flat();
  if (status >= 300 || status === PARTIAL_CONTENT) {
    body.on("error", () => {}).destroy();
    return { status, header };
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (Math.max(size, Number(headers["content-length"] ?? 0)) > MAX_BYTES) throw new FetchProblem(TOO_LARGE);
    chunks.push(chunk);
  }
  return { status, header, bytes: await unpacked(Buffer.concat(chunks), `${headers["content-encoding"]}`) };
}

async function unpacked(bytes: Buffer, encoding: string): Promise<Buffer> {
  const unpack = /gzip|deflate/i.test(encoding) ? unzip : /^br$/i.test(encoding) && brotliDecompress;
  if (!unpack) return bytes;
  return promisify<Buffer, { maxOutputLength: number }, Buffer>(unpack)(bytes, {
    maxOutputLength: MAX_BYTES,
  }).catch((error) => {
    throw error.code === "ERR_BUFFER_TOO_LARGE" ? new FetchProblem(TOO_LARGE) : error;
  });
}
