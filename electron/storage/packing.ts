// History bodies are JSON in zlib. The dictionary lets even a short body shrink, and zlib's checksum shows damage.
import { deflateSync, inflateSync } from 'node:zlib';
import { CorruptData } from './errors.ts';

const LARGEST_BODY = 64 * 1024 * 1024;

/** Part of the file format: one changed byte makes every saved body unreadable. */
const DICTIONARY = Buffer.from(
  [
    '{"id":"sole","seconds":28800,"turns":{"skirmish":1,"overland":1,"survival":1}}',
    '{"id":"","at":{"map":"","x":1,"y":1},"lying":{},"hidden":{},"searchTable":null,"blocks":{"overland":{"horde":0,"camps":',
    '","map":"","cells":"................,,,,,,,,,,,,,,,,================"}',
    '{"line":"paint ","events":[{"kind":"paint","audience":"gm","words":["Painted  cells of "]}]}',
    '{"line":"turn","events":[{"kind":"turn","audience":"all","words":["Turn  begins"]}]}',
    '{"line":"walk ","events":[{"kind":"move","audience":"all","words":[{"name":"","who":""}," walks from  to "],"cost":"1 AP"}]}',
    '"modifiers":[{"label":"half ","value":1}],"target":{"at":"least","value":4},"typed":[0],"secret":true,"rulings":["skirmish.',
    '"overland":{"class":"Survivor","maxAp":3,"tt":2,"ba":2,"ss":2,"ap":3,"scrapes":0,"kills":0,"skills":[],',
    '"survival":{"injuries":0,"skill":null,"rations":"full","downed":false,"burning":',
    '{"line":"attack ","events":[{"kind":"attack","audience":"all","words":[{"name":"","who":""}," attacks ",{"name":"","who":""},',
    '" with the Pistol and hits for 30, leaving  Health and misses, but  defends"],"rolls":[{"label":"attack","by":"","sides":20,',
    '"target":{"at":"most","value":12,"parts":[{"label":"own","value":6},{"label":"Pistol","value":6}]},"faces":[1],"total":1,"passed":true},',
    '{"label":"defend","by":"","sides":20,"target":{"at":"most","value":9,"parts":[{"label":"own","value":9}]},"faces":[1],"total":1,"passed":false}],',
    '"shown":{"words":[{"name":"","cost":"1 AP"}]}{"id":"public","state":[',
    '{"id":"","name":"","rank":1,"side":"player","side":"zombie","side":"npc","life":"alive","hidden":false,"at":{"map":"","x":1,"y":1},',
    '"pack":{"pistol":1,"machete":1,"ammo":6,"medkit":1,"food":1,"water":1},"inHand":"pistol","hunger":0,"thirst":0,"blocks":{"skirmish":',
    '{"health":100,"maxHealth":100,"attack":6,"defense":9,"strength":20,"ap":4,"engaged":[],"crouched":false,"detained":false,"absent":false}}}',
  ].join(''),
);

/** Most bodies are short, and zlib's usual buffers would cost more to make and collect than the packing does. */
const SHORT_BODY = 2000;
const SMALL_BUFFERS = { windowBits: 12, memLevel: 4, chunkSize: 1024 };

export function pack(value: unknown): Buffer {
  const json = JSON.stringify(value);
  return deflateSync(json, { dictionary: DICTIONARY, ...(json.length < SHORT_BODY ? SMALL_BUFFERS : {}) });
}

export function unpack(body: Buffer): unknown {
  try {
    const chunkSize = body.length < SHORT_BODY ? SMALL_BUFFERS.chunkSize : undefined;
    return JSON.parse(
      inflateSync(body, { dictionary: DICTIONARY, maxOutputLength: LARGEST_BODY, chunkSize }).toString(),
    );
  } catch {
    throw new CorruptData('part of its history cannot be read');
  }
}

/** The version of an entry's body, and of a post's. A record's is that of its kind. */
export const BODY_SCHEMA = 1;

export function unpackBody({ schema, body }: { schema: number; body: Buffer }): unknown {
  if (schema !== BODY_SCHEMA) throw new CorruptData(`part of its history is in an unknown form (${schema})`);
  return unpack(body);
}
