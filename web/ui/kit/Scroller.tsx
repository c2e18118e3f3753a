import type { ComponentProps, ReactElement } from 'react';

/** A region that scrolls. It takes the focus, so that the keyboard can scroll it. */
export function Scroller(props: ComponentProps<'div'>): ReactElement {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
  return <div tabIndex={0} {...props} />;
}
