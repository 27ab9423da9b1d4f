import { briefingToData, type FullBriefing } from "@mas/brief";
import { briefingToHtml, briefingToMarkdown, briefingToText } from "@mas/report";
import type { Flags } from "../flags/commands.js";
import { toJson } from "../output.js";
import { hasColor } from "../terminal/messages.js";

const WIDEST_LINE = 100;

export async function renderBriefing(
  briefing: FullBriefing,
  inputs: readonly string[],
  { format, output, query }: Flags<"brief">,
): Promise<string> {
  if (format === "json") return toJson(briefingToData(briefing));
  if (format === "markdown") return briefingToMarkdown(briefing);
  if (format === "html") return briefingToHtml(briefing);
  if (format === "atom")
    return (await import("@mas/brief/atom")).briefingToAtom(briefing, [...inputs, query].join(" "));
  const { stdout } = process;
  const isTerminal = output === undefined && stdout.isTTY;
  return briefingToText(
    briefing,
    isTerminal ? { color: hasColor(stdout), width: Math.min(stdout.columns || Infinity, WIDEST_LINE) } : {},
  );
}
