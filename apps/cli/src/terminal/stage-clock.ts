import { debuglog } from "node:util";

/** Milliseconds by stage. The first stage began with the process. */
const spent: Record<string, number> = {};
let [current, since] = ["start", 0];

/** `uptime` is when the stage began, in seconds from the start of the process. */
export function enterStage(stage: string, uptime = process.uptime()): void {
  spent[current] = (spent[current] ?? 0) + 1000 * (uptime - since);
  [current, since] = [stage, uptime];
}

/** Under NODE_DEBUG=mas, prints the time spent in each stage as JSON. The benchmark reads it. */
export function printStages(): void {
  enterStage(current);
  debuglog("mas")("stages %j", spent);
}
