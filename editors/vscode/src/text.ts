/** Breaks up `[…](…)` and `$(…)`, of which VS Code would make a link in a message and an icon in a list. */
export function asText(words: string): string {
  return words.replace(/([\]$])\(/g, "$1\u200b(");
}
