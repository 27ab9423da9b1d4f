import type { InputFile } from "@mas/read";
import { MasError } from "@mas/tree";
import type { CookieJar } from "tough-cookie";
import manifest from "../package.json" with { type: "json" };
import { type Answer, answerTo } from "./answer.js";
import { type Entry, openCache } from "./cache.js";
import { openHosts } from "./hosts.js";
import { authorizationOf, nameOf, withoutLogin } from "./logins.js";
import type { FetchOptions } from "./options.js";
import { FetchProblem, problemOf, proxyProblem, statusProblem } from "./problems.js";
import { openRoutes } from "./routes.js";

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const [NOT_MODIFIED, TOO_MANY_REQUESTS, UNAVAILABLE] = [304, 429, 503];
/** A proxy gives these when it wants a password, or cannot reach the host. */
const PROXY_STATUSES = [407, 502, 504];
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Client {
  /** Only the host `trusted`, with its port, may be at a private address. A failure is a `MasError`. */
  get(address: string, trusted: string | undefined): Promise<InputFile>;
  close(): Promise<void>;
}

/** What one address has used of its time. Waiting for its turn does not count. */
interface Clock {
  spentMs: number;
}

export async function openClient({
  fetchTimeout = 20,
  cache: isCached,
  onProgress,
}: FetchOptions): Promise<Client> {
  const timeoutMs = Math.min(Math.ceil(1000 * fetchTimeout), LONGEST_TIMER_MS);
  const routes = openRoutes(timeoutMs);
  const cache = isCached ? await openCache() : undefined;
  const hosts = openHosts(timeoutMs, cache);
  let [done, total] = [0, 0];

  /** A host that asks for a rest is asked once more, if the rest is short. */
  async function ask(
    url: URL,
    headers: Record<string, string>,
    trusted: string | undefined,
    clock: Clock,
  ): Promise<Answer> {
    const route = await routes.to(url, trusted);
    for (let isLastTry = false; ; isLastTry = true) {
      const answer = await hosts.inTurn(url.host, async () => {
        const start = Date.now();
        const signal = AbortSignal.timeout(Math.max(timeoutMs - clock.spentMs, 1));
        const answer = await answerTo(withoutLogin(url), headers, route, signal);
        clock.spentMs += Date.now() - start;
        if (asksForRest(answer))
          await hosts.rest(url.host, isLastTry ? undefined : answer.header("retry-after")[0]);
        return answer;
      });
      if (route.proxy && PROXY_STATUSES.includes(answer.status))
        throw proxyProblem(route.proxy, new Error(`it answered ${answer.status}`));
      if (isLastTry || !asksForRest(answer)) return answer;
    }
  }

  /** Redirects are followed here, so that each one is checked as the first address is. */
  async function follow(address: string, trusted: string | undefined): Promise<Omit<InputFile, "name">> {
    const first = webAddress(address);
    const clock = { spentMs: 0 };
    // Cookies last for one chain of redirects.
    let jar: CookieJar | undefined;
    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const { href } = withoutLogin(url);
      const kept = await cache?.get(url);
      const authorization = url.origin === first.origin ? authorizationOf(first) : undefined;
      const headers = headersFor(kept, authorization, await jar?.getCookieString(href));
      const { status, header, bytes } = await ask(url, headers, trusted, clock);
      if (bytes) {
        const [[contentType], [etag], [lastModified]] = ["content-type", "etag", "last-modified"].map(header);
        if ((etag || lastModified) && !`${header("cache-control")}`.includes("no-store"))
          await cache?.set(url, { etag, lastModified, contentType, base64: bytes.toString("base64") });
        return { url: href, contentType, bytes };
      }
      if (status === NOT_MODIFIED && kept)
        return { url: href, contentType: kept.contentType, bytes: Buffer.from(kept.base64, "base64") };
      const [location] = header("location");
      if (!REDIRECTS.includes(status) || !location) throw statusProblem(status);
      for (const cookie of header("set-cookie")) {
        jar ??= new (await import("tough-cookie")).CookieJar();
        await jar.setCookie(cookie, href, { ignoreError: true });
      }
      // A header has one character for each byte. Browsers escape those beyond ASCII.
      url = webAddress(
        location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`),
        url,
      );
    }
    throw new FetchProblem(`it redirects more than ${MAX_REDIRECTS} times. Check the address.`);
  }

  return {
    async get(address, trusted) {
      const name = nameOf(address);
      onProgress?.(done, ++total);
      try {
        return { name, ...(await follow(address, trusted)) };
      } catch (cause) {
        throw new MasError("input", `${name}: ${problemOf(cause, fetchTimeout)}`, { cause });
      } finally {
        onProgress?.(++done, total);
      }
    },
    close: routes.close,
  };
}

function asksForRest({ status, header }: Answer): boolean {
  return status === TOO_MANY_REQUESTS || (status === UNAVAILABLE && header("retry-after").length > 0);
}

function webAddress(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new FetchProblem(`it ${base ? "redirects to something that " : ""}is not an http or https address.`);
}

function headersFor(
  kept: Entry | undefined,
  authorization?: string,
  cookie?: string,
): Record<string, string> {
  return {
    "user-agent": `mas/${manifest.version}`,
    "accept-language": "en",
    ...(kept?.etag && { "if-none-match": kept.etag }),
    ...(kept?.lastModified && { "if-modified-since": kept.lastModified }),
    ...(authorization && { authorization }),
    ...(cookie && { cookie }),
  };
}
