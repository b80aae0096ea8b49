import { expect } from "vitest";
import { until } from "../browser/harness/until.ts";
import type { WebKit } from "./browser.ts";

/** The web app as a player works it, by script. */
export class App {
  constructor(private readonly webkit: WebKit) {}

  all = (selector: string): Promise<string[]> =>
    this.webkit.run(
      (app, selector) => [...app.document.querySelectorAll(selector)].map((each) => each.textContent),
      selector,
    );

  text = async (selector = "body") => (await this.all(selector)).join("\n");
  board = async () => (await this.all(".entered .tile")).join("").toLowerCase();
  shows = (text: string | RegExp) => expect.poll(() => this.text()).toMatch(text);

  press(name: string) {
    const click = (app, name) => {
      const controls = [...app.document.querySelectorAll("button, a")];
      const control = controls.find((each) => (each.ariaLabel ?? each.textContent).trim().startsWith(name));
      control?.click();
      return control !== undefined;
    };
    return until(`there is a control named ${name}`, () => this.webkit.run(click, name));
  }

  async type(text: string) {
    await until("there is a field", async () => (await this.all(".add .field")).length);
    await this.webkit.run((app, text) => {
      const field = app.document.querySelector(".add .field");
      field.value = text;
      field.dispatchEvent(new app.InputEvent("input", { bubbles: true }));
    }, text);
  }

  async choosePicture(png: Buffer) {
    await until("there is a picker", async () => (await this.all(".picture-button")).length);
    await this.webkit.run(
      (app, bytes) => {
        const picker = app.document.querySelector(".picture-button input");
        const chosen = new app.DataTransfer();
        chosen.items.add(new app.File([new Uint8Array(bytes)], "screenshot.png", { type: "image/png" }));
        picker.files = chosen.files;
        picker.dispatchEvent(new app.Event("change", { bubbles: true }));
      },
      [...png],
    );
  }

  open(address: string) {
    return this.webkit.run(
      (app, address) =>
        new Promise((resolve) => {
          app.frameElement.addEventListener("load", () => resolve(null), { once: true });
          app.location.assign(address);
        }),
      address,
    );
  }

  /** Finds the hub's worker by the page's next ping, and keeps it as `worker` in the driving page. */
  private findWorker() {
    return this.webkit.run(
      (app) =>
        new Promise((resolve) => {
          const { postMessage } = app.Worker.prototype;
          app.Worker.prototype.postMessage = function (...args) {
            app.Worker.prototype.postMessage = postMessage;
            globalThis.worker = this;
            resolve(null);
            return postMessage.apply(this, args);
          };
        }),
    );
  }

  async endWorker() {
    await this.findWorker();
    await this.webkit.run(() => globalThis.worker.terminate());
  }

  /** Each hub greets a new port with a view, and then answers its request. */
  async countHubs(): Promise<number> {
    await this.findWorker();
    return this.webkit.run(
      (app) =>
        new Promise((resolve) => {
          const { port1, port2 } = new app.MessageChannel();
          let greetings = 0;
          port1.onmessage = ({ data }) => (data.handled === 0 ? greetings++ : resolve(greetings));
          globalThis.worker.postMessage({ type: "connect", name: "own:count" }, [port2]);
          port1.postMessage({ serial: 1, key: "", body: { type: "looking", on: false } });
        }),
    );
  }
}
