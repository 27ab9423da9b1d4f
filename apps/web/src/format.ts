import type { Document } from "@mas/tree";

/** Three significant digits: experts' scales differ by orders of magnitude. */
export function figure(value: number): string {
  return value
    .toLocaleString("en", { maximumSignificantDigits: 3, signDisplay: "negative" })
    .replace("-", "−");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Where a document came from and when, as far as its title does not say so. `name` is that of its file. */
export function originOf({ title, source, date }: Document, name: string): string {
  return [source, date, title && name].filter(Boolean).join(" · ");
}
