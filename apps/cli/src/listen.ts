import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { MasError } from "@mas/tree";

/** Gives the server's origin, with the port that it got. */
export async function listen(server: Server, port: number, host: string): Promise<string> {
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const isPortAtFault = cause.code === "EADDRINUSE" || cause.code === "EACCES";
    const problem = cause.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${cause.code})`;
    const message = isPortAtFault
      ? `Port ${port} ${problem}. Give another with --port, or --port 0 for any.`
      : `The address ${host} ${problem}. Give --host one of this machine's.`;
    throw new MasError("service", message, { cause });
  });
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
