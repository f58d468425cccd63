import { BrickWall, type LucideIcon, MapPin, Paintbrush } from 'lucide-react';
import type { ToolName } from '../../state/view.ts';

export interface ToolGroup {
  label: string;
  icon: LucideIcon;
  members: [ToolName, ...ToolName[]];
}

/** Kindred tools share a button in the tool box, where the first of them would be. Any other tool has its own. */
const GROUPS: ToolGroup[] = [
  { label: 'Terrain', icon: Paintbrush, members: ['brush', 'line', 'rectangle', 'fill', 'eraser', 'eyedropper'] },
  { label: 'Building', icon: BrickWall, members: ['room', 'wall', 'door'] },
  { label: 'Pins and links', icon: MapPin, members: ['pin', 'link'] },
];

export function groupOf(tool: ToolName): ToolGroup | undefined {
  return GROUPS.find(({ members }) => members.includes(tool));
}
