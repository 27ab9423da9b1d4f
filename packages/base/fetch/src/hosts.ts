import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import type { Cache } from "./cache.js";
import { FetchProblem } from "./problems.js";

const AT_ONCE = 4;
const AT_ONCE_TO_A_HOST = 2;
/** The longest `Retry-After` that is obeyed, so that a mistaken header cannot stop a feed from being read for ever. */
const LONGEST_REST_MS = 86_400_000;

/** Keeps requests few, and away from a host that has asked for a rest. */
export interface Hosts {
  inTurn<Result>(host: string, request: () => Promise<Result>): Promise<Result>;
  /** With no `retryAfter` that can be read, the host is left alone for the rest of the run. */
  rest(host: string, retryAfter: string | undefined): Promise<void>;
}

export function openHosts(longestWaitMs: number, cache: Cache | undefined): Hosts {
  const inAll = pLimit(AT_ONCE);
  const limits = new Map<string, LimitFunction>();
  const retryTimes = new Map<string, number>();

  async function waitFor(host: string): Promise<void> {
    const time = Math.max((await cache?.retryTime(host)) ?? 0, retryTimes.get(host) ?? 0);
    if (time - Date.now() > longestWaitMs) {
      const when = Number.isFinite(time) ? `after ${new Date(time).toUTCString()}` : "later";
      throw new FetchProblem(`the server has asked for fewer requests. Try again ${when}.`);
    }
    if (time > Date.now()) await sleep(time - Date.now());
  }

  return {
    inTurn(host, request) {
      const limit = limits.get(host) ?? pLimit(AT_ONCE_TO_A_HOST);
      limits.set(host, limit);
      return limit(async () => {
        // A refusal may come while this request waits for its turn.
        for (;;) {
          await waitFor(host);
          const sent = await inAll(async () =>
            (retryTimes.get(host) ?? 0) > Date.now() ? [] : [await request()],
          );
          if (sent.length > 0) return sent[0];
        }
      });
    },
    async rest(host, retryAfter = "") {
      // RFC 9110, 10.2.3: a number of seconds, or a date.
      const asked = /^\d+$/.test(retryAfter)
        ? Date.now() + 1000 * Number(retryAfter)
        : Date.parse(retryAfter);
      const time = Number.isNaN(asked) ? Infinity : Math.min(asked, Date.now() + LONGEST_REST_MS);
      retryTimes.set(host, time);
      if (Number.isFinite(time)) await cache?.setRetryTime(host, time);
    },
  };
}
