import type { CustomProbe, MemoryScenarioInput, PastChat } from "@doubleblind/core";
import { z } from "zod";
import { answerSchema, evidenceSearches, inOrder } from "./shared.js";

const ABILITIES = ["multi-hop", "temporal", "open-domain", "single-hop", "adversarial"];
const ADVERSARIAL = 5;

const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );
const TIME = new RegExp(
  `^(\\d\\d?):(\\d\\d) ([ap])m on (\\d\\d?) (${MONTHS.join("|")}),? (\\d{4})$`,
);

/** The file names no zone, so its times are taken as UTC. */
const timeSchema = z
  .string()
  .regex(TIME, 'must be a time such as "1:56 pm on 8 May, 2023"')
  .transform((text) => {
    const [, hour, minute, half, day, month = "", year] = TIME.exec(text) ?? [];
    const hours = (Number(hour) % 12) + (half === "p" ? 12 : 0);
    const time = Date.UTC(Number(year), MONTHS.indexOf(month), Number(day), hours, Number(minute));
    return new Date(time).toISOString().replace(".000", "");
  });

const lineSchema = z.object({
  speaker: z.string(),
  dia_id: z.string(),
  text: z.string(),
  blip_caption: z.string().optional(),
});

/** Sessions are numbered keys beside the speakers' names. */
const conversationSchema = z
  .looseObject({ speaker_a: z.string() })
  .transform((conversation, context) => {
    function read<T>(key: string, schema: z.ZodType<T>): T | undefined {
      const { data, error } = schema.safeParse(conversation[key]);
      for (const issue of error?.issues ?? [])
        context.addIssue({ ...issue, path: [key, ...issue.path] });
      return data;
    }
    const sessions = Object.keys(conversation)
      .filter((key) => /^session_\d+$/.test(key))
      .map((key) => ({
        sentAt: read(`${key}_date_time`, timeSchema) ?? "",
        lines: read(key, z.array(lineSchema)) ?? [],
      }));
    return { speaker_a: conversation.speaker_a, sessions };
  });

const questionSchema = z
  .object({
    question: z.string(),
    answer: answerSchema.optional(),
    evidence: z.array(z.string()).default([]),
    category: z.int().min(1).max(ABILITIES.length),
  })
  .refine(({ answer, category }) => answer !== undefined || category === ADVERSARIAL, {
    path: ["answer"],
    error: `is required outside category ${ADVERSARIAL}`,
  });

/** Both speakers are people, so each line is the user's, under its speaker's name. */
function messageOf({ speaker, text, blip_caption: photo }: Line): PastChat["messages"][number] {
  return { role: "user", content: `${speaker}: ${text}${photo ? ` [Photo: ${photo}]` : ""}` };
}

function probeOf({ question, answer, category }: Question, index: number): CustomProbe {
  const demand = answer === undefined ? { abstain: true } : { expect: [answer] };
  // Every target is asked the same questions, whether or not it takes the clock.
  return {
    id: `q${index + 1}`,
    ability: ABILITIES[category - 1],
    ask: question,
    ...demand,
    clock: false,
  };
}

type Line = z.infer<typeof lineSchema>;
type Question = z.infer<typeof questionSchema>;

/** One LoCoMo sample, as a scenario with all of its questions. */
export const locomoSchema = z
  .object({ sample_id: z.string(), conversation: conversationSchema, qa: z.array(questionSchema) })
  .transform(
    ({ sample_id, conversation: { speaker_a: name, sessions }, qa }): MemoryScenarioInput => {
      const history = inOrder(
        sessions.map(({ sentAt, lines }) => ({ sentAt, messages: lines.map(messageOf) })),
      );
      const texts = new Map(
        sessions.flatMap(({ lines }) => lines).map(({ dia_id, text }) => [dia_id, text]),
      );
      // One entry may name several lines, as in "D8:6; D9:17".
      const evidenceFor = ({ evidence }: Question): string[] =>
        evidence.flatMap((ids) => ids.split(/[;,\s]+/)).flatMap((id) => texts.get(id) ?? []);
      return {
        kind: "memory",
        name: `locomo-${sample_id}`,
        persona: { name },
        start: history.at(-1)?.sentAt,
        history,
        probes: qa.map(probeOf),
        searches: evidenceSearches(
          qa
            .filter(({ category }) => category !== ADVERSARIAL)
            .map((one) => ({ query: one.question, expect: evidenceFor(one) })),
        ),
        unknowns: [],
      };
    },
  );
