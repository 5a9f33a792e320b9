/** Measures play time in stretches, without a timer. */
export class Stopwatch {
  #since: number | undefined;
  #banked = 0;

  /** The milliseconds since the last `take`. */
  get reading(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  run(running: boolean): void {
    this.#banked = this.reading;
    this.#since = running ? performance.now() : undefined;
  }

  /** Gives the whole milliseconds of the reading, and counts on from what is left. */
  take(): number {
    const whole = Math.floor(this.reading);
    this.#banked -= whole;
    return whole;
  }
}
