// WebKitGTK, in which the web app's tests stand in for Safari.
import { existsSync, readdirSync } from "node:fs";

export const INSTALL_WEBKIT = "apt-get install -y --no-install-recommends webkit2gtk-driver xvfb xauth dbus-x11";

/** The path of WebKit's small browser, or null unless it is there with an X server to run it on. */
export function findWebKit(): string | null {
  if (!existsSync("/usr/bin/Xvfb")) return null;
  const paths = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return paths.find((path) => existsSync(path)) ?? null;
}
