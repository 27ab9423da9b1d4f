// Reads NIST's corpora and looks for datelines, bylines, notes to editors and wire codes left in the text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readClusters } from "../packages/base/read/src/node.js";
import { DATA } from "../scripts/data/corpora.js";
import { reportClaims } from "./claims.js";

const CLUSTERS = { tac2009: 44, tac2010: 46, duc2006: 50, "duc2007-update": 30 };
/** Clean-up that took more of the letters than this would be taking the story too. */
const MOST_REMOVED = 0.04;
/** Written apart from the reader's own patterns, and more loosely. */
const JUNK: Readonly<Record<string, RegExp>> = {
  dateline: /^[A-Z][A-Z. ]{4,}(?:, [A-Z][\w. ]+)* ?(?:—|--|_)|^.{0,60}\((?:AP|AFP|Xinhua|Reuters)\)/,
  byline:
    /^By [A-Z]\w+ (?:[A-Z]\. )?[A-Z]\w+(?:$|\.| c\.)|\bc\. ?(?:19|20)\d\d [A-Z]|contributed to this (?:report|article)/,
  "note to editors":
    /\b(?:Eds?|EDS|EDITORS?)(?:'S NOTE)?:|STORY CAN END|OPTIONAL (?:TRIM|MATERIAL)|\bBC-[A-Z]/,
  "wire code": /&[A-Za-z]{2,6};|<\/?[A-Za-z]+>|``|''| _ |\(at\)|\{[a-z]+\}|\((?:begin|end) ?ital| nn$/,
};

const lettersIn = (text: string): number => text.replace(/[^a-z]+/gi, "").length;

function lettersUnder(folder: string): number {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => /<text>(.*)<\/text>/is.exec(readFileSync(join(entry.parentPath, entry.name), "utf8")))
    .reduce((sum, text) => sum + lettersIn(text?.[1].replace(/<[^>]*>|&\w+;/g, "") ?? ""), 0);
}

async function problemsIn(corpus: string, expected: number): Promise<string[]> {
  const root = join(DATA, "corpora", corpus);
  const problems: string[] = [];
  const count = { clusters: 0, documents: 0, paragraphs: 0, letters: 0, skipped: 0 };
  for await (const cluster of readClusters(root, { onWarning: () => count.skipped++ })) {
    if ("error" in cluster) throw cluster.error;
    count.clusters++;
    if (cluster.references.length !== 4 || !cluster.query)
      problems.push(`${cluster.id} lacks a reference or its topic`);
    for (const { id, text, date } of cluster.documents) {
      count.documents++;
      count.letters += lettersIn(text);
      if (!date) problems.push(`${id} has no date`);
      for (const paragraph of text.split("\n\n")) {
        count.paragraphs++;
        const kind = Object.keys(JUNK).find((name) => JUNK[name].test(paragraph));
        if (kind) problems.push(`${id} has a ${kind}: ${paragraph.slice(0, 100)}`);
      }
    }
  }
  const removed = 1 - count.letters / lettersUnder(join(root, "docs"));
  if (count.clusters !== expected) problems.push(`${corpus} has ${count.clusters} clusters, not ${expected}`);
  if (removed > MOST_REMOVED) problems.push(`${corpus} lost too much of its text`);
  console.log(
    `${corpus}: ${count.documents} articles read and ${count.skipped} skipped, ${count.paragraphs} paragraphs, ` +
      `${(removed * 100).toFixed(1)}% of the letters removed`,
  );
  return problems;
}

const claims: [string, boolean][] = [];
for (const [corpus, expected] of Object.entries(CLUSTERS)) {
  const problems = await problemsIn(corpus, expected);
  claims.push([[`${corpus} is read whole and clean`, ...problems].join("\n  "), problems.length === 0]);
}
reportClaims(claims);
