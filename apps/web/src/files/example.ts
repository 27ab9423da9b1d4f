import { type NamedFile, pickedFiles } from "./gather.js";

const TEXTS = import.meta.glob<string>("../../../../examples/articles/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function exampleFiles(): NamedFile[] {
  return pickedFiles(
    Object.entries(TEXTS).map(([path, text]) => new File([text], path.slice(path.lastIndexOf("/") + 1))),
  );
}
