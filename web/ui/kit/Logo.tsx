import type { ReactElement } from 'react';

export function Logo({ size = 22 }: { size?: number }): ReactElement {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill="#3d55d8" />
      <path d="M10 9h8a3.5 3.5 0 0 1 0 7h-4a3.5 3.5 0 0 0 0 7h8" fill="none" stroke="#fff" strokeWidth="2.2" />
      <circle cx="9.5" cy="9" r="2.8" fill="#fff" />
      <circle cx="22.5" cy="23" r="2.8" fill="#fff" />
    </svg>
  );
}
