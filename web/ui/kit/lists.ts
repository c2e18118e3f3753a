/** The items of a list as people type it: one a line, or with commas or spaces between. */
export const listOf = (text: string): string[] => text.split(/[\s,;，、；]+/).filter(Boolean);
