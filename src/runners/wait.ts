/**
 * One wait after another, each for news or for its time to run out. They share a timer, as a grading has thousands. It
 * does not keep playgrade running: the stream that brings the news does.
 */
export class Wait {
  private timer: NodeJS.Timeout | undefined;
  private seconds: number | undefined;
  private resolve: (() => void) | undefined;

  forNews(seconds: number): Promise<void> {
    if (seconds === this.seconds) this.timer?.refresh();
    else {
      clearTimeout(this.timer);
      this.seconds = seconds;
      // Timers run before reads, so an answer that came while this process was held up gets one more turn.
      this.timer = setTimeout(() => this.resolve && setImmediate(this.resolve), seconds * 1000).unref();
    }
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  end(): void {
    this.resolve?.();
  }
}
