import type { ReactElement } from 'react';
import { encode } from 'uqr';

export function QrCode({ url }: { url: string }): ReactElement {
  const { data, size } = encode(url, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="A code to scan"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} />
    </svg>
  );
}
