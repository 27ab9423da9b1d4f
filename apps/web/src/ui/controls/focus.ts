/**
 * Many controls remove themselves: a ban takes its own sentence away. The focus then goes to the button that has
 * taken that place, or the nearest one, and not to the top of the page.
 */
export function rescueFocus(root: HTMLElement): void {
  let path: { node: HTMLElement; position: number }[] = [];
  let isByKeyboard = false;
  root.addEventListener("focusin", (event) => {
    const nodes = event.composedPath().filter((node) => node instanceof HTMLElement);
    path = nodes.map((node) => ({ node, position: [...(node.parentNode?.children ?? [])].indexOf(node) }));
    isByKeyboard = nodes[0].matches(":focus-visible");
  });

  function nearest(): HTMLElement | undefined {
    // An element loses the focus when it is moved, too.
    if (path[0].node.isConnected) return path[0].node;
    for (const [depth, { node }] of path.entries()) {
      if (!node.isConnected) continue;
      const [children, { position }] = [[...node.children], path[depth - 1]];
      const button = [...children.slice(position), ...children.slice(0, position).reverse()]
        .flatMap((child) => (child.matches("button") ? child : [...child.querySelectorAll("button")]))
        .find((each) => each.checkVisibility());
      if (button) return button as HTMLElement;
      if (node.matches('[tabindex="-1"]')) return node;
    }
    return undefined;
  }

  new MutationObserver((records) => {
    if (path.length === 0 || document.activeElement !== document.body) return;
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
    if (!path[0].node.isConnected || removed.some((node) => node.contains(path[0].node)))
      nearest()?.focus({ preventScroll: !isByKeyboard });
  }).observe(root, { childList: true, subtree: true });
}
