/** The browser keeps saved work for each origin, so the port should be the same from day to day. */
export const DEFAULT_PORT = 4918;

export interface ServeOptions {
  port?: number;
  open: boolean;
}
