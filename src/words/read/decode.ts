import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A file's text: UTF-8, or the encoding that its byte-order mark names. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");
