// Who made the art that Holdout includes. The icons' package does not say who drew which, so all are named.

const ICON_AUTHORS =
  'Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, ' +
  'Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, ' +
  'Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, ' +
  'Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf';

export const ART_CREDITS = [
  `Icons made by ${ICON_AUTHORS}. They are from https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/), and are recoloured.`,
  'Portraits are made from Open Peeps by Pablo Stanley (https://www.openpeeps.com), under CC0 1.0, and put together by DiceBear.',
];
