/**
 * Has the service worker keep the app's files for use offline. A new version waits until every tab is closed, or
 * until the player takes it by the function that `onUpdate` is given. Stored data is not touched either way.
 */
export async function keepOffline(onUpdate: (apply: () => void) => void): Promise<void> {
  // There is none on a plain http address, nor in some private windows. The app then works online.
  const container: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const registration = await container?.register("sw.js").catch(() => null);
  if (!container || !registration) return;

  const offer = (): void => {
    const { waiting } = registration;
    if (waiting && container.controller) onUpdate(() => waiting.postMessage({ type: "SKIP_WAITING" }));
  };
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offer();

  // The old version's files go when the new one takes over, so each tab that runs it must start afresh.
  let controlled = container.controller !== null;
  container.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  // An installed app can stay open for weeks. The check fails while offline, and is made again next time.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  // With this a browser never clears an installed app's data to make room. Firefox asks first, so it waits for a tap.
  if (matchMedia("(display-mode: standalone)").matches) {
    addEventListener("click", () => navigator.storage?.persist(), { once: true });
  }
}
