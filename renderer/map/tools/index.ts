import type { ToolName } from '../../state/view.ts';
import { brushTool, rectangleTool } from './painting.ts';
import { pinTool } from './pin.ts';
import { selectTool } from './select.ts';
import type { Tool } from './tool.ts';

export const TOOL_NAMES: readonly ToolName[] = ['select', 'brush', 'rectangle', 'pin'];
export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  brush: brushTool,
  rectangle: rectangleTool,
  pin: pinTool,
};
