/** Whether a file's SHA-256 starts with `expected`, or else with the digest in its name. */
export async function hasDigest(
  path: string,
  body: Blob | Response,
  expected = path.match(/-([0-9a-f]{12})\.\w+$/)?.[1] ?? "",
): Promise<boolean> {
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(expected);
}
