// natural's root is slow to load and does not bundle for browsers, so two modules come by deep path.
// The build bundles them into this file: see NOTICE.

// @ts-expect-error: natural declares types for its root only.
import porter from "natural/lib/natural/stemmers/porter_stemmer.js";
// @ts-expect-error: as above.
import stopWords from "natural/lib/natural/util/stopwords.js";

export const porterStemmer: { stem(word: string): string } = porter;
export const naturalStopWords: readonly string[] = stopWords.words;
