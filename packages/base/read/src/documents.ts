import type { Document } from "@mas/tree";
import type { Article } from "./article.js";
import { cleanDocument } from "./clean/document.js";
import { leftOutOf } from "./clean/left-out.js";
import { isUnpunctuatedText } from "./clean/paragraphs.js";
import { runsOnFor } from "./clean/shape.js";
import { articlesIn } from "./formats.js";
import { withUniqueIds } from "./ids.js";
import { checkFileSize, checkTextLength, lengthOf } from "./limits.js";
import type { InputFile, ReadOptions } from "./options.js";
import { textsOf } from "./paragraph.js";
import type { ReadArticle } from "./read-article.js";
import { listed, NoText } from "./refusal.js";
import { withoutRepeatedQuotations } from "./structure/quotations.js";

/** No written sentence runs this long. */
const LONGEST_SENTENCE = 200;

/** The documents in one file: at least one, each with text and an id of its own. */
export async function readDocuments(file: InputFile, options: ReadOptions = {}): Promise<Document[]> {
  const articles = await readArticles(file, options);
  return usableDocuments((await options.complete?.(articles)) ?? articles, file.name, options);
}

/** Every article in one file, with what the reader made of it. None is refused for lack of text. */
export async function readArticles(file: InputFile, options: ReadOptions = {}): Promise<ReadArticle[]> {
  checkFileSize(file.name, file.bytes.length);
  return cleanArticles(await articlesIn(file, options), file.name);
}

/** `name` is the file's. */
export async function cleanArticles(articles: readonly Article[], name: string): Promise<ReadArticle[]> {
  checkTextLength(name, lengthOf(articles.flatMap(({ paragraphs }) => textsOf(paragraphs))));
  const idOf = ({ id }: Article, at: number): string =>
    id ?? (articles.length === 1 ? name : `${name}#${at + 1}`);
  const documents: Document[] = [];
  for (const [at, article] of articles.entries())
    documents.push(cleanDocument(await inStatements(article), idOf(article, at)));
  return withoutRepeatedQuotations(documents).map((document, at) => {
    const article = articles[at];
    const { isElsewhere, isNotice, feed } = article;
    let leftOut: string[] | undefined;
    return {
      document,
      isTeaser: article.isTeaser ?? false,
      ...(isElsewhere && { isElsewhere }),
      ...(isNotice && { isNotice }),
      ...(feed && { feed }),
      // Few callers ask, and a page must be read again to say.
      get leftOut() {
        leftOut ??= leftOutOf(article.passages?.() ?? textsOf(article.paragraphs), document);
        return leftOut;
      },
    };
  });
}

async function inStatements(article: Article): Promise<Article> {
  const cues = article.paragraphs.slice(0, 2000).filter(({ seconds }) => seconds !== undefined);
  if (!isUnpunctuatedText(textsOf(cues).join("\n"))) return article;
  const { asStatements } = await import("./learned/statements.js");
  return { ...article, paragraphs: asStatements(article.paragraphs) };
}

/** Passes over the articles that cannot be used, unless none can. */
export function usableDocuments(
  read: readonly ReadArticle[],
  name: string,
  { onWarning }: ReadOptions,
): Document[] {
  const articles = read.map(withTitleAsText);
  const empty = articles.filter(({ document }) => document.text === "");
  const usable = articles.filter(({ document }) => document.text !== "");
  if (usable.length === 0 && empty.some(({ isNotice }) => isNotice))
    throw new NoText(
      name,
      "it is a site's notice, as of consent, a paywall or maintenance. Save the article from your browser, or as text if this is it.",
    );
  if (usable.length === 0) throw new NoText(name, "it has no text to summarize.");
  const idsOf = (some: readonly ReadArticle[]): string => listed(some.map(({ document }) => document.id));
  if (empty.length > 0) onWarning?.(`${name}: skipped ${idsOf(empty)}: no text.`);
  if (usable.some(({ document }) => runsOnFor(document.text, LONGEST_SENTENCE))) {
    const problem = `over ${LONGEST_SENTENCE} words run on with no full stop, and count as one sentence`;
    onWarning?.(`${name}: ${problem}. Add full stops, or put each sentence on its own line.`);
  }
  return withUniqueIds(usable.map(({ document }) => document));
}

/** A link board's item may have nothing but its headline. */
function withTitleAsText(article: ReadArticle): ReadArticle {
  const { document, isTeaser } = article;
  if (!isTeaser || document.text !== "" || !document.title) return article;
  return { document: { ...document, text: document.title }, isTeaser, leftOut: [] };
}
