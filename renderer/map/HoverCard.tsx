// What is under the pointer, and what a click there would do.

import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { type Cell, cellName, type Size, sameCell } from '#shared/grid/cell.ts';
import { symbolReader } from '#shared/grid/chunks.ts';
import { conditionLabel } from '#shared/model/effects.ts';
import { needsText } from '#shared/model/events.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import { byWorth, landmarkLabel } from '#shared/model/towns.ts';
import type { Preview } from '#shared/views/actions.ts';
import { capitalised, percent, signed } from '#shared/words.ts';
import { Modifier } from '../character/Modifier.tsx';
import { goodsLabel } from '../forms/goods.ts';
import { ChanceList, useThorough } from '../forms/Odds.tsx';
import type { Camera } from '../painter/camera.ts';
import { toCanvas } from '../painter/camera.ts';
import type { Scene } from '../painter/frame.ts';
import { useCampaign } from '../state/campaign.ts';
import { effectText } from '../state/effects.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Meter } from '../ui/badges.tsx';
import { gmScene } from './gm-scene.ts';
import { pinAt } from './tools/pin.ts';
import { charactersAt, usePointing } from './tools/pointing.ts';

const WIDTH = 260;
const ROOM_ABOVE = 340;

interface Fact {
  who?: Character;
  text: string;
  secret?: boolean;
}

function factsAt({ landscape, summaries, marks }: Omit<Scene, 'images'>, cell: Cell): Fact[] {
  const { records } = useCampaign.getState();
  const site = records.site.get(siteId({ map: landscape.id, ...cell }));
  const [lying, hidden] = [goodsLabel(records.item, site?.lying ?? {}), goodsLabel(records.item, site?.hidden ?? {})];
  const table = records.table.get(site?.searchTable ?? '');
  const clock = records.clock.get(SOLE);
  const zones = (site?.effects ?? []).flatMap(({ id, ends }) => {
    const effect = records.effect.get(id);
    return effect
      ? {
          text: `${conditionLabel({ label: effect.name, effect: { ends } }, clock)}: ${effectText(records, effect)}`,
          secret: effect.secret,
        }
      : [];
  });
  const pin = pinAt(cell);
  const figures = charactersAt(cell).flatMap((who) => {
    const { id, name, hidden: secret } = who;
    const { meters = [], tallies = [], conditions = [], status, game } = summaries.get(id) ?? {};
    const harms = [
      ...meters.filter((one) => one.game === game).map(({ label, value, most }) => `${value} / ${most} ${label}`),
      ...tallies.filter((one) => one.game === game).map(({ label, marked }) => `${label} ${marked}`),
    ];
    const state = status === 'dead' ? [status] : harms;
    const marked = (isSecret: boolean): string[] =>
      conditions
        .filter(({ mark, tone }) => mark && (tone === 'secret') === isSecret)
        .map((one) =>
          one.effect ? conditionLabel(one, clock) : one.label.charAt(0).toLowerCase() + one.label.slice(1),
        );
    return [
      { text: [name, [...state, ...marked(false)].join(', ')].filter(Boolean).join(': '), secret, who },
      ...marked(true).map((label) => ({ text: `${name}: ${label}`, secret: true })),
    ];
  });
  return [
    ...marks.filter((mark) => sameCell(mark.cell, cell)).map(({ label, secret }) => ({ text: label, secret })),
    ...figures,
    ...zones,
    ...(landscape.town?.landmarks ?? [])
      .filter(({ at }) => sameCell(at, cell))
      .sort(byWorth)
      .map((landmark) => ({ text: landmarkLabel(landmark) })),
    ...(pin
      ? [
          {
            text: [pin.label, pin.link && `to ${records.map.get(pin.link.map)?.name} ${cellName(pin.link)}`, pin.note]
              .filter(Boolean)
              .join(': '),
            secret: pin.secret,
          },
        ]
      : []),
    ...(lying ? [{ text: `On the ground: ${lying}` }] : []),
    ...(hidden ? [{ text: `Hidden: ${hidden}`, secret: true }] : []),
    ...(table ? [{ text: `A search rolls ${table.name}`, secret: true }] : []),
  ];
}

function Check({ check: { label, target, modifiers = [] } }: { check: Preview['checks'][number] }): ReactElement {
  const parts = [...(target?.parts ?? []), ...modifiers];
  return (
    <div className="needs">
      <p>
        {capitalised(label)} on {target && needsText(target)}
      </p>
      {(parts.length > 1 || modifiers.length > 0) && (
        <dl className="parts">
          {parts.map((part) => {
            const isBase = part === target?.parts?.[0];
            return (
              <div key={part.label} className={part.secret ? 'secret' : undefined}>
                <dt>{part.label}</dt> <dd>{isBase ? part.value : signed(part.value)}</dd>
              </div>
            );
          })}
        </dl>
      )}
    </div>
  );
}

function Prospect({ preview }: { preview: Preview }): ReactElement {
  const { title, cost, refusal, warning, hope, checks } = preview;
  const odds = useThorough(preview.command, preview.odds);
  const hoped =
    odds?.chances.reduce((sum, [outcome, chance]) => sum + (hope?.outcomes.includes(outcome) ? chance : 0), 0) ?? 0;
  return (
    <>
      <p className="title">
        <b>{title}</b>
        {cost && (
          <span className="muted">
            <VisuallyHidden elementType="span"> · </VisuallyHidden>
            {cost}
          </span>
        )}
      </p>
      {refusal && <p className="refusal">{refusal}</p>}
      {warning && !refusal && <p className="warning">{warning}</p>}
      {odds && hope && (
        <p>
          <strong>
            {odds.exact ? '' : '≈'}
            {percent(hoped)}
          </strong>{' '}
          {hope.stake}
          <Meter value={hoped} most={1} />
        </p>
      )}
      {odds && <ChanceList odds={odds} />}
      {checks.map((check) => (
        <Check key={`${check.by} ${check.label}`} check={check} />
      ))}
    </>
  );
}

export function HoverCard({
  map,
  preview,
  camera,
  size,
}: {
  map: GameMap;
  preview: Preview | undefined;
  camera: Camera;
  size: Size;
}): ReactElement {
  const { cursor, menuAt, sketch } = usePointing();
  const scene = gmScene(useCampaign(), map);
  const isPainting = useView(({ tool }) => tool !== 'select' && tool !== 'pin' && tool !== 'link');
  const { ruler } = sketch ?? {};
  const reading = useRequest(
    'measure',
    ruler && { from: { map: scene.landscape.id, ...ruler.from }, to: ruler.to },
  ).value;
  const facts = cursor ? factsAt(scene, cursor) : [];
  const { landscape } = scene;
  const symbol = cursor && symbolReader(landscape, landscape.cellsOf)(cursor.x, cursor.y);
  const terrain = landscape.terrain.find(({ symbols }) => symbols.charAt(0) === symbol)?.name;
  const centre = landscape.grid.centreOf(cursor ?? { x: 0, y: 0 });
  const { x, y } = toCanvas(camera, { x: centre.x - 0.5, y: centre.y - 0.5 });
  const left = Math.max(8, Math.min(x - 8, size.width - WIDTH - 8));
  const isAbove = y > Math.min(ROOM_ABOVE, (size.height - camera.scale) / 2);
  const position = isAbove ? { left, bottom: size.height - y - 2 } : { left, top: y + camera.scale - 2 };
  // Only an attack's card can be clicked: one that followed every move would get in the pointer's way.
  const modifier = preview?.hope && cursor && charactersAt(cursor).length > 0 && <Modifier />;
  return (
    <div aria-live="polite">
      <VisuallyHidden>{cursor && `${cellName(cursor)}, ${terrain}`}</VisuallyHidden>
      {reading && (
        <div className="card hover-card" role="tooltip" style={position}>
          <b>{reading}</b>
        </div>
      )}
      {!menuAt && !isPainting && (preview || facts.length > 0) && (
        <div className="card hover-card" role="tooltip" style={{ ...position, maxWidth: WIDTH }}>
          {!isAbove && modifier}
          {preview && <Prospect preview={preview} />}
          {facts.map(({ text, secret, who }) => (
            <p key={text} className={`fact ${secret ? 'secret' : preview ? 'muted' : ''}`}>
              {who && <Avatar character={who} />}
              {secret && <EyeOff />}
              {text}
            </p>
          ))}
          {isAbove && modifier}
        </div>
      )}
    </div>
  );
}
