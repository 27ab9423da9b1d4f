import {
  checkTextLength,
  decodeText,
  type InputFile,
  type ReadOptions,
  readArticles,
  usableDocuments,
  withUniqueIds,
} from "@mas/read";
import { readPaths, readText } from "@mas/read/node";
import { type Document, MasError } from "@mas/tree";
import { openClient } from "./client.js";
import { withLinkedTexts } from "./links.js";
import { nameOf } from "./logins.js";
import { type Subscription, subscriptionsIn } from "./opml.js";
import { opensAsOpml } from "./opml-files.js";
import type { Failure, FetchOptions } from "./options.js";
import { inputFailure } from "./problems.js";

/** A list that was named may include others, and those may include no more. */
const DEEPEST_LIST = 2;

interface Fetched {
  readonly documents: readonly Document[];
  readonly failures: readonly (Failure & { readonly error: MasError })[];
}

/** The user named the `addresses`, and also those in the OPML files `lists`, so they may be private. */
export async function readWithWeb(
  { addresses, lists, paths }: Readonly<Record<"addresses" | "lists" | "paths", readonly string[]>>,
  options: FetchOptions,
): Promise<Document[]> {
  const client = await openClient(options);
  const seen = new Set<string>();

  function completer(trusted: string | undefined): NonNullable<ReadOptions["complete"]> {
    return async (articles) => {
      const get = (address: string): Promise<InputFile> => client.get(address, trusted);
      const filled = options.fetchLinks ? await withLinkedTexts(articles, get, options) : articles;
      return options.complete?.(filled) ?? filled;
    };
  }

  async function documentsIn(file: InputFile, trusted: string | undefined): Promise<Document[]> {
    let articles = await readArticles(file, options);
    const feed = articles[0]?.feed;
    if (feed) {
      options.onWarning?.(`${file.name} is a site's front page, so its feed is read: ${feed}`);
      articles = await readArticles(await client.get(feed, trusted), options);
    }
    return usableDocuments(await completer(trusted)(articles), feed ?? file.name, options);
  }

  /** `depth` counts the lists that led to it. */
  async function readEntry(
    entry: Subscription,
    trusted: string | undefined,
    depth: number,
  ): Promise<Fetched> {
    const { address, title, folders } = entry;
    if (seen.has(address)) return { documents: [], failures: [] };
    seen.add(address);
    try {
      const file = await client.get(address, trusted);
      if (!opensAsOpml(file.bytes)) {
        const section = folders.length > 0 && { section: folders.join(" / ") };
        const documents = await documentsIn(file, trusted);
        return { documents: documents.map((document) => ({ ...document, ...section })), failures: [] };
      }
      if (depth >= DEEPEST_LIST)
        throw new MasError("input", `${file.name}: it is a list within an included list. Name it yourself.`);
      // Someone else wrote this list, so its addresses are held to the rule for links.
      const listed = subscriptionsIn(file.name, await decodeText(file, options.encoding)).map((inner) => ({
        ...inner,
        address: URL.parse(inner.address, file.url)?.href ?? inner.address,
        folders: [...folders, ...inner.folders],
      }));
      return merged(listed.map((inner) => readEntry(inner, trusted, depth + 1)));
    } catch (cause) {
      const [error, name] = [inputFailure(cause), nameOf(address)];
      const message = error.message.replace(`${name}: `, "");
      return { documents: [], failures: [{ input: title ? `${title} (${name})` : name, message, error }] };
    }
  }

  const readNamed = (entry: Subscription, depth: number): Promise<Fetched> =>
    readEntry(entry, options.publicOnly ? undefined : URL.parse(entry.address)?.host, depth);

  try {
    // A feed that was saved has no host of its own, so its links may lead to no private address.
    const local =
      paths.length > 0 ? await readPaths(paths, { ...options, complete: completer(undefined) }) : [];
    const listed: Subscription[] = [];
    for (const list of lists) listed.push(...subscriptionsIn(list, await readText(list, options)));
    const { documents, failures } = await merged([
      ...addresses.map((address) => readNamed({ address, folders: [] }, 0)),
      ...listed.map((entry) => readNamed(entry, 1)),
    ]);
    return joined({ documents: [...local, ...documents], failures }, options);
  } finally {
    await client.close();
  }
}

function joined({ documents, failures }: Fetched, { onWarning, onFailure }: FetchOptions): Document[] {
  if (documents.length === 0 && failures.length === 1) throw failures[0].error;
  for (const { error, ...failure } of failures) {
    onWarning?.(`Skipped ${error.message}`);
    onFailure?.(failure);
  }
  if (documents.length === 0)
    throw new MasError("input", `None of the ${failures.length} addresses can be read, so there is no text.`);
  const characters = documents.reduce((length, { text }) => length + text.length, 0);
  checkTextLength("The feeds and files", characters);
  return withUniqueIds(documents);
}

async function merged(pending: readonly Promise<Fetched>[]): Promise<Fetched> {
  const all = await Promise.all(pending);
  return { documents: all.flatMap((one) => one.documents), failures: all.flatMap((one) => one.failures) };
}
