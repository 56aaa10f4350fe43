import { createAssessor } from "@doubleblind/assessor";
import { companion, ines, velm } from "./fixtures.test-kit.js";
import { testKind } from "./kinds.test-kit.js";

testKind({ scenario: ines, open: () => companion({}, { restore: undefined }).target });
testKind({ scenario: velm, open: createAssessor });
