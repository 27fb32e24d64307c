const CAPACITY = 1 << 20;

/** Records what chance and the clock gave a program, so that a replay takes the same path. */
export class Tape {
  private readonly values: number[] = [];
  private position = 0;

  rewind(): void {
    this.position = 0;
  }

  get isReplaying(): boolean {
    return this.position < this.values.length;
  }

  number(live: () => number): number {
    const value = this.values[this.position] ?? live();
    if (this.position < CAPACITY) this.values[this.position++] = value;
    return value;
  }

  /** `bytes` holds fresh values; recorded ones replace them. */
  bytes(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length && this.position < CAPACITY; at++) {
      bytes[at] = this.number(() => bytes[at] ?? 0);
    }
  }
}
