import { getDocumentProxy } from "unpdf";
import type { BinaryReader } from "../article.js";
import { checkTextLength, lengthOf } from "../limits.js";
import { refusal } from "../refusal.js";
import { articleOf } from "./pdf-layout.js";
import { linesOf, type PdfLine } from "./pdf-lines.js";

/** The file's own date is when it was printed, which says nothing of when the article was written. */
export const read: BinaryReader = async ({ name, bytes }, options) => {
  const explain = (cause: Error): never => {
    const problem =
      cause.name === "PasswordException"
        ? "it is locked with a password. Open it, and save or print a copy without one."
        : "it is damaged, or is not a PDF. Fetch or export it again.";
    throw refusal(name, problem, cause);
  };
  // PDF.js takes over the bytes that it is given.
  const settings = { verbosity: 0, isEvalSupported: false, stopAtErrors: true };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), settings).catch(explain);
  const pages: PdfLine[][] = [];
  let length = 0;
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number).catch(explain);
      const lines = linesOf(await page.getTextContent({ includeMarkedContent: true }).catch(explain));
      page.cleanup();
      length += lengthOf(lines.map(({ text }) => text));
      checkTextLength(name, length);
      pages.push(lines);
    }
  } finally {
    await pdf.destroy();
  }
  const blank = pages.filter((lines) => lines.length === 0).length;
  if (blank === pages.length)
    throw refusal(
      name,
      "it has no text, so it is probably a scan. Run it through OCR (such as ocrmypdf) first.",
    );
  if (blank > 0)
    options.onWarning?.(`${name}: no text on ${blank} of its ${pages.length} pages. Scans need OCR.`);
  return [articleOf(pages)];
};
