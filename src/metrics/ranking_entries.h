/*
 * The loops over a ranking's entries. ranking.c includes this once for each kind of entry, with:
 *   NAMED(name)    the name of that kind's form of a function
 *   ENTRY, KEY     the types of an entry and of its unsigned key
 *   KEY_OF(entry), WEIGHT_OF(entry), ENTRY_OF(key, weight), SCORE_OF(key)
 *   VECTORIZE_KEYS F1_VECTORIZE where SIMD has a minimum of such keys
 */
#ifdef ENTRY

static void NAMED(insertion_sort)(ENTRY *entries, size_t count) {
  for (size_t i = 1; i < count; i++) {
    ENTRY entry = entries[i];
    size_t place = i;
    for (; place > 0 && KEY_OF(entries[place - 1]) > KEY_OF(entry); place--) {
      entries[place] = entries[place - 1];
    }
    entries[place] = entry;
  }
}

/* Moves each entry to the next free place of its digit, which keeps the order within a digit. */
static F1_NO_INLINE void NAMED(scatter)(const ENTRY *from, ENTRY *to, size_t count, KEY lowest,
                                        int shift, int bits, uint32_t *sizes) {
  KEY mask = ((KEY)1 << bits) - 1;
  sizes_to_starts(sizes, (size_t)1 << bits);
  F1_UNROLL
  for (size_t i = 0; i < count; i++) {
    ENTRY entry = from[i];
    to[sizes[(KEY_OF(entry) - lowest) >> shift & mask]++] = entry;
  }
}

/* The same in place, and in no order. Each swap sends one entry home, and waits for no other. */
static F1_NO_INLINE void NAMED(group)(ENTRY *entries, size_t count, KEY lowest, digit_plan plan,
                                      uint32_t *next) {
  size_t digits = (size_t)1 << plan.bits;
  sizes_to_starts(next, digits + 1);
  uint32_t *ends = next + digits;
  memmove(ends, next + 1, digits * sizeof *next);
  while (count > 0) {
    for (size_t digit = 0; digit < digits; digit++) {
      ENTRY *end = entries + ends[digit];
      count -= ends[digit] - next[digit];
      for (ENTRY *place = entries + next[digit]; place < end; place++) {
        ENTRY entry = *place;
        ENTRY *home = entries + next[(KEY_OF(entry) - lowest) >> plan.shift]++;
        *place = *home;
        *home = entry;
      }
    }
  }
}

/* Sorts by the planned digits of key - lowest. */
static F1_NO_INLINE void NAMED(sort_by_digits)(ENTRY *entries, ENTRY *spare, size_t count,
                                               KEY lowest, digit_plan plan, uint32_t *sizes) {
  KEY mask = ((KEY)1 << plan.bits) - 1;
  uint32_t *upper_sizes = sizes + mask + 1;
  memset(sizes, 0, 2 * sizeof *sizes << plan.bits);
  if (!plan.is_double) {
    F1_UNROLL
    for (size_t i = 0; i < count; i++) sizes[(KEY_OF(entries[i]) - lowest) >> plan.shift]++;
    NAMED(group)(entries, count, lowest, plan, sizes);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    KEY digits = (KEY_OF(entries[i]) - lowest) >> plan.shift;
    sizes[digits & mask]++;
    upper_sizes[digits >> plan.bits]++;
  }
  NAMED(scatter)(entries, spare, count, lowest, plan.shift, plan.bits, sizes);
  NAMED(scatter)(spare, entries, count, lowest, plan.shift + plan.bits, plan.bits, upper_sizes);
}

/*
 * Sorts by the highest bits in which the keys differ, then each run that shares them likewise. So
 * ties cost one scan, and the low bits of a double are seldom looked at. Each level takes 6 bits or
 * more, which bounds the depth.
 */
// NOLINTNEXTLINE(misc-no-recursion)
static void NAMED(sort)(void *memory, void *spare, size_t count, uint32_t *sizes) {
  ENTRY *entries = memory;
  if (count <= FEW_ENTRIES) {
    NAMED(insertion_sort)(entries, count);
    return;
  }
  KEY lowest = KEY_OF(entries[0]);
  KEY highest = lowest;
  VECTORIZE_KEYS
  for (size_t i = 1; i < count; i++) {
    KEY key = KEY_OF(entries[i]);
    lowest = key < lowest ? key : lowest;
    highest = key > highest ? key : highest;
  }
  if (lowest == highest) return;
  digit_plan plan = plan_digits(count, highest - lowest);
  NAMED(sort_by_digits)(entries, spare, count, lowest, plan, sizes);
  if (plan.shift == 0) return;
  for (size_t start = 0, end = 1; end < count; start = end++) {
    KEY prefix = (KEY_OF(entries[start]) - lowest) >> plan.shift;
    while (end < count && (KEY_OF(entries[end]) - lowest) >> plan.shift == prefix) end++;
    if (end - start > 1) NAMED(sort)(entries + start, spare, end - start, sizes);
  }
}

/* Adds one column's keys. `flags` has an entry every `stride` bytes. */
static void NAMED(add)(column_ends *ends, void *memory, const uint64_t *keys, const uint8_t *flags,
                       size_t stride, const double *weights, size_t count) {
  ENTRY *entries = memory;
  size_t front = ends->positives_end;
  size_t back = ends->negatives_start;
  for (size_t i = 0; i < count; i++) {
    ENTRY entry = ENTRY_OF((KEY)keys[i], weights[i]);
    if (WEIGHT_OF(entry) == 0) continue;
    /* Both places are free, so writing both saves a branch that would be a coin toss. */
    entries[front] = entry;
    entries[back - 1] = entry;
    front += flags[i * stride];
    back -= 1U - flags[i * stride];
  }
  *ends = (column_ends){front, back, false};
  (void)weights;
}

/* The weight of the entries whose score is `threshold` or more, and of the others. */
static void NAMED(split)(const void *memory, size_t count, double threshold, double *above,
                         double *below) {
  const ENTRY *entries = memory;
  double sums[2] = {0, 0};
  for (size_t i = 0; i < count; i++) {
    double weight = WEIGHT_OF(entries[i]);
    double part = weight * (SCORE_OF(KEY_OF(entries[i])) >= threshold);
    sums[0] += part;
    sums[1] += weight - part;
  }
  *above = sums[0];
  *below = sums[1];
}

static KEY NAMED(lesser)(KEY left, KEY right) { return left < right ? left : right; }

/* Merges the sorted positives and negatives. Each list ends in a key that no score has. */
static size_t NAMED(next)(walk *state, size_t capacity, double *thresholds, f1_outcomes *outcomes) {
  const ENTRY *positive = state->positive;
  const ENTRY *negative = state->negative;
  walk now = *state;
  size_t count = 0;
  KEY key = NAMED(lesser)(KEY_OF(*positive), KEY_OF(*negative));
  while (count < capacity && key != (KEY)-1) {
    bool takes_positive = KEY_OF(*positive) <= KEY_OF(*negative);
    bool takes_negative = KEY_OF(*negative) <= KEY_OF(*positive);
    now.tp += WEIGHT_OF(*positive) * ZERO_OR_ONE[takes_positive];
    now.fp += WEIGHT_OF(*negative) * ZERO_OR_ONE[takes_negative];
    positive += takes_positive;
    negative += takes_negative;
    /* A tie writes over this place again. */
    thresholds[count] = SCORE_OF(key);
    outcomes[count] = (f1_outcomes){now.tp, now.fp, now.positives - now.tp, now.negatives - now.fp};
    KEY following = NAMED(lesser)(KEY_OF(*positive), KEY_OF(*negative));
    count += following != key;
    key = following;
  }
  *state = (walk){positive, negative, now.tp, now.fp, now.positives, now.negatives};
  return count;
}

static const entry_kind NAMED(kind) = {sizeof(ENTRY), sizeof(KEY),  NAMED(add),
                                       NAMED(sort),   NAMED(split), NAMED(next)};

#undef VECTORIZE_KEYS
#undef NAMED
#undef ENTRY
#undef KEY
#undef KEY_OF
#undef WEIGHT_OF
#undef ENTRY_OF
#undef SCORE_OF
#endif
