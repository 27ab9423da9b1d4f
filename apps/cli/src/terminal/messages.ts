import { styleText } from "node:util";
import { safeLine } from "@mas/jobs";

const COLORS = { error: "red", warning: "yellow", note: "cyan" } as const;

/** Node's own test honours NO_COLOR, FORCE_COLOR and TERM. */
export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

export function printMessage(kind: keyof typeof COLORS, message: string): void {
  const label = hasColor(process.stderr) ? styleText(COLORS[kind], kind, { validateStream: false }) : kind;
  process.stderr.write(`mas: ${label}: ${safeLine(message)}\n`);
}
