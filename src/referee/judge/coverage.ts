/** Which rules have been put to the test, and held. */
export class Coverage {
  private readonly counts = new Map<string, number>();
  private readonly clouded = new Set<string>();
  private readonly suspects = new Set<string>();

  reach(rule: string, isClouded = false): void {
    if (isClouded) this.clouded.add(rule);
    else this.counts.set(rule, this.count(rule) + 1);
  }

  /** Something went wrong for `check` that an earlier fault may explain, so no clouded game counts for it. */
  suspect(check: string): void {
    this.suspects.add(check);
  }

  count(rule: string): number {
    return this.counts.get(rule) ?? 0;
  }

  /** Whether `check` may count on all of `rules`. */
  covers(check: string, ...rules: readonly string[]): boolean {
    return rules.every((rule) => this.counts.has(rule) || (this.clouded.has(rule) && !this.suspects.has(check)));
  }
}
