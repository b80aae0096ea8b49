// Memory is one stack. A search node takes what it needs and gives it all back on its way out.

export let top: usize = (__heap_base + 63) & ~63;
let end: usize = 0;

/** Allocates `bytes` of memory with any content, aligned to a cache line. Up to 64 bytes past them may be read. */
export function allocate(bytes: usize): usize {
  const start = top;
  top = (start + bytes + 63) & ~63;
  if (top + 64 > end) grow();
  return start;
}

export function allocateZeroed(bytes: usize): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

export function release(mark: usize): void {
  top = mark;
}

function grow(): void {
  const missing = i32((top + 64) >> 16) + 1 - memory.size();
  // Each step can set off a garbage collection in the host, and pages cost nothing until they are used.
  if (missing > 0 && memory.grow(missing + 256) < 0) unreachable();
  end = usize(memory.size()) << 16;
}
