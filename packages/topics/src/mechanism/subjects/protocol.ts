import type { Subject } from "../subject.js";

/** A network protocol. */
export const protocol: Subject = {
  name: "protocol",
  titles: [
    "The NAME Protocol",
    "NAME Routing",
    "The NAME Scheduling Algorithm",
    "NAME Replication",
  ],
  openings: [
    "NAME {passes messages|shares work|keeps records in step} among {weather buoys|mine sensors|survey drones|remote relays}. {No machine is in charge|There is no central server|Nobody tunes it centrally}: each node {recomputes|derives|works out} {some of its settings from others|one figure from another}.",
    "NAME was {designed|written|built} for {links that often drop|very slow radios|networks with no fixed shape}. A node {keeps|tracks|maintains} {a handful of|only a few} {figures|variables|numbers}, and {small routines|simple rules} {tie them together|update each from the others}.",
  ],
  people: ["an engineer", "an administrator", "a tester", "the person on call"],
  parts: ["handler", "routine", "hook", "module", "daemon", "filter"],
  failures: ["crashed", "hung", "been switched off", "stopped running"],
  conditions: ["in NAME mode", "during a NAME handover", "on a NAME link"],
  measures: [
    ["window", "packet", "how much may be unacknowledged"],
    ["delay", "millisecond", "the pause between sends"],
    ["backlog", "message", "what waits to be sent"],
    ["quota", "token", "a node's allowance each round"],
    ["timeout", "tick", "how long a peer may idle"],
    ["span", "metre", "how far a broadcast carries"],
    ["buffer", "kilobyte", "memory set aside for repeats"],
    ["priority", "point", "a node's rank among peers"],
    ["lease", "second", "how long a claim lasts"],
    ["batch", "record", "what is written at once"],
    ["padding", "byte", "filler added to each frame"],
    ["pool", "slot", "connections kept open"],
  ],
};
