/** `least` wins where the two bounds cross, as they do for the last index of an empty list. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
