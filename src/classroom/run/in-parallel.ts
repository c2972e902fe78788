/** After a failure nothing more is started, but work under way finishes, and so is saved and cleaned up. */
export async function inParallel<Item>(
  items: readonly Item[],
  jobs: number,
  handle: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  const queue = items.values();
  const lane = async (): Promise<void> => {
    for (const item of queue) if (failures.length === 0) await handle(item).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: jobs }, lane));
  if (failures.length > 0) throw failures[0];
}
