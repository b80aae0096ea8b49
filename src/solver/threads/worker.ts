// The entry point of an extra thread in the extension and the web app. Its first message brings the search's port.
import { loadKernels } from "../kernel-module.ts";
import { serveSearch } from "./serve.ts";

self.onmessage = ({ ports: [port] }): void => serveSearch(port as MessagePort, loadKernels);
