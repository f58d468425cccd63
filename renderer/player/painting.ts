// What the player screen's map and a phone's have in common.

import { replaceEqualDeep } from '@tanstack/react-query';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Steering } from '#shared/api/player-screen.ts';
import type { Size } from '#shared/grid/cell.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import type { Scene } from '../painter/frame.ts';
import { imagesOf, useImages } from '../painter/images.ts';
import { Painter } from '../painter/Painter.ts';
import { playersScene } from '../painter/players-scene.ts';

/** The ground stays the same object while only figures change, so that it is not painted again. */
export function useKnownScene(
  map: PublicMap,
  sheets: Pick<PlayersView, 'party' | 'others'>,
  ruleSets: RuleSetSummary[],
  tokens: Steering['tokens'] = 'all',
): Scene {
  const bare = useRef(map);
  bare.current = replaceEqualDeep(bare.current, {
    ...map,
    tokens: [],
    piles: [],
    marks: [],
    lights: null,
    dark: undefined,
  });
  const still = bare.current;
  const { landscape, walls, zones } = useMemo(() => playersScene(still, ruleSets), [still, ruleSets]);
  const scene = useMemo(() => {
    const shown = map.tokens.filter(({ side }) => tokens === 'all' || (tokens === 'others' && side !== 'player'));
    return { ...playersScene({ ...map, tokens: shown }, ruleSets, sheets), landscape, walls, zones };
  }, [map, sheets, ruleSets, tokens, landscape, walls, zones]);
  const images = useImages(imagesOf(scene));
  return useMemo(() => ({ ...scene, images }), [scene, images]);
}

interface PaintedCanvas {
  canvas: HTMLCanvasElement | null;
  setCanvas(canvas: HTMLCanvasElement | null): void;
  painter: Painter | null;
  size: Size;
}

export function usePaintedCanvas(): PaintedCanvas {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const painter = useMemo(() => canvas && new Painter(canvas), [canvas]);
  useLayoutEffect(() => {
    if (!canvas) return;
    const measure = (): void => {
      painter?.forget();
      setSize({ width: canvas.clientWidth, height: canvas.clientHeight });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }, [canvas, painter]);
  return { canvas, setCanvas, painter, size };
}
