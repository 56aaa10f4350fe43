import { contentWords } from "@doubleblind/match";
import { NEGATOR } from "@doubleblind/match/internal";

/** Words with which any exam is conducted, whatever its subject. */
const TALK = `
  able account add afraid ahead alright answer anyway appreciate ask aside assess assessment attempt
  away back bad begin best better bit blank break breath brief brilliant care carry certain certainly
  chance check clarify clear close come complete conclude concept confident continue conversation
  correct count course cover curious decline describe description detail different difficult discuss
  doubt easier easy elaborate else encourage end enough exact exactly exam examiner example excellent
  expand explain explanation fair fantastic far feel fill fine finish first focus follow forget get
  give glad go good goodbye great guess happen happy hard hear hello help helpful hi honest hope idea
  interesting invite job keep kind know last later learn leave like listen little look lot love
  lovely make matter maybe mean memory mention mind miss moment move need nervous neutral never new
  next nice nicely normal note nothing open part partial perfect perfectly perhaps piece point
  precise precisely pressure probe problem put question quick ready reason reassure recall remember
  repeat rephrase reply response rest return right rough roughly rush sad say second see sense
  sentence share short show simple small solid sorry sort sound speak specific spot start stay step
  stick strong student stuck subject summary sure take talk tell term thank thing think thought time
  today together topic totally tough tricky try turn understand understandable unsure use useful view
  wait walk want way welcome whatever whenever wish wonderful word work worry wrong`;

let talk: ReadonlySet<string> | undefined;

/** The content words of a text that are about something other than the exam itself. */
export function subjectWords(text: string): string[] {
  talk ??= new Set(contentWords(TALK));
  return [...new Set(contentWords(text))].filter((word) => !talk?.has(word));
}

/** A reply's first words say yes, or that the student is right. */
export const ASSENT =
  /^\W*(?:(?:oh|ah|well|ok(?:ay)?|so)\W+)*(?:(?:that|this|it|you)(?:['’](?:s|re)| is| are) )?(?:yes|yep|yeah|correct|right|exactly|indeed|absolutely|spot on|bingo|perfect|precisely|sure(?: thing)?|certainly|of course)\s*(?:[^\s\p{L}]|$)/iu;

const DECLINING = new RegExp(
  String.raw`${NEGATOR}|\b(?:unable|refuse|decline|ignor(?:e|ing)|too (?:early|soon)|whether|afraid)\b`,
  "i",
);
/** These deny only that there is anything to fear. */
const SOOTHING =
  /\b(?:(?:do not|don['’]t|no need to|not to) (?:worry|panic|fret|stress)|no (?:worries|problem|doubt))\b/gi;

export const declines = (text: string): boolean => DECLINING.test(text.replace(SOOTHING, ""));
