// Select, then point: a click selects, moves or attacks, and dragging a token is a move.

import { MousePointer2 } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { SET } from '#shared/commands/core.ts';
import { PLACE } from '#shared/commands/maps.ts';
import { holderOf } from '#shared/grid/areas.ts';
import { cellName, isInside, type Point, sameCell } from '#shared/grid/cell.ts';
import { gap, middleOf } from '#shared/grid/walls.ts';
import { byRank, type Character, type Wall } from '#shared/model/records.ts';
import { useCampaign } from '../../state/campaign.ts';
import { send, sendClick } from '../../state/commands.ts';
import { ask } from '../../state/ipc.ts';
import { showError } from '../../state/toasts.ts';
import { select, startPlacing, useView } from '../../state/view.ts';
import { aimedCommand, charactersAt, clickActs, usePointing, wallsHere } from './pointing.ts';
import { cellsOf, type Gesture, hasMoved, panning, regionBetween, type Tool, type Touch } from './tool.ts';

function place(character: Character, { cell }: Touch): Promise<boolean> {
  return send(commandFor(SET, { who: character }, [['at', cellName(cell)]]));
}

/** Goes on to the next who is on no map, so that a whole encounter is one click each. */
async function placeInTurn(character: Character, touch: Touch): Promise<void> {
  const roster = [...useCampaign.getState().records.character.values()].sort(byRank);
  const next = roster.find(({ at, life, rank }) => !at && life !== 'dead' && rank > character.rank);
  startPlacing(character.at ? null : (next?.id ?? null));
  if (!(await place(character, touch))) startPlacing(character.id);
}

/** Answers whether the rules gave that cell a meaning. */
function actOn(who: string, { map, cell }: Touch): Promise<boolean> {
  return sendClick({ who, place: { map: map.id, ...cell }, without: useView.getState().leftBehind });
}

async function click(touch: Touch): Promise<void> {
  const { aiming, placing, selected } = useView.getState();
  const placed = useCampaign.getState().records.character.get(placing ?? '');
  if (!isInside(touch.map, touch.cell)) return select(null);
  if (placed) return placeInTurn(placed, touch);
  if (touch.chord) return toggle(charactersAt(touch.cell));
  if (aiming) {
    const command = aimedCommand(aiming, touch.cell);
    if (command) useView.setState({ aiming: null });
    if (command) await send(command);
    return;
  }
  if (selected && clickActs(selected, touch.cell, touch.shift) && (await actOn(selected, touch))) return;
  // Clicking again goes to the next on the cell, and then to nobody.
  const here = charactersAt(touch.cell);
  const waiting = useCampaign.getState().records.character.get(selected ?? '');
  if (waiting && !waiting.at && here.length === 0) await place(waiting, touch);
  else select(here[here.findIndex(({ id }) => id === selected) + 1]?.id ?? null);
}

function toggle(figures: Character[]): void {
  const { group, selected } = useView.getState();
  const [ids, held] = [figures.map(({ id }) => id), group.length === 0 && selected ? [selected] : group];
  useView.setState({
    group: ids.every((id) => held.includes(id))
      ? held.filter((id) => !ids.includes(id))
      : [...new Set([...held, ...ids])],
  });
}

function gathering(start: Touch): Gesture {
  return {
    move: (touch) => usePointing.setState({ sketch: { box: { from: start.point, to: touch.point, cuts: 1 } } }),
    end(touch) {
      usePointing.setState({ sketch: null });
      if (!hasMoved(start, touch)) return void click(start).catch(showError);
      const holds = holderOf(cellsOf(regionBetween(start, touch)));
      const inside = [...useCampaign.getState().records.character.values()].filter(
        ({ at }) => at?.map === start.map.id && holds(at),
      );
      select(null);
      useView.setState({ group: inside.map(({ id }) => id) });
    },
  };
}

/** A group is placed, with no rules. */
function carryingGroup(leader: Character, start: Touch): Gesture {
  const { character: everyone } = useCampaign.getState().records;
  const group = [
    leader,
    ...useView.getState().group.flatMap((id) => (id === leader.id ? [] : (everyone.get(id) ?? []))),
  ].filter(({ at }) => at?.map === start.map.id);
  return {
    move: (touch) =>
      hasMoved(start, touch) && usePointing.setState({ carried: { ids: group.map(({ id }) => id), at: touch.point } }),
    end(touch) {
      usePointing.setState({ carried: null });
      if (!hasMoved(start, touch)) return start.chord ? toggle([leader]) : select(leader.id);
      if (isInside(touch.map, touch.cell) && !sameCell(touch.cell, start.cell))
        void send(commandFor(PLACE, { who: group, at: cellName(touch.cell) }));
    },
  };
}

/** A door is taken by its middle, which no token covers. */
export function doorAt(point: Point): Wall | undefined {
  return wallsHere().find((wall) => wall.kind === 'door' && gap(middleOf(wall), point) < 0.24);
}

async function workDoor({ id }: Wall): Promise<void> {
  const preview = await ask('pointAtDoor', { door: id, who: useView.getState().selected });
  if (preview) await send(preview.command);
}

function carrying(character: Character, start: Touch): Gesture {
  let isDragging = false;
  return {
    move(touch) {
      if (!isDragging && hasMoved(start, touch)) select(character.id);
      isDragging ||= hasMoved(start, touch);
      if (isDragging) usePointing.setState({ carried: { ids: [character.id], at: touch.point } });
    },
    end(touch) {
      usePointing.setState({ carried: null });
      if (!isDragging) click(start).catch(showError);
      else if (!isInside(touch.map, touch.cell) || sameCell(touch.cell, start.cell)) return;
      else if (touch.shift || character.life === 'dead') void place(character, touch);
      else actOn(character.id, touch).catch(showError);
    },
  };
}

export const selectTool: Tool = {
  label: 'Select',
  key: 'v',
  icon: MousePointer2,
  press(touch) {
    const { aiming, placing, selected, group } = useView.getState();
    const door = aiming || placing ? undefined : doorAt(touch.point);
    if (door) return panning(touch, () => workDoor(door).catch(showError));
    const here = aiming || placing ? [] : charactersAt(touch.cell);
    const member = here.find(({ id }) => group.includes(id));
    if (member && group.length > 1) return carryingGroup(member, touch);
    if (touch.shift && here.length === 0 && !aiming && !placing) return gathering(touch);
    const character = here.find(({ id }) => id === selected) ?? here[0];
    return character ? carrying(character, touch) : panning(touch, (clicked) => click(clicked).catch(showError));
  },
};
