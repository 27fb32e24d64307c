import type { Bytes } from "./protocol.ts";

export function joined(parts: Uint8Array[]): Bytes {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** For arrays of one length that start and end at whole words. */
export function areEqual(one: Bytes, other: Bytes): boolean {
  const wordsOf = (bytes: Bytes) =>
    new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const [words, others] = [wordsOf(one), wordsOf(other)];
  for (let at = 0; at < words.length; at++) if (words[at] !== others[at]) return false;
  return true;
}

/** Frees buffers by sending them to nobody. An idle page or worker would hold them for long. */
export function release(...buffers: ArrayBuffer[]): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [...new Set(buffers)]);
  port1.close();
}

export async function compile(file: Blob): Promise<WebAssembly.Module> {
  const bytes = await file.arrayBuffer();
  return WebAssembly.compile(bytes).finally(() => release(bytes));
}

/** Reads a stream to its end. The chunks are freed once `join` has copied them. */
export async function drain<Whole>(
  stream: ReadableStream<Bytes>,
  join: (chunks: Bytes[]) => Whole,
  onChunk = (_size: number) => {},
): Promise<Whole> {
  const reader = stream.getReader();
  const chunks: Bytes[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    onChunk(next.value.length);
  }
  const whole = join(chunks);
  release(...chunks.map(({ buffer }) => buffer));
  return whole;
}

const encoder = new TextEncoder();

/** UTF-8, with the bytes that Python's `surrogateescape` hid in the text put back. */
export function encode(text: string): Bytes {
  const pieces = text.split(/([\udc80-\udcff])/u);
  if (pieces.length === 1) return encoder.encode(text);
  const bytesOf = (piece: string, at: number) =>
    at % 2 ? Uint8Array.of(piece.charCodeAt(0) & 0xff) : encoder.encode(piece);
  return joined(pieces.map(bytesOf));
}

export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}
