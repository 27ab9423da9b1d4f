import type { ButtonHTMLAttributes, VNode } from "preact";

/** Text that the inspector shows in its source when it is chosen. On a narrow screen the inspector lies below. */
export function InspectButton(props: ButtonHTMLAttributes & { onChoose: () => void }): VNode {
  const { onChoose, ...attributes } = props;
  const choose = (): void => {
    onChoose();
    document.getElementById("inspector")?.scrollIntoView({ block: "nearest" });
  };
  return <button type="button" aria-controls="inspector" dir="auto" onClick={choose} {...attributes} />;
}
