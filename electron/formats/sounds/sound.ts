// Knows an audio file by its bytes, whatever its name.

import { InvalidInput } from '#shared/errors.ts';

const KINDS = 'MP3, Ogg, Opus, FLAC, AAC or plain WAV';

/** What Chromium plays, in music-metadata's words. Format 65534 is the WAV of more than 16 bits or two channels. */
const PLAYABLE = [
  { container: /^MPEG$/, codec: /Layer 3$/, type: 'audio/mpeg' },
  { container: /^Ogg$/, codec: /^(Vorbis|Opus|FLAC)/, type: 'audio/ogg' },
  { container: /^FLAC$/, codec: /^FLAC$/, type: 'audio/flac' },
  { container: /^WAVE$/, codec: /^(PCM|IEEE_FLOAT|ALAW|MULAW|non-PCM \(65534\))$/, type: 'audio/wav' },
  { container: /^ADTS/, codec: /^AAC$/, type: 'audio/aac' },
  { container: /^EBML\/webm$/, codec: /^(OPUS|VORBIS)$/, type: 'audio/webm' },
  { container: /M4A|isom|mp4/, codec: /^MPEG-4\/AAC$/, type: 'audio/mp4' },
];

/** Answers its media type, or refuses it. */
export async function soundTypeOf(bytes: Uint8Array, name: string): Promise<string> {
  const { parseBuffer } = await import('music-metadata');
  const found = await parseBuffer(bytes, undefined, { skipCovers: true }).catch(() => undefined);
  const { container = '', codec = '', hasVideo, duration } = found?.format ?? {};
  if (hasVideo) throw new InvalidInput(`${name} is a video, so save its sound alone as ${KINDS}.`);
  if (!codec) throw new InvalidInput(`${name} is not an audio file, or is damaged.`);
  const playable = PLAYABLE.find((one) => one.container.test(container) && one.codec.test(codec));
  if (!playable) throw new InvalidInput(`${name} is a kind of audio that Holdout cannot play, so save it as ${KINDS}.`);
  // Of the other kinds, only reading the whole file would tell the length.
  if (duration === 0 || (container === 'WAVE' && !duration)) throw new InvalidInput(`${name} has no sound in it.`);
  return playable.type;
}
