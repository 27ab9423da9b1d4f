import { MasError } from "@mas/tree";
import { Redis } from "ioredis";

const CONNECT_MS = 3_000;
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
  let timer: NodeJS.Timeout | undefined;
  try {
    // `connect` alone says only that the connection closed, and waits for ever on a silent server.
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${CONNECT_MS / 1000} s`)), CONNECT_MS);
      redis.on("error", reject).connect().then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    throw new MasError(
      "service",
      `Cannot use Redis at ${address} (${reasonOf(error)}). Start it, or check --queue and the password.`,
    );
  } finally {
    clearTimeout(timer);
  }
  reached = true;
  return redis;
}

/** When every address of a host refuses, Node's error has a code and no message. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
