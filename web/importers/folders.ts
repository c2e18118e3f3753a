const PASSED_OVER = /^(?:\.git|\.DS_Store|\._.*|__MACOSX|node_modules)$/;

/** Whether a file or folder of this name is left out when a folder of traces is opened. */
export const isPassedOver = (name: string): boolean => PASSED_OVER.test(name);
