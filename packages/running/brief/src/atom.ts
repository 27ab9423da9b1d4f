import { printable } from "@mas/report";
import { generateAtomFeed } from "feedsmith";
import type { FullBriefing } from "./brief.js";
import { urnOf } from "./entries.js";

/** The briefing's `entries` as an Atom feed. `name` tells this feed from the user's others. */
export function briefingToAtom({ entries, notes = [] }: FullBriefing, name: string): string {
  const feed = generateAtomFeed({
    id: urnOf(name),
    title: { value: "Briefing" },
    subtitle: { value: printable(notes.join(" ")) },
    authors: [{ name: "mas" }],
    updated: new Date(entries.reduce((latest, { updated }) => Math.max(latest, Date.parse(updated)), 0)),
    entries: entries.map(({ id, title, updated, link, section, html }) => ({
      id,
      title: { value: printable(title) },
      updated: new Date(updated),
      links: link ? [{ rel: "alternate", href: link }] : [],
      categories: section ? [{ term: printable(section) }] : [],
      content: { type: "html", value: html },
    })),
  });
  // XML has no way to write these two characters.
  return `${feed.replace(/[\ufffe\uffff]/g, "\ufffd").trimEnd()}\n`;
}
