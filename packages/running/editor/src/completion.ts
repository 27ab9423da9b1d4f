import { countWords } from "@mas/tree";
import * as z from "zod/mini";
import type { Message, Reply } from "./edit.js";

export interface Completion {
  readonly reply: Reply;
  /** How many tokens of the prompt the model read, where the server says. */
  readonly promptTokens?: number;
}

/** OpenAI's word for a model that ended by itself, and those of Together, TGI and gateways to Anthropic. */
const NORMAL_ENDS = new Set(["stop", "eos", "eos_token", "stop_sequence", "end_turn"]);
/** No context is smaller. A lower count is a placeholder, or leaves out what the server had cached. */
const SMALLEST_CONTEXT = 512;
/** English runs to about four, so this overstates a prompt's tokens. */
const CHARACTERS_PER_TOKEN = 3;

const Part = z.object({ type: z.string(), text: z.optional(z.string()) });
const Choice = z.object({
  message: z.object({ content: z.nullish(z.union([z.string(), z.array(Part)])) }),
  finish_reason: z.nullish(z.string()),
});
const Body = z.object({
  choices: z.tuple([Choice], z.unknown()),
  usage: z.nullish(z.object({ prompt_tokens: z.nullish(z.number()) })),
});

/** Nothing if the body is not a chat completion. */
export function completionIn(json: unknown): Completion | undefined {
  const { data } = Body.safeParse(json);
  if (!data) return undefined;
  const [{ message, finish_reason }] = data.choices;
  const content = message.content ?? "";
  // Mistral's reasoning models put their thoughts in parts of another type.
  const text = Array.isArray(content)
    ? content.map((part) => (part.type === "text" ? part.text : "")).join("")
    : content;
  return {
    reply: { text, isCutShort: !NORMAL_ENDS.has(finish_reason?.toLowerCase() ?? "") },
    promptTokens: data.usage?.prompt_tokens ?? undefined,
  };
}

/**
 * If the server cut the prompt, a context size that would hold it and the answer. Ollama cuts in silence, to its context
 * size or to half of it plus two. We lack the model's tokenizer, so the signs are fewer tokens than words, or such a size.
 */
export function contextNeeded(messages: readonly Message[], promptTokens = 0): number | undefined {
  const prompt = messages.map(({ content }) => content).join(" ");
  const most = prompt.length / CHARACTERS_PER_TOKEN;
  const isContextSize = (promptTokens + 1) % 1024 <= 3;
  const isCut = promptTokens < countWords(prompt) || (isContextSize && promptTokens < most);
  return promptTokens >= SMALLEST_CONTEXT && isCut ? 2 ** Math.ceil(Math.log2(most + 1024)) : undefined;
}
