import type { IncomingMessage, Server } from "node:http";
import { finished } from "node:stream/promises";

const LINGER_MS = 10_000;

/**
 * The same reply, sent at once, but ended only when the rest of the request has come and been dropped. Clients such as
 * Python's send a whole body before they read, and would get a broken pipe in place of an early 413 or 503.
 */
export async function lingering(reply: Response, request: IncomingMessage): Promise<Response> {
  const bytes = new Uint8Array(await reply.arrayBuffer());
  request.removeAllListeners("data").resume();
  const body = new ReadableStream({
    async start(stream) {
      stream.enqueue(bytes);
      await finished(request, { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => request.destroy());
      stream.close();
    },
  });
  const headers = new Headers(reply.headers);
  headers.set("content-length", String(bytes.length));
  return new Response(body, { status: reply.status, headers });
}

/** Once `stopping` aborts, closes the port, and then every connection as soon as no reply is owed, or after `seconds`. */
export function closeWhenDone(server: Server, stopping: AbortSignal, seconds: number): void {
  let owed = 0;
  // `close` alone would wait for a connection that has yet to send a request.
  const closeIfDone = (): void => {
    if (stopping.aborted && owed === 0) server.closeAllConnections();
  };
  server.on("request", (_, response) => {
    owed++;
    response.once("close", () => {
      owed--;
      closeIfDone();
    });
  });
  stopping.addEventListener("abort", () => {
    server.close();
    closeIfDone();
    setTimeout(() => server.closeAllConnections(), 1000 * seconds + LINGER_MS).unref();
  });
}
