/** "1 student", "2 students". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function pointText({ x, y }: { x: number; y: number }): string {
  return `(${x}, ${y})`;
}
