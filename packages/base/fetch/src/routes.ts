import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { setMaxListeners } from "node:events";
import { isIP, type LookupFunction } from "node:net";
import { getProxyForUrl } from "proxy-from-env";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { isPublicAddress } from "./addresses.js";
import { authorizationOf } from "./logins.js";
import { FetchProblem } from "./problems.js";

export interface Route {
  readonly dispatcher: Dispatcher;
  /** The host and port of the proxy, if there is one. */
  readonly proxy?: string;
}

export interface Routes {
  /** The way to `url`. Only the host `trusted`, with its port, may be at a private address. */
  to(url: URL, trusted: string | undefined): Promise<Route>;
  close(): Promise<void>;
}

type Resolve = (name: string) => Promise<LookupAddress[]>;

const resolve: Resolve = (name) => lookup(name, { all: true });

export function openRoutes(timeoutMs: number): Routes {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  // An agent does not know a socket until its handshake is over, so it could not close one that is stuck.
  const connect = { timeout: timeoutMs, signal: closing.signal };
  const pinned = new Map<string, Promise<LookupAddress[]>>();
  /** A trusted name is looked up once, so that a public feed cannot point its own name inward for its links. */
  const resolveOnce: Resolve = (name) => {
    const addresses = pinned.get(name) ?? resolve(name);
    pinned.set(name, addresses);
    return addresses;
  };
  // The check is part of connecting, so the address that passes it is the address that is used.
  const guarded = agentWith(async (name) => checkPublic(name, await resolve(name)), connect);
  const unguarded = agentWith(resolveOnce, connect);
  const proxies = new Map<string, Dispatcher>();

  return {
    async to(url, trusted) {
      const name = url.hostname.replace(/^\[|\]$/g, "");
      const isTrusted = url.host === trusted;
      // An address that is written out is never looked up.
      if (!isTrusted && isIP(name)) checkPublic(name, [{ address: name, family: isIP(name) }]);
      const proxy = proxyFor(url);
      if (!proxy) return { dispatcher: isTrusted ? unguarded : guarded };
      // The proxy does the look-up that counts. Behind one, this machine may know no outside names at all.
      if (!isTrusted) checkPublic(name, await resolve(name).catch(() => []));
      const settings = { uri: proxy.href, token: authorizationOf(proxy), proxyTunnel: false };
      const dispatcher =
        proxies.get(proxy.href) ?? new ProxyAgent({ ...settings, proxyTls: connect, requestTls: connect });
      proxies.set(proxy.href, dispatcher);
      return { dispatcher, proxy: proxy.host };
    },
    async close() {
      await Promise.all([guarded, unguarded, ...proxies.values()].map((agent) => agent.destroy()));
      closing.abort();
    },
  };
}

function proxyFor(url: URL): URL | undefined {
  const found = getProxyForUrl(url.href);
  if (!found) return undefined;
  // The library gives a bare "host:port" the scheme of the address. To curl and browsers it means plain http.
  const bare = found.replace(/^https:\/\//, "");
  const isBare = Object.entries(process.env).some(([name, value]) => /_proxy$/i.test(name) && value === bare);
  const proxy = URL.parse(isBare && bare !== found ? `http://${bare}` : found);
  if (proxy && /^(?:https?|socks5?):$/.test(proxy.protocol)) return proxy;
  throw new FetchProblem(
    "the proxy's address is not valid. Set HTTP_PROXY and HTTPS_PROXY to http://host:port.",
  );
}

function checkPublic(name: string, addresses: LookupAddress[]): LookupAddress[] {
  if (addresses.every(({ address }) => isPublicAddress(address))) return addresses;
  throw new FetchProblem(
    `it leads to a private address (${name}), which no link or redirect may. If you trust it, name it yourself.`,
  );
}

function agentWith(find: Resolve, connect: { timeout: number; signal: AbortSignal }): Agent {
  const lookupAll: LookupFunction = (name, _options, done) => {
    find(name).then(
      (addresses) => done(null, addresses),
      (error) => done(error, []),
    );
  };
  // With `autoSelectFamily`, Node asks for all of a name's addresses.
  return new Agent({ connect: { ...connect, lookup: lookupAll, autoSelectFamily: true } });
}
