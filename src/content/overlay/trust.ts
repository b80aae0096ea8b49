/** Returns a function that tells whether what is happening in the overlay is the player's doing, not a script's. */
export function watchTrust(root: ShadowRoot): () => boolean {
  let scripted = false;
  // A script's click on a checkbox sets off a change event that counts as trusted, so the mark has to last.
  for (const type of ["click", "change"]) {
    root.addEventListener(type, ({ isTrusted }) => (scripted ||= !isTrusted), { capture: true });
  }
  for (const type of ["pointerdown", "keydown"]) {
    root.addEventListener(type, ({ isTrusted }) => (scripted &&= !isTrusted), { capture: true });
  }
  return () => !scripted;
}
