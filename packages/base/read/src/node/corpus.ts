import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { elementsOf, fieldOf, idOf } from "../formats/sgml-elements.js";
import type { ReadOptions } from "../options.js";
import { isBadInput } from "../refusal.js";
import type { BadCluster, Cluster } from "./cluster.js";
import { namesIn, readText, statOf } from "./files.js";
import { readPaths } from "./paths.js";

/** A corpus in NIST's layout: docs/, and optionally models/ and a topics file. Without docs/, the folder is docs/. */
export async function* readCorpus(root: string, options: ReadOptions): AsyncGenerator<Cluster | BadCluster> {
  const names = namesIn(root);
  const topicsFile = names.find((name) => /topics.*\.(?:xml|sgml)$/i.test(name));
  const queries = queriesOf(topicsFile ? await readText(join(root, topicsFile), options) : "");
  const models = names.includes("models") && names.includes("docs") ? namesIn(join(root, "models")) : [];
  const earlierParts = new Map<string, Cluster["documents"]>();
  for (const folder of clusterFolders(names.includes("docs") ? join(root, "docs") : root)) {
    const id = basename(resolve(folder));
    const { topic, part } = partsOf(id);
    try {
      const documents = await readPaths([folder], options);
      const known = earlierParts.get(topic) ?? [];
      earlierParts.clear();
      if (part) earlierParts.set(topic, [...known, ...documents]);
      const references: string[] = [];
      for (const name of models)
        if ([topic + part, id.toLowerCase()].some((key) => name.toLowerCase().startsWith(`${key}.`)))
          references.push((await readText(join(root, "models", name), options)).trim());
      const query = queries.get(topic);
      yield { id, documents, ...(query && { query }), known, references };
    } catch (error) {
      if (!isBadInput(error)) throw error;
      yield { id, error };
    }
  }
}

/** D0703A-B is part B of topic D0703. The letter after the number names NIST's assessor. */
function partsOf(id: string): { topic: string; part: string } {
  const [, topic = id.toLowerCase(), part = ""] = /^(d\d+)[a-z]?(-[a-z])?$/.exec(id.toLowerCase()) ?? [];
  return { topic, part };
}

function queriesOf(topics: string): Map<string, string> {
  return new Map(
    elementsOf(topics, "topic").map((topic) => {
      const id = idOf(topic) ?? fieldOf(topic.content, "num") ?? "";
      const [title, narrative] = [fieldOf(topic.content, "title"), fieldOf(topic.content, "narr|narrative")];
      const query =
        title && narrative ? `${title.replace(/(?<![.?!])$/, ".")} ${narrative}` : (title ?? narrative);
      return [partsOf(id).topic, query ?? ""];
    }),
  );
}

/** The innermost folders. */
function clusterFolders(folder: string): string[] {
  const paths = namesIn(folder).map((name) => join(folder, name));
  // A broken link is no folder, and gets its message when the cluster is read.
  const inner = paths.filter((path) => existsSync(path) && statOf(path).isDirectory());
  return inner.length === 0 ? [folder] : inner.flatMap(clusterFolders);
}
