import type { Brief } from "./brief.js";
import { check, type Verdict } from "./check.js";

export interface Message {
  readonly role: "user" | "assistant";
  readonly content: string;
}

export interface Reply {
  readonly text: string;
  /** The model was stopped before it had finished, so the last line may lack words that matter. */
  readonly isCutShort?: boolean;
}

/** Answers the conversation so far. */
export type Editor = (messages: readonly Message[]) => Promise<Reply>;

/** The first try, and two more. */
const MAX_TRIES = 3;
const CUT_SHORT: Verdict = {
  faults: ["The answer was cut off by the server. Give only the lines."],
  reason: "an answer that the server cut off",
};

/** Asks the editor, and sends its faults back. It gives the last try's faults if none passes. */
export async function edit(brief: Brief, editor: Editor): Promise<Verdict> {
  // One user message, since some chat templates refuse a system one.
  const opening: Message = { role: "user", content: brief.text };
  let messages = [opening];
  for (let tries = 1; ; tries++) {
    const { text, isCutShort } = await editor(messages);
    const verdict = isCutShort ? CUT_SHORT : check(brief, text);
    if ("summary" in verdict || tries === MAX_TRIES) return verdict;
    // Only the latest try goes back, and no runaway one whole, so that a small context is not overrun.
    const answer = text.slice(-(1000 + 15 * brief.cluster.words)).trim() || "(no answer)";
    messages = [
      opening,
      { role: "assistant", content: answer },
      { role: "user", content: requestToMend(verdict.faults) },
    ];
  }
}

/** The faults, as a message to the editor. */
export function requestToMend(faults: readonly string[]): string {
  const list = faults.map((fault) => `- ${fault}`).join("\n");
  return `The summary was refused:\n${list}\nMend these, and give all the lines again.`;
}
