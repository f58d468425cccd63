// Figures and their names. The pen is in pixels, so that text stays sharp at any zoom.

import type { Point, Size } from '#shared/grid/cell.ts';
import { spanLeft } from '#shared/model/effects.ts';
import { faceOf, hasFace } from '#shared/model/faces.ts';
import type { Character } from '#shared/model/records.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';
import type { Tone } from '#shared/views/panels.ts';
import { drawFace } from '../../faces/faces.ts';
import { iconFor } from '../../icons/choosing.ts';
import { drawIcon } from '../../icons/outlines.ts';
import { colourOf, FOE, healthColour, healthOf, vitalOf } from '../../ui/figures.ts';
import { box, disc, FONT, GOLD, INK, lines, type Pen, PLATE_HEIGHT, plate, plateWidth, SECRET } from '../brushwork.ts';
import type { Figure, Scene } from '../frame.ts';
import { stamp } from '../sprites.ts';
import { coverWith, type Picture } from '../tiles.ts';

/** Below this many pixels to a cell there is no room for words. */
export const LEGIBLE = 22;
/** Of a cell. */
const RADIUS = 0.47;
const RIM = '#0d0f12';
const BADGE_COLOURS: Record<Tone, string> = { plain: '#d5d9e0', warning: GOLD, good: '#8ad398', secret: SECRET };
/** Clockwise from three o'clock, in turns. A zombie's number has the lower right. */
const BADGE_PLACES = [0.62, 0.48, 0.88, 0.34];
/** A ring shows health in so many steps. */
const STEPS = 24;

/** A friend is round, a neutral square, and a foe six-sided. */
function outline(pen: Pen, side: Character['side'], radius: number, drop = 0): void {
  pen.beginPath();
  if (side === 'player') pen.arc(0, drop, radius, 0, 2 * Math.PI);
  else if (side === 'npc')
    pen.roundRect(-0.92 * radius, drop - 0.92 * radius, 1.84 * radius, 1.84 * radius, 0.42 * radius);
  else
    for (let corner = 0; corner < 6; corner++)
      pen.lineTo(
        1.06 * radius * Math.sin((corner * Math.PI) / 3),
        drop + 1.06 * radius * Math.cos((corner * Math.PI) / 3),
      );
  pen.closePath();
}

function fillShape(pen: Pen, side: Character['side'], colour: string | CanvasGradient, radius: number, drop = 0): void {
  outline(pen, side, radius, drop);
  pen.fillStyle = colour;
  pen.fill();
}

export function drawRing(pen: Pen, { x, y }: Point, size: number, colour = GOLD): void {
  pen.strokeStyle = colour;
  pen.lineWidth = 2.5;
  pen.beginPath();
  pen.arc(x, y, Math.max(6, 0.55 * size), 0, 2 * Math.PI);
  pen.stroke();
}

/** With no `health`, the ring says nothing of it. */
function drawBody(pen: Pen, character: Figure, health: number | undefined, picture: Picture | undefined): void {
  const { side, hidden, life } = character;
  const isFoe = side === 'zombie';
  fillShape(pen, side, '#0003', 1.1, 0.1);
  fillShape(pen, side, '#0005', 1.02, 0.08);
  fillShape(pen, side, hidden ? '#352a4f' : RIM, 1);
  const colour = life === 'dead' ? '#6b6e74' : isFoe ? FOE : health === undefined ? '#b9bdc6' : healthColour(health);
  const ring = pen.createConicGradient(-Math.PI / 2, 0, 0);
  ring.addColorStop(health ?? 1, hidden ? SECRET : colour);
  if (health !== undefined && health < 1) ring.addColorStop(health, '#3a3f49');
  fillShape(pen, side, ring, 0.95);
  if (hidden) {
    pen.setLineDash([0.16, 0.3]);
    pen.strokeStyle = '#352a4f';
    pen.lineWidth = 0.14;
    outline(pen, side, 0.89);
    pen.stroke();
    pen.setLineDash([]);
  }
  fillShape(pen, side, RIM, 0.83);
  fillShape(pen, side, hidden && isFoe ? '#4b3a78' : colourOf(character), 0.77);
  pen.save();
  if (picture) outline(pen, side, 0.7);
  pen.clip();
  if (picture) coverWith(pen, picture, { x: 0, y: 0 }, 1.5);
  else if (hasFace(character)) drawFace(pen, faceOf(character), isFoe, 1.54);
  else drawIcon(pen, iconFor('zombie', character), side === 'zombie' ? '#f6e4d8' : INK, 0, 0, 1.2);
  if (life === 'dead') {
    box(pen, '#55585ea0', -1, -1, 2, 2);
    lines(pen, INK, 0.2, [-0.45, -0.45, 0.45, 0.45], [0.45, -0.45, -0.45, 0.45]);
  }
  pen.restore();
}

function drawNumber(pen: Pen, text: string, centre: Point, radius: number, fill: string, ink: string): void {
  stamp(pen, `${text} ${fill}`, centre, radius, (own) => {
    disc(own, RIM, 0, 0, 1.15);
    disc(own, fill, 0, 0, 1);
    // Type so small would be hinted out of shape.
    own.scale(0.1, 0.1);
    Object.assign(own, { textAlign: 'center', textBaseline: 'middle', fillStyle: ink });
    own.font = `800 ${text.length > 2 ? 10 : text.length > 1 ? 12.5 : 15}px ${FONT}`;
    own.fillText(text, 0, 1, 19);
  });
}

function drawBadges(
  pen: Pen,
  { conditions }: CharacterSummary,
  { x, y }: Point,
  radius: number,
  clock: Scene['clock'],
): void {
  const marked = conditions.filter(({ mark }) => mark);
  const small = Math.max(6, 0.36 * radius);
  for (const [index, turns] of BADGE_PLACES.entries()) {
    const condition = marked[index];
    if (!condition) return;
    const at = { x: x + radius * Math.cos(2 * Math.PI * turns), y: y + radius * Math.sin(2 * Math.PI * turns) };
    if (index === BADGE_PLACES.length - 1 && marked.length > BADGE_PLACES.length) {
      drawNumber(pen, `+${marked.length - index}`, at, small, BADGE_COLOURS.plain, INK);
      return;
    }
    const { label, tone, effect } = condition;
    const icon = iconFor('effect', { name: label, icon: condition.icon });
    stamp(pen, `${icon} ${tone}`, at, small, (own) => {
      disc(own, RIM, 0, 0, 1.15);
      disc(own, BADGE_COLOURS[tone], 0, 0, 1);
      drawIcon(own, icon, INK, 0, 0, 1.55);
    });
    const left = effect?.ends && 'turn' in effect.ends && spanLeft(effect.ends, clock ?? { turns: {}, seconds: 0 });
    if (left && 'turns' in left && left.turns < 10 && radius >= 15)
      drawNumber(
        pen,
        String(left.turns),
        { x: at.x + 1.5 * small * Math.sign(at.x - x), y: at.y },
        Math.max(5, 0.62 * small),
        INK,
        '#fff',
      );
  }
}

/** The 3 of "Zombie 3". */
export function numberOf({ name, side }: Pick<Figure, 'name' | 'side'>): string | undefined {
  return side === 'zombie' ? / (\d{1,3})$/.exec(name)?.[1] : undefined;
}

export function drawToken(
  pen: Pen,
  character: Figure,
  summary: CharacterSummary | undefined,
  centre: Point,
  size: number,
  { images }: Pick<Scene, 'images'>,
): void {
  const { side, life, hidden, colour, portrait } = character;
  const radius = Math.max(2.5, (life === 'dead' ? 0.32 : RADIUS) * size);
  // Far out a token is a dot, and hundreds may be in view.
  if (size < 8) {
    const fill = hidden ? SECRET : side === 'zombie' && life !== 'dead' ? FOE : colourOf(character);
    box(pen, fill, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
    return;
  }
  const health = summary && vitalOf(summary) ? Math.ceil(STEPS * healthOf(summary)) / STEPS : undefined;
  const picture = images.get(portrait ?? '');
  const art = picture ? portrait : hasFace(character) ? faceOf(character) : iconFor('zombie', character);
  const key = `${side} ${life} ${hidden} ${side === 'player' && colour} ${health} ${art}`;
  stamp(pen, key, centre, radius, (own) => drawBody(own, character, health, picture));
}

/** What hangs on a token's rim. It is drawn after all the tokens, so that a neighbour does not cover it. */
export function drawTrimmings(
  pen: Pen,
  character: Figure,
  summary: CharacterSummary | undefined,
  centre: Point,
  size: number,
  clock: Scene['clock'],
): void {
  if (size < 14) return;
  const radius = RADIUS * size;
  if (summary) drawBadges(pen, summary, centre, radius, clock);
  const number = numberOf(character);
  if (!number) return;
  const [fill, ink] = character.hidden ? [SECRET, INK] : ['#b93529', '#fff'];
  drawNumber(
    pen,
    number,
    { x: centre.x + 0.66 * radius, y: centre.y + 0.7 * radius },
    Math.max(5.5, 0.36 * radius),
    fill,
    ink,
  );
}

/** Below the token, or else above it. It adds the place that it finds free to `covered`. */
export function drawName(
  pen: Pen,
  { name, hidden }: Pick<Character, 'name' | 'hidden'>,
  { x, y }: Point,
  reach: number,
  covered: (Point & Size)[],
): void {
  const width = plateWidth(pen, name);
  const own = [y + reach, y - reach - PLATE_HEIGHT]
    .map((top) => ({ x: x - width / 2, y: top, width, height: PLATE_HEIGHT }))
    .find(
      (place) =>
        !covered.some(
          (other) =>
            other.x < place.x + place.width &&
            place.x < other.x + other.width &&
            other.y < place.y + place.height &&
            place.y < other.y + other.height,
        ),
    );
  if (!own) return;
  covered.push(own);
  plate(pen, name, x, own.y, hidden ? SECRET : undefined);
}
