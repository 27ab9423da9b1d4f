import { MasError } from "@mas/tree";
import { parseOpml } from "feedsmith";

interface Outline {
  readonly text?: string;
  readonly title?: string;
  readonly type?: string;
  readonly isComment?: boolean;
  readonly xmlUrl?: string;
  readonly url?: string;
  readonly outlines?: readonly Outline[];
}

/** A feed, or another list that the list includes. */
export interface Subscription {
  readonly address: string;
  readonly title?: string;
  /** From the outermost. */
  readonly folders: readonly string[];
}

/** The feeds in a feed reader's export, from all its folders. */
export function subscriptionsIn(name: string, text: string): Subscription[] {
  const remedy = "Export the list from your feed reader again.";
  let outlines: readonly Outline[] | undefined;
  try {
    // The parser forgives a missing end, which would lose feeds in silence.
    if (!/<\/opml\s*>/i.test(text)) throw new Error("There is no end tag.");
    outlines = parseOpml(text).body?.outlines;
  } catch (cause) {
    throw new MasError("input", `${name}: it is cut short, or is not OPML. ${remedy}`, { cause });
  }
  const subscriptions = subscriptionsUnder(outlines, []);
  if (subscriptions.length === 0)
    throw new MasError("input", `${name}: it lists no feed with an xmlUrl. ${remedy}`);
  return subscriptions;
}

/** OPML 2.0: all that is under a comment is one too, and a link to a file that ends in .opml is an inclusion. */
function subscriptionsUnder(outlines: readonly Outline[] = [], folders: readonly string[]): Subscription[] {
  return outlines.flatMap(({ text, title = text, type = "", isComment, xmlUrl, url, outlines: inner }) => {
    if (isComment) return [];
    const within = title && !xmlUrl ? [...folders, title] : folders;
    const includes = /^include$/i.test(type) || (/^link$/i.test(type) && /\.opml$/i.test(url ?? ""));
    const address = xmlUrl ?? (includes ? url : undefined);
    return [...(address ? [{ address, title, folders: within }] : []), ...subscriptionsUnder(inner, within)];
  });
}
