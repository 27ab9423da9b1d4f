const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** What a superscript adds to the text before it: 10⁶, m² and 4th keep their meaning, and a footnote's mark goes. */
export function raised(text: string, before: string): string {
  const mark = text.trim();
  const isPower = /^[-−]?\d{1,3}$/.test(mark) && /(?:\b10|\b[kcm]?m|\bft|\b[a-z])$/.test(before.slice(-4));
  if (isPower) return text.replace(/\S/g, (digit) => RAISED_DIGITS[Number(digit)] ?? "⁻");
  return /^(?:\[.*\]|[\d\s,*†‡§–-]+)$/.test(mark) ? text.slice(text.trimEnd().length) : text;
}
