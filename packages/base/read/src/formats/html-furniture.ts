const ELEMENTS =
  /^(?:head|title|script|style|noscript|template|svg|iframe|object|video|audio|canvas|nav|aside|footer|dialog|button|select|textarea|label|figcaption|caption|del|s|strike|rt)$/;
const ROLES =
  /^(?:navigation|banner|contentinfo|complementary|search|menu|tooltip|(?:alert)?dialog|doc-(?:noteref|endnotes|footnote))$/;
/** Whole class names only: a page's wrapper may well be called "has-cookie-banner". */
const CLASSES =
  /(?:^|\s)(?:(?:cookie|consent|gdpr|onetrust|newsletter|related|share(?!hold|d\b)|social|breadcrumb|byline)[\w-]*|(?:[\w-]+[-_])?(?:caption|credit)(?:-text)?|comments|footnotes|sd(?:footnote|endnote)\w*|mw-editsection|sr-only|visually-hidden|advert\w*)(?=\s|$)/i;
/** Parts of a class name, wherever they stand in it. */
const CLASS_PARTS =
  /(?:newsletter|email)[-_]*(?:sign|form|promo|subscri)|(?<![a-z])sign-?up|(?:post|article|about)[-_]+(?:the-)?author\b|author[-_]*(?:bio|box|info)|copyright|tooltip-?(?:text|content)|(?:rollover|hover|popover)-?(?:block|card|content)|\b(?:print-only|d-print-block|rail__)/i;

/** Navigation, notices, code, captions, and whatever a reader of the page would not see. */
export function isFurniture(name: string, attribute: (name: string) => string | null | undefined): boolean {
  if (/^(?:html|body|main|article)$/.test(name)) return false;
  const names = `${attribute("class") ?? ""} ${attribute("id") ?? ""}`.slice(0, 500);
  return (
    ELEMENTS.test(name) ||
    typeof attribute("hidden") === "string" ||
    ROLES.test(attribute("role") ?? "") ||
    /display: ?none|visibility: ?hidden/i.test(attribute("style") ?? "") ||
    CLASSES.test(names) ||
    CLASS_PARTS.test(names) ||
    // Code that names its language. Other preformatted text is judged by its words.
    (name === "pre" && /\blang(?:uage)?-(?!text|txt|plain|none)|highlight|sourceCode/.test(names)) ||
    // LibreOffice's running header and footer.
    (name === "div" && /^(?:header|footer)$/.test(attribute("title") ?? ""))
  );
}
