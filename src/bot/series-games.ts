/** The games that a series has created. One may await the bot before its id is known here. */
export class SeriesGames {
  private readonly ids = new Set<string>();
  private readonly waiting = new Map<string, () => void>();

  add(id: string): void {
    this.ids.add(id);
    this.waiting.get(id)?.();
  }

  /** Never resolves for any other game, which is thus left as it stands. */
  async whenAdded(id: string): Promise<void> {
    if (!this.ids.has(id)) await new Promise<void>((resolve) => this.waiting.set(id, resolve));
  }
}
