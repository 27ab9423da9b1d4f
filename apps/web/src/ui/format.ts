import type { Document } from "@mas/tree";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Three significant digits: experts' scales differ by orders of magnitude. */
export function figure(value: number): string {
  return value
    .toLocaleString("en", { maximumSignificantDigits: 3, signDisplay: "negative" })
    .replace("-", "−");
}

export function titleOf(document: Document): string {
  return document.title ?? document.id;
}

/** Where a document came from and when, as far as its title does not say so. */
export function originOf({ id, title, date }: Document): string {
  return [title && id, date].filter(Boolean).join(" · ");
}
