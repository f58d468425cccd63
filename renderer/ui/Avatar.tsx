import type { ReactElement } from 'react';
import { faceOf, hasFace } from '#shared/model/faces.ts';
import { COLOURS } from '#shared/model/kinds/character.ts';
import type { Character } from '#shared/model/records.ts';
import { FACE_FRAME, useFaces } from '../faces/faces.ts';
import { iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { colourOf, FOE, healthColour, pictureUrl } from './figures.ts';
import './avatar.css';

/** A character has all of this, and so has a sheet or a token of the players' view, once it is given its side. */
export type Likeness = Pick<Character, 'name' | 'side' | 'portrait' | 'face' | 'icon'> & {
  colour: Character['colour'] | null;
  life?: Character['life'];
};

function Face({ face, isRisen }: { face: number; isRisen: boolean }): ReactElement {
  const { x, y, side } = FACE_FRAME;
  const strokes = useFaces().strokesOf(face, isRisen);
  return (
    <svg aria-hidden="true" className="face" data-face={face} viewBox={`${x} ${y} ${side} ${side}`}>
      {strokes.map(({ outline, ...paint }) => (
        <path key={`${paint.fill} ${outline}`} d={outline} {...paint} />
      ))}
    </svg>
  );
}

/** Its size is `--avatar`. With `health`, from 0 to 1, it stands in a ring whose arc shows that. */
export function Avatar({
  character,
  health,
}: {
  character: Likeness;

  health?: number;
}): ReactElement {
  const { side, portrait, colour, life = 'alive' } = character;

  const picture = (
    <span
      aria-hidden
      className={`avatar ${side} ${life}`}
      style={{ background: colourOf({ side, life, colour: colour ?? COLOURS[0] }) }}
    >
      {portrait ? (
        <img src={pictureUrl(portrait)} alt="" />
      ) : !hasFace(character) ? (
        <Icon name={iconFor('zombie', character)} />
      ) : (
        <Face face={faceOf(character)} isRisen={side === 'zombie'} />
      )}
    </span>
  );
  if (health === undefined) return picture;
  return (
    <span
      className={`health-ring ${side}`}
      style={{
        backgroundImage: `conic-gradient(${side === 'zombie' ? FOE : healthColour(health)} ${health}turn, transparent 0)`,
      }}
    >
      <span>{picture}</span>
    </span>
  );
}
