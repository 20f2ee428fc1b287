import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../app/text";
import { IconButton } from "./Button";
import { Toasts } from "./toast";

interface SheetProps {
  title: string;
  /** Left out, the sheet cannot be dismissed: the player must choose something in it. */
  onClose?: () => void;
  /** Stays in view under the scrolling content. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, footer, wide, class: extra = "", children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's click outside
    <dialog
      ref={dialog}
      class={`sheet ${wide ? "sheet-wide" : ""} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input inside the sheet also sends "cancel", when its picker is dismissed.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers let a second Escape close a dialog whatever the page says.
      onClose={() => dialog.current?.isConnected && dialog.current.showModal()}
      onClick={(event) => event.target === dialog.current && onClose?.()}
    >
      <div class="sheet-header">
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon="close" label={common("close")} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-footer">{footer}</div>}
      <Toasts />
    </dialog>
  );
}
