/** After decompression; for an archive, all its entries together. */
export const MAX_FILE_BYTES = 500_000_000;
export const MAX_STEPS = 1_000_000;
export const MAX_DEPTH = 1000;
