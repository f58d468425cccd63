// Turns the mouse, the trackpad and the keyboard into camera moves and tool gestures.

import type { KeyboardEvent, PointerEvent } from 'react';
import { type Cell, isInside, type Point, type Size, sameCell } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { byRank, type GameMap } from '#shared/model/records.ts';
import type { Camera } from '../painter/camera.ts';
import { fitted, panned, showing, toCanvas, toMap, zoomed } from '../painter/camera.ts';
import { currentGridOf, useCampaign } from '../state/campaign.ts';
import { changeModifier } from '../state/effects.ts';
import { IS_MAC } from '../state/ipc.ts';
import { ping } from '../state/screen.ts';
import { chooseTool, select, useView } from '../state/view.ts';
import { TOOL_NAMES, TOOLS } from './tools/index.ts';
import { usePointing } from './tools/pointing.ts';
import { copyRegion, eraseRegion, startPasting } from './tools/regions.ts';
import { doorAt } from './tools/select.ts';
import { type Gesture, panning, type Touch } from './tools/tool.ts';
import { WheelReader } from './wheel.ts';

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.25;

export class MapInput {
  map: GameMap;
  size: Size = { width: 0, height: 0 };
  private gesture: Gesture | undefined;
  private readonly wheelReader = new WheelReader(IS_MAC);

  constructor(map: GameMap) {
    this.map = map;
  }

  /** Until the GM pans or zooms, the whole map is kept in view. */
  get camera(): Camera {
    return useView.getState().cameras[this.map.id] ?? fitted(this.grid.extentOf(this.map), this.size);
  }

  get grid(): Grid {
    return currentGridOf(useCampaign.getState());
  }

  fit(): void {
    useView.setState(({ cameras: { [this.map.id]: _, ...cameras } }) => ({ cameras }));
  }

  zoom(steps: number): void {
    this.look(zoomed(this.camera, ZOOM_STEP ** steps, { x: this.size.width / 2, y: this.size.height / 2 }));
  }

  reveal(cell: Cell): void {
    const camera = showing(this.camera, this.grid.centreOf(cell), this.size);
    if (Math.hypot(camera.x - this.camera.x, camera.y - this.camera.y) > 0.5) this.look(camera);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const { ctrlKey: isPinch, deltaX, deltaY, offsetX: x, offsetY: y } = event;
    if (this.wheelReader.isNotch(event)) this.look(zoomed(this.camera, ZOOM_STEP ** -Math.sign(deltaY), { x, y }));
    else if (isPinch) this.look(zoomed(this.camera, Math.exp(-deltaY / 100), { x, y }));
    else this.look(panned(this.camera, { x: -deltaX, y: -deltaY }));
  }

  pointerDown(event: PointerEvent<HTMLElement>): void {
    // On macOS a click with Control is a right click, though it is reported as the left button.
    if (event.button > 1 || (IS_MAC && event.ctrlKey)) return;
    this.cancel();
    event.currentTarget.setPointerCapture(event.pointerId);
    const touch = this.pointAt(event);
    const tool = TOOLS[useView.getState().tool];
    this.gesture =
      event.button === 1 ? panning(touch) : (event.altKey && tool.usesTerrain ? TOOLS.eyedropper : tool).press(touch);
  }

  pointerMove(event: PointerEvent): void {
    this.follow(this.pointAt(event));
  }

  leave(): void {
    usePointing.setState({ cursor: null, door: null, ...(this.gesture ? {} : { sketch: null }) });
  }

  pointerUp(event: PointerEvent): void {
    this.release(this.pointAt(event));
  }

  /** Answers whether there was a gesture to cancel. */
  cancel(): boolean {
    usePointing.setState({ sketch: null });
    if (!this.gesture) return false;
    this.gesture = undefined;
    usePointing.setState({ stroke: null, carried: null });
    return true;
  }

  /** Keys that work wherever the focus is, outside fields and dialogs. Answers whether the key was taken. */
  shortcut(key: string): boolean {
    const tool = TOOL_NAMES.find((name) => TOOLS[name].key === key.toLowerCase());
    const { cursor } = usePointing.getState();
    const own = TOOLS[useView.getState().tool].keys?.[key.toLowerCase()];
    if (own) own();
    else if (tool) {
      this.cancel();
      chooseTool(tool);
    } else if (key === 'Escape') this.stepBack();
    else if (key === '+' || key === '=' || key === '-') this.zoom(key === '-' ? -1 : 1);
    else if (key === '0') this.fit();
    else if (key === ',' || key === '.') changeModifier(key === ',' ? -1 : 1);
    else if (key.toLowerCase() === 'x' && cursor) ping(cursor);
    else if (key.toLowerCase() === 's') useView.setState(({ asPlayers }) => ({ asPlayers: !asPlayers }));
    else if (key === 'Delete' || key === 'Backspace') return eraseRegion();
    else if (key.toLowerCase() === 'h') useView.setState(({ showsHeat }) => ({ showsHeat: !showsHeat }));
    else if (key === ']' || key === '[') this.selectNext(key === ']' ? 1 : -1);
    else return false;
    return true;
  }

  /** The same, for keys pressed with Ctrl or ⌘. Selected text is left to be copied as usual. */
  chord(key: string): boolean {
    if (key.toLowerCase() === 'c') return getSelection()?.isCollapsed !== false && copyRegion();
    return key.toLowerCase() === 'v' && startPasting();
  }

  /** Keys that work while the map has the focus. With Ctrl, ⌘ or Alt they are left to the menus. */
  keyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = usePointing.getState().cursor ?? this.home();
    const step = ARROWS[key];
    if (step) {
      const next = { x: cursor.x + step.x, y: cursor.y + step.y };
      const touch = this.moveCursor(isInside(this.map, next) ? next : cursor, shiftKey);
      this.follow(touch);
    } else if (key === 'Enter' || key === ' ') {
      const [touch, tool] = [this.moveCursor(cursor, shiftKey), TOOLS[useView.getState().tool]];
      const isHeld = !this.gesture && tool.spans;
      this.gesture ??= tool.press(touch);
      if (!isHeld) this.release(touch);
    } else if (key === 'ContextMenu' || key.toLowerCase() === 'm') usePointing.setState({ menuAt: cursor });
    else return;
    event.preventDefault();
  }

  private follow(touch: Touch): void {
    if (this.gesture) this.gesture.move(touch);
    else usePointing.setState({ sketch: TOOLS[useView.getState().tool].hover?.(touch) ?? null });
  }

  private look(camera: Camera): void {
    useView.setState(({ cameras }) => ({ cameras: { ...cameras, [this.map.id]: camera } }));
  }

  private touchAt(pixel: Point, shift: boolean, chord = false): Touch {
    const cell = this.grid.cellAt(toMap(this.camera, pixel));
    const { cursor } = usePointing.getState();
    usePointing.setState({
      free: shift,
      door: useView.getState().tool === 'select' ? (doorAt(toMap(this.camera, pixel))?.id ?? null) : null,
      cursor: !isInside(this.map, cell) ? null : cursor && sameCell(cursor, cell) ? cursor : cell,
    });
    return {
      map: this.map,
      grid: this.grid,
      cell,
      point: toMap(this.camera, pixel),
      pixel,
      shift,
      chord,
      pan: (by) => this.look(panned(this.camera, by)),
    };
  }

  private pointAt({ nativeEvent: { offsetX: x, offsetY: y }, shiftKey, ctrlKey, metaKey }: PointerEvent): Touch {
    return this.touchAt({ x, y }, shiftKey, IS_MAC ? metaKey : ctrlKey);
  }

  private moveCursor(cell: Cell, shift: boolean): Touch {
    this.reveal(cell);
    return this.touchAt(toCanvas(this.camera, this.grid.centreOf(cell)), shift);
  }

  private release(touch: Touch): void {
    const { gesture } = this;
    this.gesture = undefined;
    gesture?.end(touch);
  }

  /** Where the keyboard's cursor starts: on the selected character, or at the first cell. */
  private home(): Cell {
    const at = useCampaign.getState().records.character.get(useView.getState().selected ?? '')?.at;
    return at?.map === this.map.id ? { x: at.x, y: at.y } : { x: 0, y: 0 };
  }

  private stepBack(): void {
    const { tool, aiming, placing, region } = useView.getState();
    if (this.cancel()) return;
    if (region) useView.setState({ region: null });
    else if (aiming || placing || tool !== 'select') chooseTool('select');
    else select(null);
  }

  private selectNext(step: number): void {
    const here = [...useCampaign.getState().records.character.values()]
      .filter(({ at, life }) => at?.map === this.map.id && life !== 'dead')
      .sort(byRank);
    const index = here.findIndex(({ id }) => id === useView.getState().selected);
    const next = here.at((index < 0 ? Math.min(0, step) : index + step) % here.length);
    if (!next?.at) return;
    select(next.id);
    this.moveCursor(next.at, false);
  }
}
