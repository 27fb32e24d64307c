/** Storage can damage a file, so each is stored with its digest and checked when it is read. */

/** SHA-256, in hexadecimal. */
export async function digestOf(body: Blob): Promise<string> {
  const bytes = await body.arrayBuffer();
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  // Sent to nobody, they are freed. An idle page or service worker would hold them for long.
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [bytes]);
  port1.close();
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const sealed = async (body: Blob): Promise<Response> =>
  new Response(body, { headers: { Digest: await digestOf(body) } });

export const isIntact = async (stored: Response, body: Blob): Promise<boolean> =>
  stored.headers.get("Digest") === (await digestOf(body));
