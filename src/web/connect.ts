// The web app's counterpart of extension/connect.ts, which the build replaces with it. Each page has a worker.
import type { Page, Port, PortName } from "../protocol/messages.ts";
import { WorkerSupervisor } from "./supervisor.ts";

export const HOST = "web";

export const ADDRESSES: Readonly<Record<Page | "play", string>> = {
  play: "./",
  record: "lab.html#record",
  lab: "lab.html#practice",
  options: "options.html",
  welcome: "./",
};

export const supervisor = new WorkerSupervisor((page, at) => location.assign(ADDRESSES[page] + (at ? `?${at}` : "")));

export function connect(name: PortName): Port {
  return supervisor.connect(name);
}
