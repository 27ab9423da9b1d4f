import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { problem } from "./problems.js";

export const TOKEN_VARIABLE = "MAS_SERVE_TOKEN";
const FROM_A_PAGE = "Web pages cannot use this service. Call it from a program, with no Origin header.";
const BY_ANOTHER_NAME = `Ask for 127.0.0.1 or localhost. Any other name needs ${TOKEN_VARIABLE} to be set.`;

export function isLoopback(host: string): boolean {
  return ["127.0.0.1", "localhost", "::1", "[::1]"].includes(host);
}

/**
 * Keeps out web pages and, where there is a token, everyone who lacks it. A browser names the page in `Origin`. A page
 * whose own domain has been pointed at this machine (DNS rebinding) still has that domain in `Host`.
 */
export function checkAccess(token: string | undefined): MiddlewareHandler {
  return async ({ req }, next) => {
    const { origin, hostname } = new URL(req.url);
    if ((req.header("origin") ?? origin) !== origin) return problem("origin", FROM_A_PAGE);
    if (token === undefined && !isLoopback(hostname)) return problem("origin", BY_ANOTHER_NAME);
    const [, sent = ""] = /^bearer +(.*)$/i.exec(req.header("authorization") ?? "") ?? [];
    // A load balancer's check carries no token.
    if (token !== undefined && req.path !== "/health" && !timingSafeEqual(digestOf(sent), digestOf(token))) {
      const remedy = `Send the service's ${TOKEN_VARIABLE} as "Authorization: Bearer TOKEN".`;
      return problem("token", `The token is ${sent ? "wrong" : "missing"}. ${remedy}`);
    }
    return next();
  };
}

function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
