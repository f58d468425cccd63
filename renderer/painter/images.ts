// Decoded pictures, for the painter.

import { useEffect } from 'react';
import { create } from 'zustand';
import { facesLoaded } from '../faces/faces.ts';
import { iconsLoaded } from '../icons/outlines.ts';
import { pictureUrl } from '../ui/figures.ts';
import type { Scene } from './frame.ts';
import type { Picture, PictureOrder } from './tiles.ts';

/** A larger picture is scaled down once, as it is loaded. */
const LONGEST_SIDE = { map: 8192, portrait: 320, prop: 1024 };
const MOST_MAPS_KEPT = 3;

export type ImagesWanted = [id: string, use: keyof typeof LONGEST_SIDE][];

/** The GM's window says so; the player screen goes without. */
export const useDamagedPicture = create<string>(() => '');
export const useLoadedImages = create<Map<string, Picture>>(() => new Map());
const loading = new Map<string, Promise<void>>();
let maps: string[] = [];

let decoding: Promise<unknown> = Promise.resolve();

/** One at a time, since a large one takes a great deal of memory until its worker ends. */
function decode(order: PictureOrder): Promise<Picture> {
  const start = (): Promise<Picture> => {
    const worker = new Worker(new URL('./decoding.worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(order);
    return new Promise<Picture>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Picture | null>) => (data ? resolve(data) : reject());
      worker.onerror = reject;
    }).finally(() => worker.terminate());
  };
  const picture = decoding.then(start, start);
  decoding = picture;
  return picture;
}

async function load(id: string, use: keyof typeof LONGEST_SIDE): Promise<void> {
  const loaded = new Map([
    [id, await decode({ url: pictureUrl(id), longest: LONGEST_SIDE[use], onPaper: use === 'map' })],
  ]);
  if (use === 'map') maps = [id, ...maps.filter((other) => other !== id)];
  const dropped = maps.splice(MOST_MAPS_KEPT);
  for (const old of dropped) loading.delete(`map ${old}`);
  useLoadedImages.setState((now) => new Map([...now, ...loaded].filter(([key]) => !dropped.includes(key))), true);
}

export function imagesOf({ landscape, characters }: Pick<Scene, 'landscape' | 'characters'>): ImagesWanted {
  const { picture } = landscape;
  const portraits = characters.flatMap(({ portrait }) => (portrait && portrait !== picture?.id ? [portrait] : []));
  return [
    ...(picture ? [[picture.id, 'map'] satisfies ImagesWanted[number]] : []),
    ...[...new Set(portraits)].map((id): ImagesWanted[number] => [id, 'portrait']),
    ...[...new Set(landscape.props.flatMap((prop) => prop.picture ?? []))].map((id): ImagesWanted[number] => [
      id,
      'prop',
    ]),
  ];
}

/** Whatever was painted before the faces and icons came is painted again. */
const artLoaded = Promise.all([facesLoaded, iconsLoaded]).then(() =>
  useLoadedImages.setState((now) => new Map(now), true),
);

export async function loadImages(wanted: ImagesWanted): Promise<Scene['images']> {
  const jobs = wanted.map(([id, use]) => {
    const job =
      loading.get(`${use} ${id}`) ??
      load(id, use).catch(() =>
        useDamagedPicture.setState(`A ${use} picture in this campaign is damaged, and cannot be shown.`, true),
      );
    loading.set(`${use} ${id}`, job);
    return job;
  });
  await Promise.all([...jobs, artLoaded]);
  return useLoadedImages.getState();
}

export function useImages(wanted: ImagesWanted): Scene['images'] {
  const key = JSON.stringify(wanted);
  useEffect(() => void loadImages(JSON.parse(key)), [key]);
  return useLoadedImages();
}
