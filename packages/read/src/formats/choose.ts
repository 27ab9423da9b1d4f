import type { Reader } from "../article.js";
import type { InputFile } from "../options.js";

export async function readerFor({ name, bytes }: InputFile): Promise<Reader> {
  if (/^\s*<doc[\s>]/i.test(new TextDecoder().decode(bytes.subarray(0, 1024))))
    return (await import("./sgml.js")).read;
  return (await (/\.jsonl$/i.test(name) ? import("./json.js") : import("./plain.js"))).read;
}
