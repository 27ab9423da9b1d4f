import { useLayoutEffect, useRef } from "preact/hooks";
import type { StoryOutline } from "../../engine/protocol.js";
import { navigation, stories } from "../../state/index.js";

/** On a wide screen the column scrolls, and on a narrow one the page. */
function scrollers(): Element[] {
  return [document.documentElement, ...document.querySelectorAll(".column")];
}

/** A story opens at its headline, and the list comes back as the user left it. Returns what opens a story. */
export function useStoryScroll(): (story: StoryOutline, button: HTMLElement) => void {
  const left = useRef<{ button: HTMLElement; tops: number[] } | undefined>(undefined);
  const choice = navigation.choice.value;
  const last = useRef(choice);
  useLayoutEffect(() => {
    if (JSON.stringify(choice) === JSON.stringify(last.current)) return;
    last.current = choice;
    if (stories.shown.value === "list" && left.current?.button.isConnected) {
      const { button, tops } = left.current;
      for (const [at, scroller] of scrollers().entries())
        scroller.scrollTo({ top: tops[at], behavior: "instant" });
      button.focus({ preventScroll: true });
    } else {
      const start = document.querySelector<HTMLElement>(".story-bar, #stories");
      start?.scrollIntoView({ block: "start", behavior: "instant" });
      start?.focus({ preventScroll: true });
    }
  }, [choice]);
  return (story, button) => {
    left.current = { button, tops: scrollers().map(({ scrollTop }) => scrollTop) };
    stories.show(story);
  };
}
