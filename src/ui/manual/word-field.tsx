import type { JSX } from "preact";

type WordFieldProps = Pick<
  JSX.IntrinsicElements["input"],
  | "aria-label"
  | "aria-describedby"
  | "placeholder"
  | "value"
  | "defaultValue"
  | "onBeforeInput"
  | "onInput"
  | "onKeyDown"
>;

/** A field for a guess. A phone's keyboard must not correct it: many guesses are words that it does not know. */
export function WordField(props: WordFieldProps): JSX.Element {
  return (
    <input
      type="text"
      class="field word-field"
      data-takes-keys
      autocomplete="off"
      autocapitalize="characters"
      enterkeyhint="enter"
      spellcheck={false}
      // Some browsers make the property a boolean, for which the text "off" would mean on.
      ref={(field) => field?.setAttribute("autocorrect", "off")}
      {...props}
    />
  );
}
