/** Runs jobs one after another. A job that fails does not hold up the next. */
export class SerialQueue {
  private last: Promise<unknown> = Promise.resolve()

  run<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.last.then(job)
    this.last = done.catch(() => undefined)
    return done
  }

  /** Resolves when every job so far has ended. */
  settled(): Promise<unknown> {
    return this.last
  }
}
