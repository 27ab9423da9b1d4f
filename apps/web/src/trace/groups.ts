import type { Document } from "@mas/tree";
import type { Entry } from "../state/entries.js";

/** A folder, or a file with several documents. */
export interface Group {
  readonly name: string;
  readonly path: string;
  readonly members: Member[];
  /** All that are in it, at any depth. */
  readonly documents: Document[];
}

export type Member = Group | Document;

/** The documents as a tree, in which each group stands where its first document does. */
export function grouped(entries: readonly Entry[]): Member[] {
  const top: Member[] = [];
  const groups = new Map<string, Group>();
  for (const { name, documents } of entries.filter((entry) => entry.documents.length > 0)) {
    const parts = name.split("/");
    let members = top;
    for (const [depth, part] of (documents.length > 1 ? parts : parts.slice(0, -1)).entries()) {
      const path = parts.slice(0, depth + 1).join("/");
      const group = groups.get(path) ?? { name: part, path, members: [], documents: [] };
      if (!groups.has(path)) members.push(group);
      groups.set(path, group);
      for (const document of documents) group.documents.push(document);
      members = group.members;
    }
    for (const document of documents) members.push(document);
  }
  return top;
}
