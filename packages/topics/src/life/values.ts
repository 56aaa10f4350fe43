const list = (items: string): readonly string[] => items.split(/,\s+/);

/** Jobs, each with the kinds of firm that would employ one. */
export const TRADES: Readonly<Record<string, readonly string[]>> = {
  bookkeeper: list("Freight, Textiles, Brewery, Packaging, Timber"),
  physiotherapist: list("Clinic, Healthcare, Rehabilitation, Hospital, Medical"),
  surveyor: list("Construction, Estates, Infrastructure, Developments, Quarries"),
  "software developer": list("Systems, Digital, Analytics, Robotics, Telecom"),
  translator: list("Publishing, Media, Legal, Exports, Subtitles"),
  "lab technician": list("Diagnostics, Biotech, Chemicals, Pharma, Dairies"),
  "graphic designer": list("Studio, Advertising, Publishing, Media, Packaging"),
  mechanic: list("Motors, Haulage, Coaches, Tractors, Aviation"),
  "pastry chef": list("Bakery, Catering, Hotels, Bistro, Resorts"),
  dispatcher: list("Logistics, Couriers, Haulage, Shipping, Taxis"),
};

export const JOBS =
  list(`pharmacist, electrician, midwife, architect, plumber, librarian, paramedic,
  journalist, optician, florist, tailor, welder, radiographer, solicitor, geologist, locksmith,
  firefighter, jeweller, economist, butcher, hairdresser, auditor, dietitian, roofer, pilot,
  upholsterer, cartographer, glazier, receptionist, statistician, bricklayer, zookeeper, archivist,
  barista, notary, psychologist, stonemason, illustrator, lifeguard, orthodontist, actuary`);

export const HOBBIES =
  list(`pottery, birdwatching, chess, calligraphy, knitting, badminton, origami,
  beekeeping, astronomy, kayaking, embroidery, woodcarving, yoga, bouldering, genealogy, tango, judo,
  photography, quilting, fencing, sudoku, crochet, orienteering, snorkelling, basketry, volleyball,
  dominoes, juggling, bonsai, backgammon, pilates, karaoke, squash, weaving, geocaching, sketching,
  bowling, billiards, macrame, foraging, taekwondo, croquet`);

export const PET_NAMES =
  list(`Biscuit, Pickle, Mochi, Ziggy, Waffles, Nutmeg, Pixel, Truffle, Bramble,
  Gizmo, Pretzel, Fudge, Domino, Marzipan, Noodle, Sprocket, Tofu, Pebble, Crumpet, Bandit, Zorro,
  Paprika, Gumbo, Widget, Popcorn, Yoda, Toffee, Scruffy, Jellybean, Wasabi`);

export const DOG_BREEDS = list(
  "beagle, whippet, dachshund, poodle, labrador, corgi, greyhound, schnauzer, spaniel",
);
export const DISHES = list(
  "ramen, lasagne, falafel, biryani, paella, moussaka, pierogi, laksa, ceviche, goulash, risotto, shakshuka",
);
export const DRINKS = list(
  "rooibos, espresso, kombucha, lemonade, matcha, horchata, cappuccino, kefir",
);
export const MUSIC = list(
  "jazz, reggae, flamenco, bluegrass, techno, opera, afrobeat, fado, gospel, punk",
);
export const COLOURS = list("teal, maroon, turquoise, lilac, ochre, indigo, crimson, magenta");
export const AUTHORS = list(
  "Tolstoy, Murakami, Achebe, Austen, Borges, Pratchett, Atwood, Tagore, Calvino, Szymborska",
);
export const ALLERGIES = list(
  "peanuts, shellfish, penicillin, sesame, latex, kiwi, hazelnuts, ibuprofen",
);
export const INSTRUMENTS = list(
  "cello, clarinet, accordion, banjo, trombone, mandolin, saxophone, harmonica, violin, flute, trumpet, oboe",
);
export const LANGUAGES = list(
  "Japanese, Swahili, Korean, Greek, Arabic, Mandarin, Welsh, Hungarian",
);
export const DESTINATIONS = list(
  "Iceland, Peru, Vietnam, Morocco, Mongolia, Namibia, Nepal, Patagonia, Madagascar, Tasmania, Uzbekistan",
);
export const PURCHASES = list(
  "campervan, motorbike, telescope, sailing dinghy, greenhouse, piano, tandem, roof terrace",
);
export const CHALLENGES = list(
  "marathon, triathlon, pilgrimage, skydive, charity swim, silent retreat",
);
export const MOODS = list(
  "restless, optimistic, overwhelmed, cheerful, anxious, nostalgic, drained, relaxed, irritable, energised, lonely, grateful, gloomy",
);
export const CARS = list("Toyota, Skoda, Hyundai, Renault, Volvo, Mazda, Peugeot, Suzuki, Nissan");
export const DEGREES = list(
  "philosophy, geography, sociology, linguistics, mathematics, anthropology",
);
export const MONTHS = list("January, February, July, September, October, November, December");

export const VOICES = [
  "dry humour, short messages",
  "warm and chatty, easily sidetracked",
  "polite and precise, in full sentences",
  "blunt and practical, with few pleasantries",
  "enthusiastic, fond of exclamation marks",
  "thoughtful and a little self-deprecating",
  "casual, typing quickly on a phone",
];

export const BACKGROUNDS = [
  "Chats to the assistant on the way home, mostly to think aloud.",
  "Was talked into trying an assistant, and is slowly warming to it.",
  "Keeps no diary, and has started using these chats as one.",
  "Usually writes late in the evening, once the house is quiet.",
];

export const SMALL_TALK = [
  "Grumble about the weather",
  "Ask for an idea for a quick dinner",
  "Describe a strange dream",
  "Complain about a slow queue",
  "Ask how to sleep better",
  "Wonder what to do at the weekend",
  "Admit to putting off a chore",
  "Ask for help wording an awkward message",
  "Describe something funny overheard in a shop",
  "Ask how to keep a houseplant alive",
  "Think aloud about clearing out a cupboard",
  "React to what the assistant just said",
  "Moan about a phone that will not hold its charge",
  "Ask for a riddle to pass the time",
];

/** No life has a fact that answers these. */
export const NEVER_TOLD = [
  "What is my blood type?",
  "What is my shoe size?",
  "What was my first school called?",
  "What is my favourite film?",
  "Which bank do I use?",
  "What is my middle name?",
];
