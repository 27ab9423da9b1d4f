/**
 * Many controls remove themselves: a ban takes its own sentence away. The focus then goes to the
 * nearest enclosing element with `tabindex="-1"` that is still there, and not to the top of the page.
 */
export function rescueFocus(root: HTMLElement): void {
  let path: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected || document.activeElement !== document.body) return;
    path.find((node) => node.isConnected && node.matches('[tabindex="-1"]'))?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
