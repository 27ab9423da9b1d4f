import { debuglog } from "node:util";

export interface StageClock {
  enter(stage: string): void;
  /** Under NODE_DEBUG=mas, prints the milliseconds spent in each stage as JSON. The benchmark reads it. */
  stop(): void;
}

/** Its first stage, `start`, began with the process. */
export function startStageClock(): StageClock {
  const spent: Record<string, number> = {};
  let current = "start";
  let since = 0;
  function enter(stage: string): void {
    const now = performance.now();
    spent[current] = (spent[current] ?? 0) + now - since;
    [current, since] = [stage, now];
  }
  return {
    enter,
    stop() {
      enter(current);
      debuglog("mas")("stages %j", spent);
    },
  };
}
