import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import { MasError } from "@mas/tree";
import sirv from "sirv";
import { listen } from "./listen.js";

const LOOPBACK = "127.0.0.1";

/** sirv lists the folder once and answers from that list, so no request is ever turned into a path. */
export async function serveSite(folder: string, port: number): Promise<{ server: Server; url: string }> {
  if (!existsSync(join(folder, "index.html"))) {
    throw new MasError("input", 'This copy of mas was built without the web app. Run "npm run build".');
  }
  const serveFile = sirv(folder, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method === "GET" || request.method === "HEAD") serveFile(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
  return { server, url: `${await listen(server, port, LOOPBACK)}/` };
}
