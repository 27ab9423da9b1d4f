import { MasError } from "@mas/tree";
import { Redis } from "ioredis";
import pTimeout from "p-timeout";

const CONNECT_SECONDS = 3;
const RECONNECT_MS = 500;

export interface Server {
  readonly url: string;
  /** Used when the URL has none. */
  readonly password?: string;
}

/** The server's host and port, which is all of its URL that a message may show. */
export function addressOf({ url }: Server): string {
  const parsed = URL.parse(url);
  if (parsed?.hostname && /^rediss?:$/.test(parsed.protocol) && /^\/?\d*$/.test(parsed.pathname)) {
    return parsed.host;
  }
  throw new MasError(
    "usage",
    "--queue takes a URL like redis://HOST:6379/0, or rediss:// for TLS. Percent-encode a password in it.",
  );
}

/** ioredis uses TLS only for a scheme in lower case, and a user name in the URL blanks its `password` option. */
function connectionUrlOf({ url, password }: Server): string {
  const parsed = new URL(url);
  const hasPassword = parsed.password !== "" || parsed.searchParams.has("password");
  if (password && !hasPassword) parsed.password = encodeURIComponent(password);
  return parsed.href;
}

/** Fails at once if the server is not there now. Later, commands wait for it to come back. */
export async function connect(server: Server): Promise<Redis> {
  const address = addressOf(server);
  let reached = false;
  const redis = new Redis(connectionUrlOf(server), {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (reached ? RECONNECT_MS : null),
  });
  // `connect` alone says only that the connection closed, and waits for ever on a silent server.
  const connected = new Promise((resolve, reject) =>
    redis.on("error", reject).connect().then(resolve, reject),
  );
  await within(CONNECT_SECONDS, connected).catch((error) => {
    redis.disconnect();
    const remedy = "Start it, or check --queue and the password.";
    throw new MasError("service", `Cannot use Redis at ${address} (${reasonOf(error)}). ${remedy}`);
  });
  reached = true;
  return redis;
}

export function within<Answer>(seconds: number, request: Promise<Answer>): Promise<Answer> {
  return pTimeout(request, { milliseconds: 1000 * seconds, message: `no answer in ${seconds} s` });
}

/** When every address of a host refuses, Node's error has a code and no message. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
