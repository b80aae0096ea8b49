import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ADDRESSES } from "./connect.ts";

async function hasRecordedGames(): Promise<boolean> {
  const { openRecord } = await import("../record/store.ts");
  return (await openRecord(indexedDB).read()).games.length > 0;
}

/** On an iPhone the installed app has storage of its own, so games that were played in Safari have to be moved. */
export function HomeScreenAdvice({ isInstalled }: { isInstalled: boolean }): JSX.Element | null {
  const [hasGames, setHasGames] = useState<boolean | null>(null);
  useEffect(() => void hasRecordedGames().then(setHasGames, () => {}), []);
  if (isInstalled) {
    return hasGames === false ? (
      <p class="note">
        Games from Safari are not in this app. Export your record there, and{" "}
        <a href={ADDRESSES.record}>import it here</a>.
      </p>
    ) : null;
  }
  return (
    <p class="note">
      To use Lifeline offline, tap Share, then Add to Home Screen.
      {hasGames && (
        <>
          {" "}
          The installed app starts empty, so <a href={ADDRESSES.record}>export your record</a> first, and import it
          there.
        </>
      )}
    </p>
  );
}
