package org.cljptx.internal.runtime.variants;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What some launches have in common, as known bits of the words that describe each; see {@link
 * LaunchLayout}. It is also the guard of the variants that assume as much.
 */
public final class Facts {
  /** The same bits of some adjacent words, which are known either all or not at all. */
  record Field(int first, int count, long bits) {}

  private final long[] mask;
  private final long[] words;

  private Facts(long[] mask, long[] words) {
    this.mask = mask;
    this.words = words;
  }

  /** Takes some fields of a launch. */
  static Facts of(long[] launch, Iterable<Field> fields) {
    long[] mask = new long[launch.length];
    for (Field field : fields) {
      Arrays.fill(mask, field.first(), field.first() + field.count(), field.bits());
    }
    long[] words = new long[launch.length];
    for (int i = 0; i < words.length; i++) {
      words[i] = launch[i] & mask[i];
    }
    return new Facts(mask, words);
  }

  public long[] mask() {
    return mask.clone();
  }

  public long[] words() {
    return words.clone();
  }

  public boolean holdFor(long[] launch) {
    long differences = 0;
    for (int i = 0; i < words.length; i++) {
      differences |= (launch[i] ^ words[i]) & mask[i];
    }
    return differences == 0;
  }

  boolean knows(Field field) {
    return mask[field.first()] != 0;
  }

  boolean agreesOn(Field field, Facts other) {
    int from = field.first();
    int to = from + field.count();
    return knows(field)
        && other.knows(field)
        && Arrays.equals(words, from, to, other.words, from, to);
  }

  void write(DataOutput out) throws IOException {
    for (int i = 0; i < words.length; i++) {
      out.writeLong(mask[i]);
      out.writeLong(words[i]);
    }
  }

  static Facts read(DataInput in, int wordCount) throws IOException {
    var facts = new Facts(new long[wordCount], new long[wordCount]);
    for (int i = 0; i < wordCount; i++) {
      facts.mask[i] = in.readLong();
      facts.words[i] = in.readLong();
    }
    return facts;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Facts facts
        && Arrays.equals(mask, facts.mask)
        && Arrays.equals(words, facts.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
