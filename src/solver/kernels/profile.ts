// Which letters a set of candidates has, and where. The profile of a set is the OR of its words' profiles.
import { IS_LONG, LENGTH } from "./length";
import { allocateZeroed } from "./memory";
import { SearchState } from "./state";
import { letterCode } from "./words";

/** Each field has a bit for each letter. One more such field follows for each place. */
@unmanaged
export class Profile {
  inAny: i32;
  /** The letters that any of the words lacks, and those that any has twice. */
  lacking: i32;
  repeated: i32;

  inAll(): i32 {
    return ~this.lacking;
  }

  at(place: i32): i32 {
    return load<i32>(changetype<usize>(this) + (place << 2), offsetof<Profile>());
  }
}

const PROFILE_BYTES: usize = IS_LONG ? 48 : 32;
const PROFILE: usize = memory.data(48, 16);

/** The profile of each of the board's candidates. */
let profiles: usize = 0;

export function prepareProfiles(root: SearchState): void {
  profiles = allocateZeroed(root.size * PROFILE_BYTES);
  for (let id = 0; id < root.size; id++) {
    const profile = changetype<Profile>(profiles + id * PROFILE_BYTES);
    for (let place = 0; place < LENGTH; place++) {
      const letter: i32 = 1 << letterCode(root.word(id), place);
      store<i32>(changetype<usize>(profile) + (place << 2), letter, offsetof<Profile>());
      profile.repeated |= profile.inAny & letter;
      profile.inAny |= letter;
    }
    profile.lacking = ~profile.inAny;
  }
}

/** The profile of the `size` candidates at `ids`. It is a scratch area: the next call overwrites it. */
export function profileOf(ids: usize, size: i32): Profile {
  let first = i8x16.splat(0);
  let second = first;
  let third = first;
  for (let at = ids, end = ids + (size << 1), all = profiles; at < end; at += 2) {
    const profile = all + usize(load<u16>(at)) * PROFILE_BYTES;
    first = v128.or(first, v128.load(profile));
    second = v128.or(second, v128.load(profile, 16));
    if (IS_LONG) third = v128.or(third, v128.load(profile, 32));
  }
  v128.store(PROFILE, first);
  v128.store(PROFILE, second, 16);
  v128.store(PROFILE, third, 32);
  return changetype<Profile>(PROFILE);
}
