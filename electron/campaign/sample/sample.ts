import { REGISTRY } from '../registry/registry.ts';
import { SCENES, TITLE } from './adventure.ts';
import { createPlayed } from './script.ts';

export function createSample(path: string, registry = REGISTRY, seed?: number): Promise<void> {
  const ruleSets = [...new Set(SCENES.flatMap(({ needs }) => needs))].filter((id) =>
    registry.ruleSets.some((one) => one.id === id),
  );
  const scenes = SCENES.filter(({ needs }) => needs.every((id) => ruleSets.includes(id)));
  return createPlayed(path, { name: TITLE, ruleSets: [...ruleSets, 'siege'], shelf: true, seed }, registry, () =>
    scenes.flatMap(({ lines }) => lines),
  );
}
