import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HomeScreenAdvice } from "./home-screen-advice.tsx";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser may offer the install before the panel is drawn. */
const offered = new Promise<InstallPrompt>((resolve) => {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    resolve(event as InstallPrompt);
  });
});
let asked = false;

/** Offers to put the app on the home screen, where the browser can do that and has not yet. */
export function InstallOffer(): JSX.Element | null {
  const [offer, setOffer] = useState<InstallPrompt | null>(null);
  useEffect(() => void offered.then(setOffer), []);

  // Only Apple's browsers have this property, and a Mac has no touch screen. None of them can be asked to install.
  const { standalone, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
  if (standalone !== undefined && maxTouchPoints > 0) return <HomeScreenAdvice isInstalled={standalone} />;
  if (!offer || asked) return null;
  const install = (): void => {
    asked = true;
    setOffer(null);
    void offer.prompt();
  };
  return (
    <button type="button" class="button" onClick={install}>
      Install Lifeline on this device
    </button>
  );
}
