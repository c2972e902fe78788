// Every English cue that output is read by. A cue is tried only on words that are none of the assignment's messages.

/** What a question asks for. */
export const ASKS = {
  anything: /[?:>=]\W*$|\b(?:enter|type|input|select|choose|pick|guess|which|who|what|quit|exit|human)\b/i,
  enterKey: /\b(?:press|hit|push|tap)\W+(?:the\W+)?(?:enter|return|any key)\b|\benter to (?:continue|start|begin)/i,
  /** Beside `enterKey`: the key only closes an answer. */
  answerFirst:
    /\b(?:then|and|or)(?: just)? (?:press|hit)\b|\bname\b|\b(?:after|between) (?:each|every)\b|(?:^|[.!?:(] *)(?:please )?(?:enter|type|input|select|choose|pick) (?:your|a|an|the|two|x)\b(?! (?:cave|arena|game|battle))/i,
  yesOrNo: /\by(?:es)?\b.{0,20}\bno?\b|\bno?\b.{0,8}\by(?:es)?\b|\btrue\b.{0,8}\bfalse\b/i,
  newGame:
    /\b(?:play|hunt|go|fight|battle)(?:ing)? again\b|\banother (?:game|go|battle|hunt|match)\b|\bnew game\b|\b(?:replay|rematch|restart)\b/i,
  goOn: /\b(?:continue|keep (?:going|playing)|ready|are you sure|go on|(?:guess|try) again)\b/i,
  sure: /\bsure\b|really/i,
  name: /\bname\b/i,
  playerName: /\byour (?:\w+ )?name\b|\bwho(?: is|['’]s) playing\b|^\W*(?:enter |player )?name\W*$/i,
  number: /number|index|#/i,
  howMany: /how many|number of (?:player|creature|fighter)/i,
  cheat: /cheat/i,
  guess: /\bx\b|coordinate|guess|\brow\b|\bwhere\b|\bcolumn\b|location|position/i,
  x: /\bx\d?\b/i,
  y: /\by\d?\b/i,
  z: /\bz\d?\b/i,
  size: /\b(?:width|height|radius|length)\b/i,
  velocity: /velocity|\bspeed\b|\bpower\b/i,
  shots: /\bshots?\b|ammo|ammun|\brounds?\b|\bshells?\b|balls?\b|bullet|\bload/i,
  bearing: /b[ea]+r+ing|direction|heading|azimuth|horizontal|compass/i,
  declination: /decl|elevat|inclin|tilt|vertical|pitch|launch|\bup\b/i,
  stat: /\b(?:enter|what|input|type|choose|set|give)\b.*\b(?:strength|hit ?points?)\b[^.!]*$/i,
  strength: /strength/i,
};

/** How a question says what to type. */
export const OFFERS = {
  words: /\b(y|yes|true)\b.{0,20}\b(n|no|false)\b/i,
  /** Two words with no digit of their own, as in "(y/n)". */
  bareWords: /(?<!\d\W{0,3}(?:for )?|\d(?:\/| or )\d\D{0,8})\by(?:es)? ?(?:\/|or|,) ?no?\b(?!\D*\d\D+\d)/i,
  yes: /\byes\b/i,
  noFirst: /\bno\b.*\byes\b/i,
  /** What may stand between a menu's number and its choice. */
  label: "(?:for |to |is )?(?:an? |attack )?",
  stop: /(?:to (?:stop|finish|end|start|begin)|(?:when|if) (?:no more|done|finished))\b/i,
  stopWord: /\b(done|stop|end|exit|start|finished|q)\b(?=['"’)\]]| to | when | if )/i,
  emptyLine: /\b(?:blank|empty|nothing)\b|\b(?:just|press|hit) (?:enter|return)\b/i,
  actions: [/a\W?t+ack|\bfight\b/i, /\bp\W?ass\b|\bskip\b/i, /\bq\W?uit\b|\bexit\b|\bleave\b/i],
  species: [/alrog/i, /yber/i, /\be\W?lf/i, /uman/i],
};

/** A prompt in a student's own words, in pasted terminal text, by what it asks for. */
export const PROMPTS = {
  guess: /cheat|\b[xy]\b.*[?:>]\s*$|guess.*[?:>]\s*$|coordinate|\bwhere\b.*[?:>]\s*$/i,
  command:
    /\badd\b.*\bfire\b|cannon.*target.*[?:>]\s*$|(?:\b[xy]\b|which|how many|number of|bearing|decl|corner).*[?:>]\s*$/i,
  choice:
    /\bname\b.*\bquit\b|species.*[?:>]\s*$|alrog.*uman|ttack.*ass.*uit|(?:selection|choice|\bwho\b|\bwhich\b|\bwhom\b).*[?:>]\s*$/i,
};

const NOT = "not?|never|nothing|none";

/** What a sentence tells of. These are tried on its template, which is in lower case and has no plurals. */
export const TELLS = {
  win: /\b(?:win|won|bit|bite|bitten|congrat\w*|victory|found|caught)\b/,
  loss: /\b(?:lose|lost|dead|died?|dust|too? many|out of blood|perish\w*|killed)\b/,
  plainWin: /\byou (?:win|won)\b/,
  plainLoss: /\byou los[et]\b|\bshot too? many\b/,
  noEnding: new RegExp(`\\b(?:${NOT}|without|before|hunter)\\b|#`),
  winner: /\b(?:w[io]n|winner|victor\w*|champion|congr\w+|last|only|surviv\w+|triumph\w*)\b/,
  farewell: /\b(?:w[io]n|winner|lose|lost|game over|(?:good)?bye)\b/i,
  /** Of one player, and nothing else. */
  isDead: /^(?:sorry )?@ (?:(?:but )?(?:you are|is) (?:now )?dead|(?:has )?died)$/,
  dead: /\bdead\b|\bout\b/,
  badInput: /\binvalid\b|\berror\b|\bplease (?:enter|type|use)\b/i,
  badChoice:
    /invalid|not (?:a valid|found|one of|on the|in the|a player)|no such|unknown|n['’]?t (?:exist|find)|try again|no (?:player|one|body)\b.*\b(?:name|called)/i,
  distance: /distan|\bunit|\baway\b|\bfar\b|\bfrom\b|\boff\b|\bclose/,
  position: /vict|prey|target|posit|locat|hid|\b(?:at|x|y)\b|co+rd/,
  row: /\brow\b/,
  yFirst: /\b(?:y|top|bottom|north|row)\b/,
  points: /blood|health|\bhp\b|\bbp\b|\blife|\blive|\bpoint/,
  blood: /blood|health/,
  start: /start|begin/,
  amount: /\blos[et]\b|\btaken\b|damage|\btotal\b|\bcost/,
  cost: /\blos|damage|\bcost|\btake/,
  arrow: /\bar+ow|\bgraz|hunter|\bshot\b|\byou (?:were|are|got|ve been|have been) hit/,
  graze: /\bgraz|\bscratch|\bnick/,
  wound: /\bhit\b|struck|pierc/,
  miss: /^(?!.*(?:\bgraz|\bhit\b|\bbut\b)).*\b(?:miss|dodg|avoid)/,
  harmless: new RegExp(
    `\\b(?:${NOT}|almost|nearly|barely|wall|ground|rock|floor|but|past)\\b|\\b(?:(?<!\\byou (?=missed\\b))miss|dodg|avoid)`,
  ),
  impact: /impact|\bland|\bfell\b|\bfall|explo|\bhit (?:at|the ground)|\bstr[iu]c?k|crater|\bboom/,
  targetHit: new RegExp(`^(?!.*\\b(?:${NOT}|miss\\w*|ground|false|from|all|every)\\b).*(?:\\bhit\\b|destroy|struck)`),
  damage: /damag|\bdmg|\b(?:hit(?! ?point)|strike|struck|attack|smash|deal|doe|did|los[et]|take|took|inflict|roll).*#/,
};

/** What a number is called, beside it or at the head of its column. */
export const LABELS = {
  strength: /\bs[tr]r?(?:e?n?[gt]+h?t?h?|e|en)?\b(?<!\bs[tr])/,
  hitPoints: /\bhit ?(?:point|pt|pts)?\b|\bh ?p\b|\bh[ia]t+ ?p\w+/,
  attack: /\b(?:atk|att|attack|dmg|damage)\b/,
};
export const WORD_COLUMN = /^(?:name|player|specie|type|race)$/;
export const SPECIES_WORD = /^(?:balrog|cyberdemon|cyber|demon|elf|human|null|none|[bceh])$/;
const CARDINALS = "zero one two three four five six seven eight nine ten".split(" ");
const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
/** By number, the words for it. */
export const NUMBER_WORDS = CARDINALS.map((name, number) => [name, ORDINALS[number]]);
export const COURT_CARDS = ["jack", "queen", "king", "ace"];
/** Other names for the rank of a playing card, where its suit follows. */
export const RANKS: ReadonlyMap<string, string> = new Map([
  ...COURT_CARDS.map((name) => [name.charAt(0), name] as const),
  ["t", "10"],
  ...CARDINALS.slice(2).map((name, at) => [name, String(at + 2)] as const),
]);
export const SUITS = ["spade", "heart", "diamond", "club"];
export const SHORT_CARD = /\b(10|[2-9TJQKA])[-:/ ]?([SHDC])\b/g;
export const SUIT_AHEAD =
  /^(?: of (?:spade|heart|diamond|club)|[-:/ (]{1,3}(?:spade|heart|diamond|club)s|(?: of)? ?[♠♥♦♣])/i;
/** Joins two values that have no order. */
export const PAIR_WORD = /^(?:and|or)$/;
export const CONTRACTION = /\b(did|does|do|was|were|is|are|has|have|could|ca)n['’]?t\b/gi;

const MORE = "(?:higher|bigger|larger|greater|above|over|more)";
const LESS = "(?:lower|smaller|less|below|under|fewer)";
const YOUR_GUESS = String.raw`\b(?:your (?:guess|number|answer)|guess|you guessed|that)(?: \d+)?(?: is| was|['’]s)(?: a (?:bit|little))?(?: way)?`;
const ADVICE = String.raw`(?:^\W*(?:(?:nope|no|wrong)\W+)?|\b(?:go|try|guess|aim|think)(?: a(?: bit| little)?)? |\b(?:my|the|secret|hidden)(?: \w+)? number is )`;

/** The few senses that words leave no doubt of, in any homework. These are tried on text in lower case. */
export const SENSES = {
  hedged:
    /\b(?:not|no|never|nobody|nothing|neither|cannot|fail(?:s|ed)?|unable|almost|nearly|if|next time|until)\b|n['’]t\b/,
  tooLow: new RegExp(String.raw`\btoo? (?:low|small|little)\b|${YOUR_GUESS} (?:low\b|${LESS})`),
  tooHigh: new RegExp(String.raw`\btoo? (?:high|big|large)\b|${YOUR_GUESS} (?:high\b|${MORE})`),
  goUp: new RegExp(`${ADVICE}(?:higher|bigger|larger|greater)\\b`),
  goDown: new RegExp(`${ADVICE}(?:lower|smaller)\\b`),
  none: /\b(?:no|nothing|none)\b/,
  emptyList: /: \W*(?:nothing|none|empty)\W*$/,
  leadingNo: /^\W*no\b/,
  result: /\b(?:(wins?|won)|(loses?|lost|loose))\b/g,
  player: /\b(?:you|player|human|user)\b(?! ?\d)(?:\W+(?:have|has|ve|just|re|are))*\W*$/,
  opponent: /\b(?:computer|cpu|dealer|house|bot|opponent|i)\b(?:\W+(?:have|has|just))*\W*$/,
  ofPlayer: /\b(?:your?|player|human|user)\b/,
  ofOpponent: /\b(?:computer|comp|cpu|dealer|house|bot|opponent|i|me|my)\b/,
  /** A number there may be the size of a negative one. "Profit or loss" does not say which. */
  loss: /^(?!.*(?:profit|gain|w[io]n)(?:\W+|\W+or\W+)los).*\b(?:los[est]|loses|owe|overdrawn|deficit)\b/,
  tie: /\b(?:a tie|tied|a draw|tie game)\b|^\W*(?:tie|draw|push)\W*$/,
  right: /^\W*(?:(?:that|this)(?: is|['’]?s) |you are )?(?:correct|right)\W*$|^\W*you got it\W*$/,
  wrong: /\b(?:incorrect|wrong|not (?:correct|right))\b/,
  refusal:
    /\b(?:invalid|illegal|sorry|rejected|refused|error|not|must|cannot|cant|dont|insufficient|only|unknown|please|between|too (?:much|many|large|big))\b|n['’]t\b/,
  used: /\b(?:already|taken|occupied)\b/,
  noSuch: /\b(?:no such|off the \w+|out of (?:range|bounds)|outside|not on the \w+)\b/,
  /** A word alone or with its values, as in "Total: 12" and "You win 12". The star stands for the word. */
  label: /^\*(?: #)*$|^(?:you|i) \*(?: #)+$/,
};

/** Words that any console program might print. */
export const COMMON_WORDS = new Set(
  (
    "a about again all and any as at be by can choice choose do enter for from game go have here how i if in is it many me " +
    "much my no not now number of on one or out play player please program so that the then there this to try type up " +
    "value want was welcome what which will with would y n yes you your"
  ).split(" "),
);
