import { decodeHTMLStrict } from "entities/decode";

export interface SgmlElement {
  readonly attributes: string;
  readonly content: string;
  readonly offset: number;
  readonly closed: boolean;
}

/** The elements whose name matches `names`, in either letter case. NIST never nests one in its like. */
export function elementsOf(sgml: string, names: string): SgmlElement[] {
  const tags = [...sgml.matchAll(new RegExp(String.raw`<(/?)(?:${names})(\s[^<>]*)?>`, "gi"))];
  return tags.flatMap(({ 0: tag, 1: slash, 2: attributes = "", index }, at) => {
    if (slash) return [];
    const next = tags.at(at + 1);
    const content = sgml.slice(index + tag.length, next?.index);
    return [{ attributes, content, offset: index, closed: next?.[1] === "/" }];
  });
}

export function idOf({ attributes }: SgmlElement): string | undefined {
  return /\bid ?= ?["']?([^"'\s]+)/i.exec(attributes)?.[1];
}

/** Text without tags, entities or the wire's typesetting codes, such as &QL;. */
export function plainText(sgml: string): string {
  return decodeHTMLStrict(
    sgml.replace(/<[/!]?[a-z-][^<>]*>|&(?:UR|LR|Q[LCR]|HT|Cx[\da-f]{2});/gi, " ").replaceAll("&MD;", "--"),
  );
}

/** The text of the first such element, on one line. */
export function fieldOf(sgml: string, names: string): string | undefined {
  const element = elementsOf(sgml, names).find(({ closed }) => closed);
  return (element && plainText(element.content).replace(/\s+/g, " ").trim()) || undefined;
}
