// The English that holds a reply together. The words for actions come from the rules, and any other word is story.

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const IRREGULAR: Record<string, string> = Object.fromEntries(
  `be:was bring:brought build:built catch:caught come:came creep:crept dig:dug dive:dove do:did draw:drew drink:drank
  drive:drove eat:ate fall:fell feed:fed fight:fought find:found flee:fled fling:flung get:got give:gave go:went have:has,had
  hold:held keep:kept kneel:knelt lay:laid leap:leapt light:lit make:made meet:met ride:rode run:ran see:saw
  sell:sold send:sent shake:shook shoot:shot sink:sank sleep:slept slide:slid sling:slung sneak:snuck spend:spent stand:stood
  stick:stuck stride:strode strike:struck swing:swung take:took tear:tore throw:threw unsling:unslung wake:woke withdraw:withdrew`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);

export function formsOf(verb: string): string[] {
  const stems = [verb, verb.replace(/e$/, ''), verb + verb.slice(-1)];
  const endings = stems.flatMap((stem) => [`${stem}ing`, `${stem}ed`, ...(verb.length > 3 ? [`${stem}in`] : [])]);
  const odd = Object.hasOwn(IRREGULAR, verb) ? (IRREGULAR[verb]?.split(',') ?? []) : [];
  return [verb, `${verb}s`, `${verb}es`, ...endings, verb.replace(/y$/, 'ies'), verb.replace(/y$/, 'ied'), ...odd];
}

function verbSet(verbs: string): ReadonlySet<string> {
  return new Set([...wordSet(verbs)].flatMap(formsOf));
}

export const NUMBERS = [
  ...wordSet(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty`),
];
export const ORDINALS = wordSet('first second third fourth 1st 2nd 3rd 4th');

export const FIRST_PERSON = wordSet("i i'm i'll i'd i've im ill we we'll we're let's lets");
export const REFLEXIVES = wordSet('myself himself herself themself themselves self own');
export const PRONOUNS = wordSet('him her them it his its their em');
export const POSSESSIVES = wordSet('my his her our their its your');
export const DETERMINERS = wordSet('the a an my his her its their our your some any no');
/** They say what part the next name plays. */
export const LEADS = wordSet(`at to on for from with using out into onto in toward towards behind beside near by next
  past via through of off against around over under adjacent alongside across along`);
export const FOES =
  wordSet(`zombie zombies zed zeds z zs walker walkers enemy enemies foe guy guys man woman bastard thing
  one dude creature monster corpse horde hordes undead ghoul biter target hostile raider thug shambler baddie baddies fella fellow bloke chap
  owner sucker bugger fucker asshole scumbag punk freak brute goon gunman attacker opponent mob herd swarm crowd tango tangos hostiles deadhead stiff rotter infected`);
export const ZOMBIES = wordSet('zombie zombies zed zeds z zs walker undead ghoul biter shambler');

/** A phrase begins at each of these. */
export const JOINS =
  wordSet(`and but then before after if unless until till til when whenever because since cause cos as
  while whilst so who which where hoping or otherwise else though although provided assuming plus not without lest`);
export const DENIALS = wordSet(`not don't dont won't wont can't cant cannot never no shouldn't wouldn't couldn't didn't
  doesn't doesnt isn't without refuse refuses refused stop stops stopped avoid avoids nor neither against forget skip
  daren't mustn't needn't shan't weren't nothing wasn't aren't ain't haven't hasn't hadn't didnt nobody`);
export const HEDGES = wordSet(`maybe perhaps might could should would can may either whether possibly wish wishes
  consider considers considered considering tempted thinking ready prepare prepares prepared preparing hope hopes hoping
  almost nearly pretend pretends threaten threatens wonder wonders wanted longed itched itching intended planned wished hoped dreamed dreams
  imagine imagines imagined remember remembers remembered debated debates urge temptation thought thinks dream nightmare instinct part half`);
/** An order with one of these has no one number or target. */
export const VAGUE = wordSet(
  'few several half everyone everybody except wherever whoever whichever mine somewhere bunch warning disarm than alternating alternately evenly random randomly',
);

export const ROLL = wordSet('roll rolls rolled rolling die dice nat natural result results 🎲');
export const ROLES = {
  attack: wordSet('attack attacks atk att hit hits'),
  defence: wordSet('defense defence def defend defends defending defended defender dodge dodges'),
  damage: wordSet('damage dmg'),
};
export const DISTANCES = wordSet(
  'square squares sq space spaces cell cells hex hexes step steps tile tiles block blocks',
);

/** What someone can do to a person, a place or a thing without its being an action. */
export const GESTURES =
  verbSet(`look glance glare stare gaze eye watch see saw spot notice nod wink smile grin point wave
  gesture turn curse swear swore mutter whisper say said yell shout scream call tell told ask think thought remember hate
  hear heard listen know knew feel felt check count grip clutch tighten squint peer study face spit spat sigh trust
  is am are was were be been has have had need love like miss hope pray wish keep kept hold held save raise level steady
  line aim train sight heft cock thank owe leave left ignore scan snarl growl flinch wince frown shrug shake shook wipe
  holster sheathe lower stow sling tuck pat lean focus reload track remain stand stood sit sat want find found
  brandish show aim cover guard mind regard size peek glimpse admire blink breathe gasp pant gulp cough laugh chuckle giggle
  smirk grimace scowl sneer groan moan grunt roar bellow holler cry sob weep hum whistle sing sang mumble murmur hiss speak
  spoke talk add apologise apologize promise reckon guess suppose believe doubt worry fear dread regret recall realise realize
  decide figure expect hesitate pause freeze froze tremble shiver shudder sweat bleed bled ache hurt brace steel grit clench
  straighten stretch rub scratch adjust shoulder lift hoist cradle flex salute smell taste sniff swallow
  wake woke yawn seem die live owe mean meant wear wore let stay wait cheer agree mourn envy pity blame forgive
  exhale inhale snort tut sniffle wheeze retch gag heave stammer stutter mouth chant recite plead beg bark snap retort reply
  answer announce declare admit insist complain grumble moan whine joke quip tease mock warn remind explain ponder muse consider
  reflect imagine picture notice observe survey examine eyeball glower beam pout blush pale stiffen tense relax slump sag
  sway wobble shift fidget twitch squirm cringe cower recoil gape gawk bite chew lick purse furrow narrow widen roll crack
  cross fold bow rise straighten spin whirl pivot wheel swivel bend stoop reach fumble pump rack chamber load thumb
  flip twirl weigh wipe mop brush clean polish tie tap drum knock finish hope trust enjoy relish suffer manage
  try fail forget recognise recognize understand learn care bother worry panic calm settle compose gather collect prepare ready
  folks guys gang everyone all hang quick short done free thanks thank cheers sorry yay ugh argh ouch hmm haha lmao wow whoa yikes phew eek welp alright anyway boom bang pow
  yes yep yup yeah nope sure fine simple easy obviously hopefully edited unspent spare left remaining total used
  thats starving parched hes shes loud noisy kneel knelt crouch squat stick request whatever good nice great happy welcome cheers congrats hey hello bye lol thanks poor damn many much lots plenty loads vote unscrew uncap uncork unwrap unzip dust tug peel flick`);
/** Gestures that, done to a foe, may as well be blows. */
export const ROUGH = verbSet(
  'try let finish crack tap knock roll show pump load bite clean settle reach flip tie drum',
);
/** What a gesture is made with. */
export const BODY =
  wordSet(`hands? fingers? thumbs? knuckles fists? arms? shoulders? elbows? feet foot legs? knees? toes heels? back neck
  head face mouth jaw teeth lips? tongue throat nose eyes? eyebrows? brows? ears? hair chin breath heart stomach nerves? courage wits voice
  hat cap coat jacket collar sleeves? boots? glasses pack backpack bag belt gloves? scarf hood cigarette grip stance luck prayers?`);
export const MEASURES = wordSet(
  'fingers hands hours minutes seconds days weeks months years miles feet legs eyes kids',
);
/** What may govern "to shoot" when the shot is really taken. */
export const RESOLVING =
  verbSet(`go gonna want try attempt decide like need have has had got time proceed start begin began plan
  intend choose chose opt elect manage continue mean is am be but choice going ap turn action order use spend spent pause stop
  enough hurry move wish love prefer get ought free happy first best better back up down over out in off on`);
/** They take back a die, or the order of what was said. */
export const RETRACTIONS = verbSet('reroll ignore misclick wrong disregard reverse discard');
export const AIMING = verbSet('aim squint sight sights level train point line bead crosshairs');
export const PUTTING_AWAY = verbSet('holster sheathe lower stow sling tuck away save back');
/** Things that a GM would have to rule on, unless the rules have a verb for them. */
export const DEEDS = verbSet(`climb hide hid barricade hotwire distract lure bait negotiate parley persuade convince
  intimidate threaten bribe surrender jump vault swim swam push shove topple tip flip break broke pry unlock lock burn
  ignite light torch siphon dig repair fix rig trap disarm steal pickpocket overwatch ambush scout signal radio
  taunt trip block wedge jam fortify reinforce carry drag tame interrogate bluff fish build built pour cut`);

/** A phrase of these, names and numbers has no story in it. */
export const SMALL_WORDS: ReadonlySet<string> = new Set([
  ...FIRST_PERSON,
  ...REFLEXIVES,
  ...PRONOUNS,
  ...DETERMINERS,
  ...LEADS,
  ...FOES,
  ...JOINS,
  ...ORDINALS,
  ...DISTANCES,
  ...ROLL,
  ...wordSet(`therefore thus due route path plan intent intention today round afterwards afterward lastly firstly secondly straight
    btw he'll she'll rds outside note notes shots rounds bullets swings goes try directly quickly immediately simply only still oh right well yeah yes full they together us i'd shall`),
  ...wordSet(`me he she will gonna going go now last final finally also again another more just too that this there here up
    down back ok okay please pls order orders action actions ap time times each both all other nearest closest closer nearer
    same x tries luck use uses spend spends weapon destination movement sorry instead is s do does turn : = # @`),
]);

export type Mark = 'endless' | 'cost' | 'tally' | 'cancel' | 'amend' | 'able' | 'standing' | 'elsewhen' | 'idiom';

const AP = '(?:aps?|action points?|actions|points)';
const OWN = '(?:my|his|her|the|their)';
const THEY = "(?:he|she|it|they|that|(?:the|that|my) \\w+(?: \\w+)?|\\w+(?: \\d)?)(?:'s|'re|s| is| are)?";
const STANDING = `(?:holds|fails|(?:doesn'?t|does not) work|stays (?:up|shut)|(?:doesn'?t|does not|won'?t) (?:give|open|budge|break)|(?:in|within) (?:range|reach|sight)|still (?:up|standing|alive|breathing|moving|there|kicking|on \\w+ feet)|not (?:dead|down)(?: yet)?|(?:isn'?t|aren'?t|ain'?t) (?:dead|down)(?: yet)?|survives?|lives|alive|(?:doesn'?t|does not|didn'?t|don'?t|won'?t|hasn'?t) (?:die|drop|go down|fall|do (?:it|the job|the trick)|(?:kill|drop|finish|stop) \\w+(?: off)?|put \\w+ down|died|dropped|gone down|fallen|drop|stay down)|(?:isn'?t|is not|wasn'?t) enough|(?:any|anything|some) (?:are |is )?(?:left|remain\\w*)(?: standing)?(?: after the first)?|needs it|keeps coming|gets back up|still (?:twitching|coming|upright|groaning))`;

/** Runs of words that mean one thing together. The first that fits is taken. A `cost` captures its number. */
const SET_PHRASES: [Mark, string][] = [
  [
    'tally',
    `\\d(?: ?\\+ ?\\d)+ ?= ?\\d ?${AP}|(?<=\\+ ?)\\d ?${AP}|(?:for|gain\\w*|get\\w*) (?:the|an|\\d|one) (?:extra|bonus) ${AP}`,
  ],
  ['tally', `(?:which|that) (?:gives|leaves|makes|puts) (?:me|him|her|it)(?: with| at| on)? \\d(?: ?${AP})?`],
  ['tally', `(?:so|making|makes|giving (?:me|him|her)) \\d ?${AP}(?= ?[.,;)\\n]|$)`],
  ['tally', `(?:sav|keep|bank|hold|forfeit|wast|leav)\\w* (?:\\w+ ){0,4}${AP}`],
  [
    'tally',
    `\\d\\d+ ?/ ?\\d\\d+|(?<=\\()(?:2[1-9]|[3-9]\\d|1\\d\\d)(?=\\))|\\d+ ?(?:hp|str)(?: vs \\d+)?|\\d+(?=%|\\+(?! ?\\d)| (?:cs|scrapes?)\\b)|(?<=(?<![\\d\\])] ?|(?:tak|pick|choos)\\w* )\\+)\\d+(?: (?:tt|ba|ss))?(?! ?(?:x|shot|attack|swing|scav|search|food|water|medkit))|\\d\\d+ ?(?:->|→) ?\\d\\d+|round \\d of \\d|that'?s (?:all )?${OWN} (?:\\d|two|three|four)(?= ?[.!)]|$)|(?:that'?s me|i'?m|(?:he|she)'s) (?:all )?out of ${AP}`,
  ],
  [
    'cost',
    `(?<=with |spend |use )${OWN} (\\d|two|three|four) ?${AP} (?:left(?: ?over)?|remaining|(?:i|he|she) ha(?:ve|s) left)`,
  ],
  ['able', `if ${THEY} (?:dies|drops|goes down|dead)[^.;\\n]{0,30}? if not`],
  ['tally', `total\\W{1,3}\\d ?/ ?\\d`],
  ['cost', `(?:remaining|last|other|final) (\\d|two|three|four) ?${AP}`],
  ['tally', `\\d+ ?(?:/|of|out of) ?\\d+ ?${AP}(?: used| spent| left| remaining)?`],
  [
    'tally',
    `(?:\\d+|no|one|two|three|zero) ?${AP} (?:left|remaining|used|spent|total|in total|each|unused|unspent|spare)`,
  ],
  ['tally', `(?:total|that'?s|that is|have|has|got|leaves|leaving|be)\\W{1,3}(?:all |my )*(?:\\d+ ?)?${AP}`],
  [
    'tally',
    `(?:remaining |total )?ap(?: left| remaining| used| spent)?[:= ]+\\d+(?: ?(?:/|->|→) ?\\d+)?(?! ?(?:x|shots?|[:\\d]))`,
  ],
  ['cost', `(?:all )?(\\d|one|two|three|four|five|both) ?(?:of )?(?:${OWN} )?(?:more )?${AP}`],
  [
    'endless',
    `(?:whatever|what|any|however many|however much)(?: ${AP})?(?:'?s| is| are| i have| i've got| \\w+ has)? (?:left(?: ?over)?|remains?)`,
  ],
  [
    'endless',
    `(?:(?:the )?rest of|all(?: of)?|every|whatever|(?:${OWN} |any )?(?:remaining|leftover|spare))(?: ${OWN})?(?: remaining| other)? ${AP}`,
  ],
  ['endless', `as (?:many|much|often)(?: \\w+)? as (?:possible|it takes|\\w+(?: ap)? (?:can|could|allows?))`],
  [
    'endless',
    `(?:the )?rest of ${OWN} (?:day|turn)|all (?:day|turn(?! in))(?: long)?|(?:the|${OWN}) (?:whole|entire) (?:day|turn)(?= \\w+ing)|(?<=with |spend |use |w |w/ ?)the rest(?! of)|(?:the|${OWN}) (?:remaining|other|last) (?:\\d|two|three|four)(?= (?:on|at|into|\\w+ing) )|all (?:of )?${OWN} (?:attacks|shots)|(?:the rest|(?:the )?remainder)(?= (?:for|on|at|into|go(?:es)?|\\w+ing) )|rest(?= (?:on|into|go(?:es)?) | (?:for|at) (?:shoot|shots|attack|fir|scav|search|hunt))|with (?:everything|all) (?:i|he|she)(?: have| has|'ve got|'s got| got)(?: left)?|(?<=with )(?:all of (?:them|it)|everything)|(?:for )?as long as (?:${OWN} ${AP} \\w+(?: out)?|(?:i|he|she) (?:can|ha(?:ve|s) ${AP}))|(?<=(?:fir|unload|empt|dump|throw|then|and)\\w* |^|[,.] )everything(?= (?:at|into|on) )|(?:everything|all) (?:else|(?:i|he|she)(?: have| has|'ve got|'s got| got)(?: left)?)(?= (?:at|on|into|go(?:es)?) )`,
  ],
  [
    'endless',
    `(?:repeat )?until (?:success\\w*|it works|\\w+ succeeds?)(?: or [^,.;\\n]*)?|(?:until|till?|or) (?:(?:i|he|she)(?:'m|'s| am| is)? (?:runs? )?out(?: of ${AP})?|(?:${OWN} )?${AP} (?:runs? out|(?:is|are) \\w+)|out of ${AP}|(?:i|he|she) (?:can'?t|cannot|ha(?:ve|s) no)[^,.;\\n]*|(?:${THEY} )?(?:drops?|dies|dead|down|falls?|goes down|stays down|stops moving))`,
  ],
  [
    'standing',
    `(?:if|when|in case|should) (?:(?:i|we|he|she)(?:'m|'re|'s| am| are| is| gets?| should get)? )?(?:attacked|jumped|ambushed)`,
  ],
  ['able', `(?:if|assuming|provided|as long as|should) (?:${THEY} )?(?:somehow )?${STANDING}`],
  [
    'able',
    `(?:unless|stop(?:ping)?(?: early)? (?:if|when|once)) ${THEY} (?:already )?(?:dead|down|dies|drops|falls|goes down)(?: first| by then| already)?`,
  ],
  [
    'tally',
    `get\\w* (?:the|an|my|\\d) ${AP} back|(?:costs?|is|are|=) (?:0|zero|no) ?${AP}|(?<=[+−-])\\d (?:for|from|due to) [^,.;)\\n]*`,
  ],
  [
    'able',
    `if (?:(?:i|he|she|that|the first(?: \\w+)?) miss(?:es)?|possible|(?:i'm |i am |he's |she's )?able|allowed|needed|necessary|need be|(?:i|he|she) (?:still )?can(?= ?[,.;)\\n]|$)|(?:that|it)(?:'?s| is) (?:ok|okay|allowed|alright|fine|legal)(?: with \\w+)?|(?:nobody|no one) (?:minds|objects)|(?:the )?(?:gm|rules) allows?(?: it)?)|unless (?:the gm|anyone|someone) (?:objects|minds|says otherwise)`,
  ],
  [
    'able',
    `if (?:(?:i|he|she|there)(?:'s|'ve)? )?(?:still )?(?:(?:have|has|got|is|are) )?(?:got )?(?:(?:any|enough|the|an) )?(?:${AP}|time)(?: left(?: ?over)?| remains?| allows?| for it)?`,
  ],
  [
    'able',
    `(?:if|assuming|provided|as long as) (?:i|he|she|there|\\w+)(?:'s|'ve)? (?:(?:have|has|got|is|can get|can) )+(?:an? |the )?(?:clear |clean )?(?:line of (?:sight|fire)|los|shot|range|reach|see)(?: (?:him|her|it))?(?= ?[,.;)\\n]|$)`,
  ],
  [
    'cancel',
    `or not(?= ?[.!]|$)|jk|just kidding|actually,? no(?= ?[,.!\\n—–-]|$)|hang on,? no|(?:i )?take (?:that|it) back|(?:scratch|scrap|strike|ignore|forget|cancel|disregard|belay) (?:all (?:of )?)?(?:that|this|it|the above|everything|my last)|never ?mind|nvm|change of plans?|changed my mind|new plan|on second thoughts?|wait,? no|no,? wait`,
  ],
  [
    'amend',
    `edit(?:ed)?\\d?|eta|update(?=:)|(?<!n'?t |not )actually|correction|typo|my (?:bad|mistake)|oops|whoops|(?:switch|change|redirect) (?:all \\w+|both|them|those|that|targets?|fire) (?=to )|make(?= both of| th(?:ose|em) (?:both )?(?:at|on) )|make (?:that|it)(?! to| out| through| count| quick| back)|(?:i )?meant(?! to)|i mean(?! it|[.!?]| to)|or rather|better yet|(?<=[,.…—–-] ?)(?:no|nope|nah|wait|sorry|er+m?|um+)(?= ?[,…—–-] ?(?:the|my|with|to|at|use|once|twice|[a-z]\\d))|instead(?! of)`,
  ],
  [
    'elsewhen',
    `(?:last|next|previous|following) (?:turn|round|post|time|night|week|go)|yesterday|tomorrow|earlier|later on|(?:was|were) (?:going to|gonna|about to)|(?:could|should|might|would)(?: have|'ve)|(?:i'd|would) (?:love|like) to(?=[^.]* but )|used to|wants? me to|had to|just (?:ate|had|got (?:back|home|in))|already|(?:\\w+ )?(?:days|weeks|months|years) ago|back (?:when|then)|as a (?:kid|child|boy|girl)|(?:some|one) ?day(?! of)`,
  ],
  [
    'idiom',
    `wait(?=(?:,|…|\\.\\.\\.| [—–-]) ?(?:i\\b|wh\\w+|did|does|are|can|actually|make|that|sorry|hang|what|he\\b|is ))|p\\.? ?p?\\.?s\\b\\.?|[ie]\\.[eg]\\.|\\d\\ds|of the (?:two|three|pair)|r[au]n(?:s|ning)? (?:on (?:\\w+ ){0,2}(?:hours?'? (?:of )?sleep|fumes|empty|adrenaline|coffee)|a hand|${OWN} (?:hand|finger|thumb|mouth)s?)|rest(?:s|ed|ing)? ${OWN} (?=\\w+ (?:on|against|across) )|before(?= ?[,.!])|rest(?:s|ed|ing)? (?:${OWN}|a|its) (?:hand|head|chin|finger|elbow|barrel|eyes)s?|search\\w* ${OWN} (?:face|memory|eyes|soul)|(?:take|takes|took|taking) (?:a |one )?(?:deep |long )?(?:breath|moment|second)|pull(?:s|ed|ing)? (?:the )?pin|(?:light\\w*|lit|bait\\w*) (?:the|a|my|his|her) (?:rag|fuse|wick|match|hook|line)|fire in the hole|break(?:ing)? contact|frag out|(?:might|may) as well|for good measure|dr[ia]nk(?:s|ing)? in (?:the|${OWN})|rinse and repeat|repeat(?= ?[.,!(\\n]|$| that| it| twice)|do(?:es|ing)? (?:the same|likewise)|after (?:that|which)|(?:some|any)(?:one|body) else|heads[ -]up|as far as(?= [a-z]\\d| the)|(?:sets?|setting|go(?:es|ing)?|went) about(?= \\w+ing)|(?:see|know|wonder|ask|check|sure) (?:if|whether)|by way of|point[ -]blank|(?:when|once) (?:i|he|she|we|they)(?:'m|'s| am| is| gets?| got| arrives?| arrived) (?:there|inside|in)|(?:when|once) (?:i|he|she|we) arrives?|on arrival|ditto|(?<=a )spot of|our hero(?:ine)?|yours truly|prior to|having first|following(?= an? )|before (?:that|this)|beforehand|(?:final|last) answer|\\d{1,2}:\\d\\d|r[au]n(?:s|ning)? (?:out|low|dry|late|cold)|here (?:goes|we go)|let'?s go(?= ?[.!,]|$)|(?:go|goes|went) (?:wrong|well|quiet|down(?! to| into| the| there| \\d| one| two))|whether or not[^,.;\\n]*?(?=,| (?:i|he|she) \\w+s\\b)|makes? sure|the rest|rest of|at once|no (?:time|choice|hesitation)|(?:without|\\w+n'?t|not) (?:a word|\\w*hesitat\\w+|wast\\w+ (?:any )?time|think\\w*(?: twice)?)|as (?:hard|fast|quick|quiet|best|well)\\w*(?: as \\w+(?: can| could)?)?|would like|fingers crossed|on fire|so much|so far|once again|one more time|once more|instead of|rather than|(?:just )?in case|w/o?|double[ -]?tap(?:s|ped|ping)?|both of (?:those|the|my|his|her) (?:shots|attacks|swings)|both of (?:those|them)(?= (?:at|on) )|as a (?:pair|team|group|unit)|go (?:ahead|big|home|shopping|figure)(?= ?[.,!]|$| or| with| and)|jump\\w* (?:about )?(?:a (?:foot|mile)|out of ${OWN} skin)|(?:the )?(?:whole |entire )?(?:party|group|team|gang)(?= (?:will |all )?(?:mov|go|head|walk|travel|march|sleep|set|push))|(?:both|(?:all|the)(?: (?:two|three|four|five|six|\\d|pair))?) of us|the pair of them(?= (?:mov|go|head|walk|set))|(?:supply|food|loot|ammo) run|(?<=\\w )in hand|followed by|(?<=to )where(?= \\w+ (?:is|are)\\b)|as (?:i|he|she|we) (?:go|goes|went)(?= ?[.,!]|$)|goes first|i'?m sold|(?:getting|gets|being|been) (?:shot|hit|stabbed|attacked)|the dead(?! (?:one|guy|man|woman|zombie))|(?:eat|sleep|drink) (?:like|well)|br(?:eak|oke)\\w* (?:from )?cover|once, twice,(?= three| thrice)|(?:shoot|hit) and (?:scoot|run)(?= ?[:.!])|follow\\w* (?:it |that )?up with|(?:snack|lunch|water) break|go on,? then|this go|in that case|on ${OWN} own|for a look (?:a)?round|light(?:'s| is) going|it is(?= ?[.,!]|$)|br(?:eak|oke)\\w* away(?= and)|let'?s (?:both|all)`,
  ],
];

export const SET_PATTERNS = SET_PHRASES.map(([mark, source]) => ({
  mark,
  pattern: new RegExp(`(?:${source})(?:(?<=[/ ])|(?![\\p{L}\\d]))`, 'iuy'),
}));
