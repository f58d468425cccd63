import type { ReactNode } from 'react';

export interface MenuEntry {
  label: string;
  /** A second line, such as why it would be refused. */
  note?: ReactNode;
  run?(): void;
  /** It opens these instead. */
  groups?: MenuEntry[][];
}
