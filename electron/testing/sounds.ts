// Small audio files, made on the spot.

const RATE = 8000;

/** A WAV of one note. A `format` other than 1 says that it is not plain samples. */
export function wav(seconds = 0.1, { pitch = 440, format = 1 } = {}) {
  const samples = Int16Array.from(
    { length: seconds * RATE },
    (_, index) => 12_000 * Math.sin((2 * Math.PI * pitch * index) / RATE),
  );
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ');
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(format, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(2 * RATE, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
