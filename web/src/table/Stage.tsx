import "./stage.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

interface StageProps {
  title: string;
  /** A panel beside the board, or above it on an upright screen. It never covers a card. */
  dock?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole screen for a board: it never scrolls. */
export function Stage({ title, dock, children }: StageProps) {
  useEffect(() => {
    document.title = `${title} · Tongits`;
    return () => {
      document.title = "Tongits";
    };
  }, [title]);
  return (
    <main class="stage">
      <h1 class="sr-only">{title}</h1>
      {dock && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="stage-dock" tabIndex={0}>
          {dock}
        </div>
      )}
      <div class="stage-board">{children}</div>
    </main>
  );
}
