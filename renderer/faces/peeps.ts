// Draws a face's number as one of the Open Peeps, from the parts that suit a grim story.

import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import type { FaceStyle } from '#shared/model/faces.ts';
import { styleOfFace } from '#shared/model/faces.ts';

const HEADS: Record<FaceStyle, openPeeps.Options['head']> = {
  any: [
    'afro',
    'cornrows',
    'dreads1',
    'dreads2',
    'hatBeanie',
    'medium1',
    'medium2',
    'mohawk',
    'short2',
    'short4',
    'short5',
    'twists',
    'twists2',
  ],
  feminine: [
    'bangs',
    'bangs2',
    'bantuKnots',
    'bun',
    'bun2',
    'buns',
    'cornrows2',
    'grayBun',
    'hijab',
    'long',
    'longBangs',
    'longCurly',
    'medium3',
    'mediumBangs',
    'mediumBangs2',
    'mediumBangs3',
    'mediumStraight',
  ],
  masculine: [
    'dreads2',
    'flatTop',
    'grayShort',
    'hatBeanie',
    'noHair1',
    'noHair2',
    'pomp',
    'shaved2',
    'shaved3',
    'short1',
    'short2',
    'short3',
    'short4',
    'short5',
    'twists',
  ],
};

/** One filled outline of a portrait. */
export interface Stroke {
  outline: string;
  fill: string;
  transform: string;
  fillRule: CanvasFillRule;
}

export function strokesOf(face: number, isRisen: boolean): Stroke[] {
  const style = styleOfFace(face);
  const avatar = createAvatar(openPeeps, {
    seed: `face ${face}`,
    head: HEADS[style],
    face: isRisen ? ['tired'] : ['blank', 'calm', 'driven', 'serious', 'solemn', 'suspicious', 'smile'],
    facialHair: ['chin', 'full', 'full2', 'full3', 'goatee1', 'goatee2', 'moustache2'],
    facialHairProbability: style === 'masculine' ? 55 : 0,
    accessories: ['glasses', 'glasses2', 'glasses3', 'glasses4'],
    accessoriesProbability: 18,
    maskProbability: 0,
    skinColor: isRisen ? ['a3b58a'] : ['ffdbb4', 'edb98a', 'd9a070', 'c58a58', 'a06c44'],
    clothingColor: ['55677d', '7a4a3c', '5f6f4d', '8a7a55', '4b4f59', '8c5a66'],
    headContrastColor: ['4a312c', '724133', 'a55728', 'b58143', 'd6b370'],
  });
  const svg = new DOMParser().parseFromString(avatar.toString(), 'image/svg+xml');
  return [...svg.querySelectorAll('path')].map((path) => {
    const lineage: Element[] = [];
    for (let one: Element | null = path; one; one = one.parentElement) lineage.push(one);
    const values = (name: string): string[] => lineage.flatMap((one) => one.getAttribute(name) ?? []);
    return {
      outline: path.getAttribute('d') ?? '',
      fill: values('fill')[0] ?? 'none',
      transform: values('transform').reverse().join(' '),
      fillRule: values('fill-rule')[0] === 'evenodd' ? 'evenodd' : 'nonzero',
    };
  });
}
