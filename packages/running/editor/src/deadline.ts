export interface Deadline {
  /** Aborts when the time is up. */
  readonly signal: AbortSignal;
  /** In milliseconds. */
  left(): number;
  /** Tells the requests that wait behind this one that the server has moved on. */
  answered(): void;
  clear(): void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Requests that are made this close together may reach the server in either order. */
const SAME_MOMENT_MS = 2000;

/**
 * The time allowed for one reply. A server such as Ollama answers one request at a time, and waiting in its queue is
 * no slowness. So the time starts anew whenever the server answers an earlier request of ours, from any thread.
 */
export function startDeadline(server: string, seconds: number): Deadline {
  const allowed = Math.min(Math.ceil(1000 * seconds), LONGEST_TIMER_MS);
  const askedAt = Date.now();
  const timeUp = new AbortController();
  let end = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = (): void => {
    clearTimeout(timer);
    end = Date.now() + allowed;
    timer = setTimeout(() => timeUp.abort(), allowed);
  };
  restart();
  const others = new BroadcastChannel(`mas editor ${server}`);
  others.onmessage = ({ data: otherAskedAt }) => {
    if (otherAskedAt <= askedAt + SAME_MOMENT_MS) restart();
  };
  return {
    signal: timeUp.signal,
    left: () => end - Date.now(),
    answered: () => others.postMessage(askedAt),
    clear() {
      clearTimeout(timer);
      others.close();
    },
  };
}
