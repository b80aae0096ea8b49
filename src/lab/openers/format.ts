/** "1,328.6" */
export function formatAverage(wordsLeft: number): string {
  return wordsLeft.toLocaleString("en-US", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
