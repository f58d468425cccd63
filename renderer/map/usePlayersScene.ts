import { useMemo } from 'react';
import type { Scene } from '../painter/frame.ts';
import { imagesOf, useImages } from '../painter/images.ts';
import { playersScene } from '../painter/players-scene.ts';
import { useCampaign } from '../state/campaign.ts';
import { useRequest } from '../state/useRequest.ts';

/** `name` is that of the map which the players are shown, if there is one. */
export function usePlayersScene(isWanted: boolean): { scene?: Scene; name?: string; isKnown: boolean } {
  const map = useRequest('playersMap', isWanted ? null : undefined).value;
  const ruleSets = useCampaign((state) => state.rulebook.ruleSets);
  const scene = useMemo(() => (map ? playersScene(map, ruleSets) : undefined), [map, ruleSets]);
  const images = useImages(scene ? imagesOf(scene) : []);
  const whole = useMemo(() => scene && { ...scene, images }, [scene, images]);
  return { scene: whole, name: map?.name, isKnown: map !== undefined };
}
