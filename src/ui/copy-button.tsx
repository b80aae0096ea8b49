import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface CopyButtonProps {
  readonly label: string;
  readonly text: string;
  /** "Copied." stays until this changes. By default it is the text. */
  readonly subject?: string;
}

/** Where the browser refuses the clipboard, it shows the text to be copied by hand. */
export function CopyButton({ label, text, subject = text }: CopyButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<{ subject: string; copied: boolean } | null>(null);
  const copied = outcome?.subject === subject ? outcome.copied : null;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ subject, copied: true });
    } catch {
      setOutcome({ subject, copied: false });
    }
  };
  return (
    <div class="actions">
      <button type="button" class="button" onClick={copy}>
        {label}
      </button>
      <span class="note" role="status">
        {copied === true && "Copied."}
        {copied === false && "The browser would not copy it. Here it is:"}
      </span>
      {copied === false && <textarea class="field" rows={5} readOnly aria-label="Text to copy" value={text} />}
    </div>
  );
}
