import { contentWords } from "@doubleblind/match";

/** Everyday words that an examiner may swap for one another. Each line is one sense. */
const SENSES = `
  origin history historical background backstory roots beginnings invent devise create creator originate discover founder pioneer author inventor develop introduce
  begin start open launch initiate commence outset initial first trigger spark onset kick
  end finish final conclude close last outcome result aftermath eventually afterwards
  purpose aim goal intend meant objective motive rationale function role job
  cause reason lead trigger provoke prompt grievance behind responsible blame
  effect consequence result impact outcome happen affect influence respond
  part component piece element ingredient setup apparatus equipment kit structure arrangement consist
  tool instrument device implement apparatus equipment gear machine
  step stage phase process procedure method sequence technique routine
  prepare preparation ready preliminary beforehand setup prerequisite precondition require condition
  measure metric quantity figure reading gauge assess evaluate judge criterion score
  pass succeed success win victory winner verdict decide qualify threshold
  fail failure fault wrong break broken spoil ruin damage defect flaw harm degrade deteriorate worse problem trouble malfunction
  fix repair mend remedy cure treat treatment restore correct
  danger risk hazard threat endanger unsafe safety precaution warning
  protect conserve preserve save guard defend rescue safeguard prevent
  fast quick speed rapid slow efficient performance complexity rate pace
  time duration long deadline period wait delay late schedule timing
  size big large small dimension length width height tall wide narrow
  increase rise grow raise climb higher boost double triple quadruple bigger larger
  decrease fall drop lower shrink reduce decline halve smaller fewer
  change alter vary shift adjust modify
  usual normal ordinary typical standard baseline default
  exception exempt excuse waive spare special unless
  pay payment cost price fee owe debt compensate compensation amends fine money charge expense
  sell sale buy buyer trade market merchant customer commerce purchase export
  punish penalty foul cheat offence sanction forfeit violate breach illegal
  rule law regulation legal binding valid enforce enforceable obligation
  claim complaint accuse grievance sue case dispute wronged victim injured plaintiff
  hearing trial court judge tribunal jury witness testify preside
  agree agreement deal treaty settlement contract pact peace truce terms negotiate
  fight war battle siege revolt rebellion uprising conflict attack army
  leader chief head ruler commander king queen govern
  object objection criticism critic argument challenge dispute controversy sceptic against
  predict forecast expect prediction anticipate foresee
  evidence proof prove experiment study research test data sample
  mean meaning interpret conclude imply signify significant definition define
  compare difference differ distinguish contrast versus unlike
  link connect join tie relate relationship couple
  find search look locate lookup retrieve seek
  store keep storage hold contain container vessel
  make produce manufacture build construct craft form generate
  material substance raw source mine extract ore
  use application apply purpose useful
  quality grade standard class rank
  name call term word label title
  place location site region area habitat home live dwell inhabit
  eat food feed diet meal prey hunt predator nutrition
  breed reproduce mate offspring young baby egg larva hatch spawn lifecycle birth
  body anatomy appearance organ shape physical
  old age elderly senior aged young
  die death dead extinct survive population
  ill illness disease sick symptom patient infection
  water wet soak steep bath liquid immerse submerge dip rinse
  dry moisture damp air humid
  heat hot warm temperature fire burn melt boil bake
  cold cool freeze chill winter
  season summer winter spring autumn weather climate
  light sun sunlight shade dark
  move motion travel transport carry flow movement
  burst pop explode rupture swell
  play turn move game round match player
  point score tally count total worth
  take capture seize catch
  send post mail letter message deliver communicate reply
  participant player member people party involve
  choose select pick elect appoint vote
  watch observe monitor record track follow inspect check`;

/** Stems that start alike for this long are taken for one word: "creator" and "creation". */
const ROOT = 5;

let lines: Set<string>[] | undefined;

/** Keys that a stem shares with words of like meaning. */
export function sensesOf(stem: string): string[] {
  // Not at import, which most programs would pay for and never use.
  lines ??= SENSES.split("\n").map((line) => new Set(contentWords(line)));
  const senses = lines.flatMap((line, at) => (line.has(stem) ? [`sense ${at}`] : []));
  return stem.length >= ROOT ? [...senses, `root ${stem.slice(0, ROOT)}`] : senses;
}
