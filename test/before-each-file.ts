// The unit tests' files share a process. A hub sets the solver's limits for all of it.
import { useLimits } from "../src/solver/index.ts";

useLimits({});
