import { clockOf, governingRuleSet, sceneOf } from '#engine/in-force.ts';
import { returns } from '#shared/commands/command.ts';
import { PARTY } from '#shared/model/actors.ts';
import { sortedRecords } from '#shared/model/state.ts';
import { dayOf, timeOf } from '#shared/model/time.ts';
import { countOf } from '#shared/words.ts';
import { wallsOf } from '#world/board/board.ts';
import { viewFor } from '../players/players-view.ts';
import { hostCommand, textResult } from '../store/host-command.ts';

export const info = hostCommand(
  {
    verb: 'info',
    summary: 'Show the clock, the size of the campaign and the current map',
    params: {},
    result: returns<Record<string, string | number | null>>(),
  },
  (campaign, _, game) => {
    const { seconds, turns } = clockOf(game);
    const map = sceneOf(game);
    const walls = map ? wallsOf(game, map) : [];
    const { head } = campaign.position;
    const [day, time, turn] = [dayOf(seconds), timeOf(seconds), turns[governingRuleSet(game).id] ?? 1];
    const [entries, characters] = [campaign.tree.depthOf(head), campaign.state.character.size];
    const where = map ? `${map.name} is ${map.width} × ${map.height}` : 'There is no map';
    return textResult(
      `Day ${day}, ${time}, turn ${turn}. ${countOf(characters, 'character')}, ${countOf(entries, 'step')} to undo. ${where}.`,
      {
        ...{ day, time, turn, entries, characters, entry: head },
        ...{ map: map?.name ?? null, width: map?.width ?? null, height: map?.height ?? null },
        walls: walls.reduce((sum, { kind, points }) => sum + (kind === 'wall' ? points.length / 2 - 1 : 0), 0),
        doors: walls.filter(({ kind }) => kind !== 'wall').length,
      },
    );
  },
);

export const view = hostCommand(
  {
    verb: 'view',
    summary: 'Show the whole state, or all that players may know',
    params: { whose: { type: 'choice', label: 'The view', choices: ['gm', 'players'] } },
    result: returns<object>(),
  },
  async (campaign, { whose }) => {
    const data = whose === 'gm' ? sortedRecords(campaign.state) : await viewFor(campaign, PARTY);
    return textResult(JSON.stringify(data, null, 2), data);
  },
);
