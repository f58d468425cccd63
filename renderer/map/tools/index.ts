import type { ToolName } from '../../state/view.ts';
import { doorTool, eraserTool, roomTool, wallTool } from './building.ts';
import { drawTool } from './draw.ts';
import { lightTool } from './light.ts';
import { alignTool, rulerTool } from './measuring.ts';
import { brushTool, eyedropperTool, fillTool, fogTool, lineTool, rectangleTool, zoneTool } from './painting.ts';
import { linkTool, pinTool } from './pin.ts';
import { propTool } from './prop.ts';
import { areaTool, pasteTool } from './regions.ts';
import { selectTool } from './select.ts';
import type { Tool } from './tool.ts';

/** Those in the tool box, in its order. */
export const TOOL_NAMES: readonly ToolName[] = [
  'select',
  'area',
  'brush',
  'line',
  'rectangle',
  'fill',
  'eraser',
  'eyedropper',
  'room',
  'wall',
  'door',
  'prop',
  'pin',
  'link',
  'draw',
  'ruler',
  'light',
  'fog',
  'zone',
];

export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  area: areaTool,
  paste: pasteTool,
  brush: brushTool,
  line: lineTool,
  rectangle: rectangleTool,
  fill: fillTool,
  eraser: eraserTool,
  eyedropper: eyedropperTool,
  room: roomTool,
  wall: wallTool,
  door: doorTool,
  prop: propTool,
  pin: pinTool,
  link: linkTool,
  draw: drawTool,
  ruler: rulerTool,
  fog: fogTool,
  light: lightTool,
  zone: zoneTool,
  align: alignTool,
};
