// An OpenStreetMap file as a town, or as the sketch from which the GM frames one. It is loaded only in a worker.

import { InvalidInput } from '#shared/errors.ts';
import type { Size } from '#shared/grid/cell.ts';
import type { Pair } from '#shared/grid/polygons.ts';
import { grown, isInBox, span } from '#shared/grid/polygons.ts';
import type { Degrees, TownFrame } from '#shared/model/town-frame.ts';
import { boxOfFrame, rescaled, toDegrees, toMetres } from '#shared/model/town-frame.ts';
import { isBuilding } from '#shared/model/towns.ts';
import type { TownSketch } from '#shared/views/imports.ts';
import type { Feature, Survey } from './feature.ts';
import { usualFrame } from './framing.ts';
import { readOsmData } from './osm-file.ts';
import { featuresIn, surveyOf } from './survey.ts';
import type { RealTown } from './town.ts';
import { layTown } from './town.ts';

/** What is not given is chosen. */
export interface TownChoices {
  metres?: number;
  centre?: Degrees;
  size?: Size;
}

/** A sketch has at most about so many points. */
const MOST_SKETCHED = 250_000;

async function readSurvey(path: string, onProgress: (share: number) => void): Promise<Survey> {
  const survey = surveyOf(await readOsmData(path, (share) => onProgress(0.7 * share)));
  onProgress(0.85);
  return survey;
}

function settlementIn({ settlements }: Survey, frame: TownFrame): string | undefined {
  const off = ({ point }: { point: Pair }): number => span(point, [frame.x, frame.y]);
  return settlements.filter(({ point }) => isInBox(boxOfFrame(frame), point)).sort((a, b) => off(a) - off(b))[0]?.name;
}

export async function readTown(
  path: string,
  { metres, centre, size }: TownChoices,
  onProgress: (share: number) => void,
): Promise<RealTown & { settlement?: string }> {
  const survey = await readSurvey(path, onProgress);
  const usual = usualFrame(survey);
  const frame = {
    ...(metres ? rescaled(usual, metres) : usual),
    ...(centre && toMetres(survey.origin, centre)),
    ...size,
  };
  const town = layTown(survey, frame);
  if (centre && town.squares.every(({ shapes }) => shapes.length === 0)) {
    const { lat, lon } = toDegrees(survey.origin, usual);
    throw new InvalidInput(`The file has nothing there. Its town is at centre=${lat.toFixed(4)},${lon.toFixed(4)}.`);
  }
  return { ...town, settlement: settlementIn(survey, frame) };
}

export async function sketchTown(path: string, onProgress: (share: number) => void): Promise<TownSketch> {
  const survey = await readSurvey(path, onProgress);
  const frame = usualFrame(survey);
  const all = featuresIn(grown(boxOfFrame(frame), 5000), survey);
  const count = (features: readonly Feature[]): number =>
    features.reduce((sum, { lines }) => sum + lines.flat().length, 0);
  const isDetail = (one: Feature): boolean => isBuilding(one) || one.kind === 'path';
  const features =
    [all, all.filter((one) => !isDetail(one))].find((some) => count(some) <= MOST_SKETCHED) ??
    all.filter(({ kind }) => kind === 'main' || kind === 'water' || kind === 'homes');
  return {
    ...{ origin: survey.origin, frame, settlement: settlementIn(survey, frame), landmarks: survey.landmarks },
    shapes: features.map(({ kind, width, bridge, lines }) => ({
      kind,
      width,
      bridge,
      lines: lines.map((line) => line.flat().map(Math.round)),
    })),
  };
}
