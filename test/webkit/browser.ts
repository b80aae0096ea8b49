// WebDriver ends with WebKit's network process, which these tests end on purpose. So the browser opens a page that
// holds the app in a frame, and that asks a server here what to do next.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { WebHost } from "../browser/web-app.ts";
import { findWebKit } from "./find.ts";

const driverPage = (port: number) => `<!doctype html>
<iframe src="./" width="390" height="760"></iframe>
<script type="module">
  for (let reply = { id: 0 }; ; ) {
    const asked = fetch("http://127.0.0.1:${port}/", { method: "POST", body: JSON.stringify(reply) });
    const task = await asked.then((response) => response.json()).catch(() => null);
    if (!task) await new Promise((resolve) => setTimeout(resolve, 100));
    else try {
      reply = { id: task.id, value: await eval(task.source)(frames[0], ...task.args) };
    } catch (error) {
      reply = { id: task.id, error: String(error) };
    }
  }
</script>`;

export class WebKit {
  private readonly home = mkdtempSync(join(tmpdir(), "lifeline-webkit-"));
  private readonly processes: ChildProcess[] = [];
  private task = { id: 0, source: "", args: [], settle: (_reply) => {} };
  private sendTask = () => {};
  private readonly server = createServer(async (request, response) => {
    const reply = await json(request).catch(() => ({}));
    const send = () => response.setHeader("access-control-allow-origin", "*").end(JSON.stringify(this.task));
    this.sendTask = reply.id === this.task.id ? send : () => {};
    if (reply.id === this.task.id) this.task.settle(reply);
    else send();
  });

  async start(host: WebHost) {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    writeFileSync(join(host.folder, "driver.html"), driverPage((this.server.address() as AddressInfo).port));
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "640x900x24", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    this.processes.push(screen);
    const [display] = await once(screen.stdout, "data");
    const env = {
      PATH: process.env.PATH,
      HOME: this.home,
      DISPLAY: `:${Number(display)}`,
      NO_AT_BRIDGE: "1",
      // Without a graphics card, drawing costs more than all that is tested.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const command = [findWebKit(), `${host.address}driver.html`];
    this.processes.push(spawn("dbus-run-session", command, { env, stdio: "ignore", detached: true }));
    return this;
  }

  /** Runs a function in the driving page, with the app's window as its first argument. One runs at a time. */
  run(code: (app: Window & typeof globalThis, ...args) => unknown, ...args): Promise<never> {
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }) => (error ? reject(new Error(error)) : resolve(value));
      this.task = { id: this.task.id + 1, source: `(${code})`, args, settle };
      this.sendTask();
      this.sendTask = () => {};
    });
  }

  /** Ends this browser's network process, which loses every connection to IndexedDB, as iOS does. */
  loseDatabase() {
    const childrenOf = (id: number): number[] =>
      readdirSync(`/proc/${id}/task`)
        .flatMap((thread) => readFileSync(`/proc/${id}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [])
        .map(Number);
    const network = childrenOf(this.processes[1].pid)
      .flatMap(childrenOf)
      .filter((id) => readFileSync(`/proc/${id}/cmdline`, "utf8").includes("WebKitNetworkProcess"));
    if (network.length !== 1) throw new Error(`The browser has ${network.length} network processes`);
    process.kill(network[0], "SIGKILL");
  }

  async close() {
    // Each leads a group of its own. The X server is asked to end, so that it removes its lock.
    for (const [index, child] of [...this.processes.entries()].reverse()) {
      if (child.exitCode !== null) continue;
      process.kill(-child.pid, index === 0 ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    this.server.close().closeAllConnections();
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}
