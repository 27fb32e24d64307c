/** SHA-256, in hexadecimal. */
export async function digestOf(body: Blob): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whether a file's digest starts with `expected`, or else with the digest in its name. */
export async function hasDigest(
  path: string,
  body: Blob,
  expected = path.match(/-([0-9a-f]{12})\.\w+$/)?.[1] ?? "",
): Promise<boolean> {
  return (await digestOf(body)).startsWith(expected);
}
