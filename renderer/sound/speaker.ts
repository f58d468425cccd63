// Plays the campaign's audio files. It exists only while sound is on.

/** In seconds. */
const FADE = { loop: 0.8, cue: 0.05 };
/** A media element leaves a gap as it starts over, so a loop of up to so many seconds is decoded whole. */
const LONGEST_SEAMLESS = 120;

export interface Voice {
  /** Settles when it has ended or been stopped, and fails if it cannot be played. */
  done: Promise<void>;
  stop(): void;
}

export class Speaker {
  private readonly context = new AudioContext({ latencyHint: 'playback' });
  private readonly volume = new GainNode(this.context);

  constructor(level: number) {
    this.volume.connect(this.context.destination);
    this.setLevel(level);
  }

  /** From 0 to 1. It is squared, so that even steps sound even. */
  setLevel(level: number): void {
    this.volume.gain.value = level ** 2;
  }

  play(file: string, as: keyof typeof FADE): Voice {
    const stopping = new AbortController();
    return { done: this.sound(file, as, stopping.signal), stop: () => stopping.abort() };
  }

  close(): void {
    void this.context.close();
  }

  private async sound(file: string, as: keyof typeof FADE, signal: AbortSignal): Promise<void> {
    const { context } = this;
    const stopped = new Promise((done) => signal.addEventListener('abort', done));
    const response = await fetch(`/sounds/${file}`);
    if (!response.ok) throw new Error('The campaign has no such sound.');
    const blob = await response.blob();
    const element = Object.assign(new Audio(URL.createObjectURL(blob)), { loop: as === 'loop' });
    const next = (event: string): Promise<unknown> =>
      new Promise((done, fail) => {
        element.addEventListener(event, done);
        element.addEventListener('error', () => fail(element.error));
      });
    const fader = new GainNode(context, { gain: as === 'loop' ? 0 : 1 });
    let seamless: AudioBufferSourceNode | undefined;
    try {
      await next('loadedmetadata');
      const { duration } = element;
      const buffer =
        as === 'loop' && duration <= LONGEST_SEAMLESS && (await context.decodeAudioData(await blob.arrayBuffer()));
      if (signal.aborted) return;
      seamless = buffer ? new AudioBufferSourceNode(context, { buffer, loop: true }) : undefined;
      (seamless ?? context.createMediaElementSource(element)).connect(fader).connect(this.volume);
      fader.gain.setTargetAtTime(1, context.currentTime, FADE[as] / 4);
      await (seamless ? seamless.start() : element.play());
      const began = performance.now();
      await Promise.race([next('ended'), stopped]);
      // A file with a good header and nothing good after it ends at once, with no error.
      if (element.ended && duration > 1 && performance.now() - began < 300) throw new Error('It holds no sound.');
      fader.gain.setTargetAtTime(0, context.currentTime, FADE[as] / 4);
      await new Promise((done) => setTimeout(done, FADE[as] * 1000));
    } finally {
      seamless?.stop();
      fader.disconnect();
      URL.revokeObjectURL(element.src);
      element.removeAttribute('src');
      element.load();
    }
  }
}
