// Android's share sheet posts a picture or text to the installed app. The service worker leaves it in a cache, and
// the page that then opens takes it out.

export const SHARE_TARGET = {
  action: "./share",
  method: "POST",
  enctype: "multipart/form-data",
  params: { text: "text", files: [{ name: "picture", accept: ["image/*"] }] },
};

/** Runs in the service worker, into which its source is copied, so it uses nothing from outside itself. */
export async function receiveShare({ request }: { request: Request }): Promise<Response> {
  const form = await request.formData().catch(() => new FormData());
  const picture = form.get("picture");
  const isPicture = picture instanceof Blob && picture.size > 0;
  const headers = { "content-type": isPicture ? "application/octet-stream" : "text/plain" };
  const cache = await caches.open("lifeline-shared");
  await cache.put("share", new Response(isPicture ? picture : (form.get("text") ?? ""), { headers }));
  return Response.redirect(new URL("./?shared", request.url), 303);
}

/** What was shared to open this page, or null. It is not kept. */
export async function takeShared(): Promise<string | Blob | null> {
  if (location.search !== "?shared") return null;
  history.replaceState(null, "", "./");
  const cache = await caches.open("lifeline-shared");
  const response = await cache.match("share");
  const shared = await (response?.headers.get("content-type") === "text/plain" ? response.text() : response?.blob());
  await cache.delete("share");
  return shared ?? null;
}
