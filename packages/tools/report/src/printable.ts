/** C0 and C1 codes, and the marks that reverse the direction of the text after them. */
const CONTROL = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** One line that cannot drive a terminal: line breaks and tabs become spaces, other control codes become �. */
export function printable(text: string): string {
  return text.replace(/[\t-\r\x85\u2028\u2029]+/g, " ").replace(CONTROL, "\ufffd");
}
