import type { TargetedEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type NamedFile, pickedFiles } from "../../files/gather.js";
import { Button, type ButtonProps } from "../controls/button.js";

interface Props extends Omit<ButtonProps, "onClick"> {
  readonly folder?: boolean;
  readonly onPick: (files: NamedFile[]) => void;
}

export function Picker({ folder = false, onPick, ...button }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    onPick(pickedFiles(currentTarget.files ?? []));
    // Or choosing the same file again would fire no change.
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden multiple {...{ webkitdirectory: folder }} onChange={pick} />
    </>
  );
}
