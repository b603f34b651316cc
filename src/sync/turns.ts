/** Runs jobs one after another. A job that fails does not hold up the next. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve()

  take<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.last.then(job)
    this.last = done.catch(() => undefined)
    return done
  }

  /** Settles when every job so far has ended. */
  settled(): Promise<unknown> {
    return this.last
  }
}
