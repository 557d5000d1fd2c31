/** First in, first out, in a ring that only ever grows. */
export class Queue<T> {
  length = 0;
  private ring: T[] = [];
  private head = 0;

  push(item: T): void {
    if (this.length === this.ring.length) this.grow(item);
    this.ring[(this.head + this.length++) & (this.ring.length - 1)] = item;
  }

  /** The queue must not be empty. */
  shift(): T {
    const item = this.ring[this.head];
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.length--;
    return item;
  }

  private grow(filler: T): void {
    const ring: T[] = [];
    for (let i = 0; i < Math.max(16, this.length * 2); i++) {
      ring.push(i < this.length ? this.ring[(this.head + i) & (this.length - 1)] : filler);
    }
    this.ring = ring;
    this.head = 0;
  }
}
