/** Output on its way to the host. What an earlier attempt already sent is not sent again. */

import { type Bytes, CHANNELS, type Channel, type Chunks } from "./protocol.ts";

class Queue {
  private buffer: Bytes = new Uint8Array(0);
  length = 0;
  /** Bytes written in this attempt, and in the longest one. */
  written = 0;
  private seen = 0;

  /** Says whether any of the bytes were new. */
  add(bytes: Uint8Array): boolean {
    const fresh = bytes.subarray(Math.max(0, this.seen - this.written));
    this.written += bytes.length;
    this.seen = Math.max(this.seen, this.written);
    if (this.length + fresh.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + fresh.length));
      larger.set(this.buffer.subarray(0, this.length));
      this.buffer = larger;
    }
    this.buffer.set(fresh, this.length);
    this.length += fresh.length;
    return fresh.length > 0;
  }

  take(): Bytes {
    const bytes = this.buffer.slice(0, this.length);
    this.length = 0;
    return bytes;
  }
}

export class Outbox {
  private readonly queues = {
    stdout: new Queue(),
    stderr: new Queue(),
    report: new Queue(),
    pending: new Queue(),
  };

  constructor(private readonly limit: number) {}

  rewind(): void {
    for (const channel of CHANNELS) this.queues[channel].written = 0;
  }

  /** Keeps what fits under the limit, and says whether all of it did. */
  add(channel: Channel, bytes: Uint8Array): boolean {
    const { stdout, stderr, pending } = this.queues;
    const queue = this.queues[channel];
    const printed = queue === stdout || queue === stderr;
    const room = this.limit - (printed ? stdout.written + stderr.written : queue.written);
    if (queue.add(bytes.subarray(0, room)) && queue === stdout) pending.length = 0;
    return bytes.length <= room;
  }

  /** Bytes of stdout in this attempt. */
  get printed(): number {
    return this.queues.stdout.written;
  }

  get isEmpty(): boolean {
    return CHANNELS.every((channel) => this.queues[channel].length === 0);
  }

  take(): Chunks {
    const { stdout, stderr, report, pending } = this.queues;
    return {
      stdout: stdout.take(),
      stderr: stderr.take(),
      report: report.take(),
      pending: pending.take(),
    };
  }
}
