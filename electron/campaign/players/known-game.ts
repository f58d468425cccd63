// The game as a player knows it. Whatever is worked out from it, such as a refusal or a hint, holds no secret.

import { throwawayDice } from '#engine/dice.ts';
import type { GameSnapshot } from '#engine/draft.ts';
import { gameOf } from '#engine/draft.ts';
import { Execution } from '#engine/execution.ts';
import { campaignOf, modulesOf } from '#engine/in-force.ts';
import { readPlace } from '#engine/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Viewer } from '#shared/model/actors.ts';
import { referencesOf } from '#shared/model/references.ts';
import { applyChange, emptyState, recordsOf } from '#shared/model/state.ts';
import { VISIBILITY, wallShown } from '#shared/views/players-view.ts';
import { writeCells } from '#world/board/board.ts';
import { putLandmark } from '#world/board/towns.ts';
import { RULED_ITEMS } from '#world/characters/ruled-items.ts';
import { cellsOf } from '#world/maps/maps.ts';
import { putWall } from '#world/maps/patches.ts';
import { copyProp } from '#world/scenery/props.ts';
import { vision } from '#world/vision/vision.ts';
import { knownCharacter } from './known-character.ts';
import { withoutSecretEffects } from './open-game.ts';
import { publicMap } from './players-map.ts';

/** It is built up from what they can see, so that a new kind of record is secret until it is listed here. */
export function knownGame(snapshot: GameSnapshot, viewer: Viewer): GameSnapshot {
  const game = gameOf(snapshot);
  const eyes = vision(game, viewer);
  const draft = new Execution({ ...snapshot, state: emptyState() }, { dice: throwawayDice(0) });
  for (const { kind, record } of recordsOf(snapshot.state, ['ruling', 'recipe', 'clock'])) draft.put(kind, record);
  draft.put('campaign', { ...campaignOf(game), blocks: {} });
  for (const character of game.all('character', (one) => eyes.sees(one)))
    draft.put('character', knownCharacter(game, viewer, character));
  for (const map of game.all('map', ({ id }) => eyes.knowsMap(id))) {
    const { rows, walls, lights, marks, props = [], places = [] } = publicMap(game, map);
    draft.put('map', map);
    // Ground that they have never seen is taken to be open.
    writeCells(draft, 'chunk', map.id, map.ground, cellsOf(map), ({ x, y }) => rows[y]?.charAt(x).trim() || map.ground);
    for (const place of places) putLandmark(draft, map, { ...place, at: readPlace(draft, place.at, map) });
    for (const wall of walls) putWall(draft, map, wallShown(wall));
    for (const prop of props) copyProp(draft, { ...prop, at: readPlace(draft, prop.at, map) });
    for (const site of game.all('site', ({ at }) => at.map === map.id && eyes.seesPlace(at))) {
      const marked = marks.filter(({ at }) => at === cellName(site.at)).map(({ kind }) => kind);
      const blocks = Object.assign({}, ...modulesOf(game).map(({ knownOfSite }) => knownOfSite?.(site, marked)));
      draft.put('site', { ...site, hidden: {}, searchTable: null, blocks });
    }
    const isFound = ({ x, y }: Cell): boolean => lights?.[y]?.charAt(x) !== String(VISIBILITY.never);
    for (const pin of game.all('pin', ({ at, secret }) => at.map === map.id && !secret && isFound(at)))
      draft.put('pin', { ...pin, note: '', link: null });
  }
  const state = emptyState();
  for (const change of draft.changes()) applyChange(state, change);
  for (const { kind, id } of recordsOf(state).flatMap((one) => referencesOf(one.kind, one.record))) {
    const item = kind === 'item' && game.get('item', id);
    if (item) state.item.set(id, { ...item, searchTable: null });
  }
  for (const item of game.all('item', ({ id }) => id in RULED_ITEMS))
    state.item.set(item.id, { ...item, searchTable: null });
  for (const { kind, id } of recordsOf(state).flatMap((one) => referencesOf(one.kind, one.record))) {
    const effect = kind === 'effect' && withoutSecretEffects(game).get('effect', id);
    if (effect) state.effect.set(id, effect);
  }
  return {
    ...snapshot,
    state,
    scene: snapshot.scene !== null && state.map.has(snapshot.scene) ? snapshot.scene : null,
  };
}
/** From the party's game, that of one player. They differ only in what that player knows of their own survivor. */
export function asKnownBy(known: GameSnapshot, snapshot: GameSnapshot, id: string): GameSnapshot {
  const own = known.state.character.has(id) ? snapshot.state.character.get(id) : undefined;
  if (!own) return known;
  const character = new Map(known.state.character).set(
    id,
    knownCharacter(gameOf(snapshot), { role: 'player', character: id }, own),
  );
  return { ...known, state: { ...known.state, character }, scene: own.at?.map ?? null };
}
