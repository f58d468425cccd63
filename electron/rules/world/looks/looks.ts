// Choosing faces and icons.

import { rule } from '#engine/arguments.ts';
import type { Rule } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { CHOOSE_ICON, FACE, PIN_ICON } from '#shared/commands/looks.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { faceOf, nextFace } from '#shared/model/faces.ts';
import { pinAt } from '../maps/patches.ts';

function setIcon(bearer: { icon?: string }, icon: string): string {
  bearer.icon = icon === 'auto' ? undefined : icon;
  return icon === 'auto' ? 'its usual icon' : 'a new icon';
}

const face = rule(FACE, (context, { who, style }) => {
  Object.assign(who, { face: nextFace(faceOf(who), style), portrait: null, icon: undefined });
  context.tell('gm', 'set', say`${who} has a new face`);
});

const icons = CHOOSE_ICON.map((grammar) =>
  rule(grammar, (context, { what, icon }) => {
    const outcome = setIcon(what, icon);
    // A picture would cover it.
    if ('portrait' in what && what.portrait) what.portrait = null;
    if ('life' in what) context.tell('gm', 'set', say`${what} has ${icon === 'auto' ? 'their usual look' : outcome}`);
    else context.tell('gm', 'library', say`The ${grammar.params.what.type} ${what.name} has ${outcome}`);
  }),
);

const pinIcon = rule(PIN_ICON, (context, { cell, icon }) => {
  const pin = pinAt(context, cell);
  if (!pin) throw new InvalidInput(`There is no pin at ${cellName(cell)}.`);
  context.tell(pin.secret ? 'secret' : 'gm', 'pin', say`The pin ${pin.label} has ${setIcon(pin, icon)}`);
});

export const LOOKS: Rule[] = [face, ...icons, pinIcon];
