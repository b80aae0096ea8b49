import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icons.tsx";

interface FoldButtonProps {
  readonly label: string;
  readonly open: boolean;
  readonly onToggle: (open: boolean) => void;
}

export function FoldButton({ label, open, onToggle }: FoldButtonProps): JSX.Element {
  return (
    <button type="button" class="unfold" aria-expanded={open} onClick={() => onToggle(!open)}>
      {label}
      <Icon name="chevron" />
    </button>
  );
}

interface FoldProps {
  readonly label: string;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** Unlike a `details` element, it keeps its content out of the DOM until it is opened. */
export function Fold({ label, startsOpen = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <div class="stack" data-grows>
      <FoldButton label={label} open={open} onToggle={setOpen} />
      {open && children}
    </div>
  );
}
