/** The step-through sees one run through many replays, so each gets the same chance and clock. */

import type { Trace } from "../contract/model.ts";

/** Time passes only when the program reads the clock or sleeps, in milliseconds. */
const READING = 0.01;
const NAP = 1;

export class Fixed {
  private readonly moment: number;
  private elapsed = 0;
  private state = 0;

  constructor({ moment }: Trace) {
    this.moment = moment || Date.now();
  }

  rewind(): void {
    this.elapsed = 0;
    this.state = this.moment | 0;
  }

  clock(wall: boolean): number {
    this.elapsed += READING;
    return this.elapsed + (wall ? this.moment : 0);
  }

  /** One turn of the busy loop that sleeping is. */
  sleep(): number {
    this.elapsed += NAP;
    return this.elapsed;
  }

  /** A counter, scrambled by multiplying and shifting. */
  random(into: Uint8Array): void {
    for (let at = 0; at < into.length; at++) {
      this.state = (this.state + 0x9e3779b9) | 0;
      let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      into[at] = mixed >>> 24;
    }
  }
}
