import { type ReactElement, useCallback } from 'react';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import type { Scene } from '../../painter/frame.ts';
import { pictureOf } from '../../painter/picture.ts';
import { Segments } from '../../ui/inputs.tsx';

export function MapPreview({ scene, label }: { scene: Scene | undefined; label: string }): ReactElement {
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (!canvas || !scene) return;
      const picture = pictureOf(scene, 48, 1100);
      Object.assign(canvas, { width: picture.width, height: picture.height });
      canvas.getContext('2d')?.drawImage(picture, 0, 0);
    },
    [scene],
  );
  return <canvas ref={draw} className="map-preview" role="img" aria-label={label} />;
}

/** It is left out when there is nothing to choose. */
export function RuleSetInput({
  among,
  value,
  onChange,
}: {
  among: readonly RuleSetSummary[];
  value: string;
  onChange(id: string): void;
}): ReactElement | null {
  if (among.length < 2) return null;
  return (
    <Segments
      label="Rule set"
      value={value}
      onChange={onChange}
      options={among.map(({ id, name, grid }) => ({ value: id, label: `${name} (${grid})` }))}
    />
  );
}
