import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export interface Site {
  readonly url: string;
  readonly port: number;
  readonly requests: IncomingMessage[];
}

/** A loopback server that lasts until the test ends. A page is its text, or a handler; any other path is missing. */
export async function serve(pages: Record<string, string | RequestListener>): Promise<Site> {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const page = pages[request.url ?? ""];
    if (typeof page === "function") page(request, response);
    else response.writeHead(page === undefined ? 404 : 200).end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, port, requests };
}

export function redirectTo(location: string): RequestListener {
  return (_request, response) => response.writeHead(302, { location }).end();
}

export function feedOf(...items: { title?: string; link?: string; text?: string }[]): string {
  const item = ({ title = "News", link = "", text = "" }): string =>
    `<item><title>${title}</title><link>${link}</link><description>${text}</description></item>`;
  return `<rss version="2.0"><channel><title>Herald</title>${items.map(item).join("")}</channel></rss>`;
}

export function opmlOf(...addresses: string[]): string {
  const outlines = addresses.map((address) => `<outline text="Feed" type="rss" xmlUrl="${address}"/>`);
  return `<?xml version="1.0"?>\n<opml version="2.0"><body><outline text="Folder">${outlines.join("")}</outline></body></opml>`;
}
