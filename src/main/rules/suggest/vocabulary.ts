const anyOf = (list: string) => list.trim().split(/\s+/).join('|')

export const FOE = anyOf('foes? targets? opponents? enemy enemies victims? defender adversary')

/** Words that join or introduce, and say nothing themselves. */
const FILLERS =
  anyOf(`a an the and is are be being been gets? getting becomes? also then now so with for of to by in
  into on at from it its he she they him her them his their you your yours youre re s this that will must takes? taking suffers?
  suffering receives? gains? has have causing causes? leaving leaves? left resulting results? doing does do deals? dealing
  inflicts? inflicting makes? making rendered renders? goes instantly immediately outright completely
  temporarily plus attacker creature character ${FOE}`)

/** The words of a blow's story, which may stand beside what it does. */
const STORY =
  anyOf(`blow hit hits struck strikes? cut cuts slash\\w* stab\\w* gash\\w* wound\\w* pierc\\w* punctur\\w* smash\\w*
  crush\\w* crack\\w* broken breaks? torn tears? rips? ripped slic\\w* bash\\w* knock\\w* slips? trips? stumbles? sprawling
  flat hard heavy heavily deep deeply nasty gory horrible terrible solid mighty brutal vicious painful pain shock impact force badly profusely freely
  head skull face neck throat eyes? ears? jaw nose chest ribs? torso back belly gut stomach groin abdomen shoulder arms?
  hands? wrist elbow legs? knee thigh foot ankle artery vein heart lungs? spine blood sweat dust mud ground floor
  over down through across off balance right clean \\w{4,}ly`)

export const FILLER = new RegExp(`^(?:${FILLERS})$`)
/** "Nearly" and its like take back what they stand beside. */
const HEDGES = anyOf(
  'nearly partially partly possibly probably slowly eventually barely hardly briefly slightly mostly permanently'
)
export const HARMLESS = new RegExp(`^(?!(?:${HEDGES})$)(?:${FILLERS}|${STORY})$`)

/** The game's own words. A clause that has one and was not understood may change everything round it. */
export const GAME_WORDS = new RegExp(
  String.raw`\b(?:${anyOf(String.raw`damage dmg hp to\shit hit\spoints? saves? saving checks? rounds? turns ac thac0 initiative penalty bonus
  stun(?:s|ned)? bleed(?:s|ing)? dies die dead death kill(?:s|ed)? slain unconscious paraly\w+ poison\w* drain\w* severed useless
  cripple\w* blind(?:ed|ness)? deaf\w* slowed regenerat\w*`)})\b`
)

const GEAR = anyOf('weapon sword axe bow bowstring string blade spear shield armou?r helm helmet')
const MISHAPS = anyOf(
  'break\\w* broken snap\\w* shatter\\w* destroy\\w* damaged removed tangled ruin\\w* lost loses? drop\\w* stuck flies off away'
)

/** Signs that a clause is a rule, and not only a part of the story. */
export const RULE_SIGNS = new RegExp(
  String.raw`[\d%½⅓⅔¼¾]|${GAME_WORDS.source}|\b(?:${anyOf(String.raw`if unless until when whenever while otherwise else or except only but not no
  never without cannot can[’']t unable may might can could chance either instead again rolls? re-?roll dice table chart
  see above below same previous next turn minutes? hours? days? weeks? months? permanent\w* half halved double\w* triple\w*
  twice two three four five six ten attacks? movement speed loses? immune fails? failure success\w* ignores? choose choice
  undead elf elves larger? smaller mounted casters? spellcasters? unarmou?red armou?red helmed friends? ally allies companions? move
  drops? dropped lost removed flees? pinned pushed falls? heals? absorbs? prevents? negates? protects? stops? avoids? reduce[sd]?
  applies higher lower ${HEDGES}`)})\b` +
    String.raw`|\b(?:${GEAR})\b.{0,20}\b(?:${MISHAPS})\b|\b(?:${MISHAPS})\b.{0,12}\b(?:${GEAR})\b`
)

/** "In armour:" and "Against giants," are conditions, though they have no "if". */
export const SETS_TERMS = /^\s*(?:in|with|against|vs|versus|for|on|wearing)\b/
