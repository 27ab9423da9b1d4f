const ELEMENTS =
  /^(?:head|title|script|style|noscript|template|svg|iframe|object|video|audio|canvas|nav|aside|footer|dialog|button|select|textarea|label|figcaption|caption|pre|del|s|strike|rt)$/;
const ROLES =
  /^(?:navigation|banner|contentinfo|complementary|search|menu|(?:alert)?dialog|doc-(?:noteref|endnotes|footnote))$/;
/** Whole class names only: a page's wrapper may well be called "has-cookie-banner". */
const CLASSES =
  /(?:^|\s)(?:(?:cookie|consent|gdpr|onetrust|newsletter|related|share|social|breadcrumb|byline)[\w-]*|(?:[\w-]+[-_])?(?:caption|credit)(?:-text)?|comments|footnotes|sd(?:footnote|endnote)\w*|mw-editsection|sr-only|visually-hidden|advert\w*)(?=\s|$)/i;

/** Navigation, notices, code, captions, and whatever a reader of the page would not see. */
export function isFurniture(name: string, attribute: (name: string) => string | null | undefined): boolean {
  if (/^(?:html|body|main|article)$/.test(name)) return false;
  return (
    ELEMENTS.test(name) ||
    typeof attribute("hidden") === "string" ||
    ROLES.test(attribute("role") ?? "") ||
    /display: ?none|visibility: ?hidden/i.test(attribute("style") ?? "") ||
    CLASSES.test(`${attribute("class") ?? ""} ${attribute("id") ?? ""}`.slice(0, 500)) ||
    // LibreOffice's running header and footer.
    (name === "div" && /^(?:header|footer)$/.test(attribute("title") ?? ""))
  );
}
