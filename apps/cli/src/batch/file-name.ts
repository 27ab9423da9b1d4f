import { digestOf } from "@mas/jobs/digest";

// What some file system forbids or treats specially, and the escape character itself.
const UNSAFE = /[%/\\:*?"<>|\p{Cc}\p{Cf}\p{Cs}]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu;
// File systems take 255 bytes, and the extensions need some.
const MAX_BYTES = 200;
const KEPT_CHARACTERS = 40;

/** The name, without extension, of a cluster's file: its id, percent-encoded where it must be. */
export function fileNameOf(id: string): string {
  const name = id.replace(UNSAFE, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
  if (Buffer.byteLength(name) <= MAX_BYTES) return name;
  return `${[...name].slice(0, KEPT_CHARACTERS).join("")}~${digestOf(id)}`;
}

/** Names with the same key are one file on macOS or Windows. */
export function collisionKeyOf(name: string): string {
  return name.toLowerCase().toUpperCase().normalize("NFC");
}
