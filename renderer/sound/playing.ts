// What should be heard: the loop of the table's map, and the cues that were pressed.

import { create } from 'zustand';
import type { ScreenStatus } from '#shared/api/player-screen.ts';
import { commandFor } from '#shared/commands/command.ts';
import { IMPORT_SOUND, SOUND_ENDINGS } from '#shared/commands/sounds.ts';
import type { GameMap, Sound } from '#shared/model/records.ts';
import type { CampaignState } from '../state/campaign.ts';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { isScreenOpen, useScreen } from '../state/screen.ts';
import { toast, useAnnouncement } from '../state/toasts.ts';
import { Speaker, type Voice } from './speaker.ts';

const VOLUME_KEY = 'volume';

interface SoundState {
  isOn: boolean;
  /** From 0 to 100. */
  volume: number;
  /** The cues that are playing, by their sound's id. */
  cues: ReadonlyMap<string, Voice>;
}

export const useSound = create<SoundState>(() => ({
  isOn: false,
  volume: Math.min(100, Math.max(0, Number(localStorage.getItem(VOLUME_KEY) ?? 80) || 0)),
  cues: new Map(),
}));

let speaker: Speaker | undefined;
let looping: { file: string; voice: Voice } | undefined;

/** The players hear the map that they see, so a look at another map gives nothing away. */
export function mapHeard(campaign: CampaignState, screen: ScreenStatus | null): GameMap | undefined {
  return isScreenOpen({ status: screen }) ? campaign.records.map.get(screen?.map ?? '') : currentMapOf(campaign);
}

function play(on: Speaker, { name, file }: Sound, as: 'loop' | 'cue'): Voice {
  const { done, stop } = on.play(file, as);
  const complain = (): void => {
    if (on === speaker) toast({ text: `${name} cannot be played, because its file is damaged.`, tone: 'problem' });
  };
  return { done: done.catch(complain), stop };
}

function follow(): void {
  if (!speaker) return;
  const campaign = useCampaign.getState();
  const sound = campaign.records.sound.get(mapHeard(campaign, useScreen.getState().status)?.loop ?? '');
  for (const [id, voice] of useSound.getState().cues) if (!campaign.records.sound.has(id)) voice.stop();
  if (sound?.file === looping?.file) return;
  looping?.voice.stop();
  looping = sound && { file: sound.file, voice: play(speaker, sound, 'loop') };
}

export function switchSound(isOn: boolean): void {
  const { cues, volume } = useSound.getState();
  for (const voice of [looping?.voice, ...cues.values()]) voice?.stop();
  speaker?.close();
  [speaker, looping] = [isOn ? new Speaker(volume / 100) : undefined, undefined];
  useSound.setState({ isOn, cues: new Map() });
  follow();
}

/** Keeps the loop in step until what it answers is called, which switches sound off. */
export function followTable(): () => void {
  const subscriptions = [useCampaign.subscribe(follow), useScreen.subscribe(follow)];
  return () => {
    for (const end of subscriptions) end();
    switchSound(false);
  };
}

export function setVolume(volume: number): void {
  useSound.setState({ volume });
  localStorage.setItem(VOLUME_KEY, String(volume));
  speaker?.setLevel(volume / 100);
}

/** Plays it once, or stops it if it is playing. */
export function pressCue(sound: Sound): void {
  const playing = useSound.getState().cues.get(sound.id);
  playing?.stop();
  if (playing || !speaker) return;
  const voice = play(speaker, sound, 'cue');
  useSound.setState(({ cues }) => ({ cues: new Map(cues).set(sound.id, voice) }));
  void voice.done.then(() =>
    useSound.setState(({ cues }) => ({ cues: new Map([...cues].filter(([, one]) => one !== voice)) })),
  );
}

export function isSoundFile({ name, type }: File): boolean {
  return type.startsWith('audio/') || SOUND_ENDINGS.some((ending) => name.toLowerCase().endsWith(`.${ending}`));
}

/** One at a time, and no further than the first that is refused, so that its sentence stays in view. */
export async function addSoundFiles(paths: readonly string[]): Promise<void> {
  for (const path of paths) if (!(await send(commandFor(IMPORT_SOUND, { path })))) return;
  const text = paths.length > 1 ? `Added ${paths.length} sounds` : useAnnouncement.getState();
  if (paths.length > 0) toast({ text, tone: 'plain' });
}
