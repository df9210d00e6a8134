/** A worker's places for turns. A project may hold no more of them than are still free, so some are left for the next. */
export class Places {
  private readonly held = new Map<number, number>();

  constructor(private free: number) {}

  /** Does nothing when the project has its share. */
  async occupy(project: number, work: () => Promise<void>): Promise<void> {
    if (this.heldBy(project) >= this.free) return;
    this.count(project, 1);
    await work().finally(() => this.count(project, -1));
  }

  private heldBy(project: number): number {
    return this.held.get(project) ?? 0;
  }

  private count(project: number, change: number): void {
    this.free -= change;
    this.held.set(project, this.heldBy(project) + change);
  }
}
