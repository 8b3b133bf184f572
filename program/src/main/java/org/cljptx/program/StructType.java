package org.cljptx.program;

import java.util.List;

/**
 * A struct or a union.
 *
 * @param name the first typedef that names it, or else its tag, or else empty
 * @param members in the order of declaration; those of an anonymous member stand in its place
 */
public record StructType(String name, List<Member> members) {
  /**
   * A member.
   *
   * @param name the name in the source
   * @param offset where it starts, in bytes
   * @param type its type, or that of its elements if it is an array
   * @param dimensions the lengths of an array, outermost first; empty for any other member
   */
  public record Member(String name, long offset, ElementType type, List<Long> dimensions) {
    /** Copies the list. */
    public Member {
      dimensions = List.copyOf(dimensions);
    }

    /** Returns the number of elements in all dimensions: 1 unless this is an array. */
    public long count() {
      long count = 1;
      for (long length : dimensions) {
        count = Math.multiplyExact(count, length);
      }
      return count;
    }

    /** Returns the size in bytes. */
    public long size() {
      return Math.multiplyExact(count(), type.size());
    }
  }

  /** Copies the list. */
  public StructType {
    members = List.copyOf(members);
  }

  /** Tells whether members share bytes, as those of a union do. */
  public boolean overlaps() {
    long end = 0;
    for (Member member : members) {
      if (member.offset() < end) {
        return true;
      }
      end = member.offset() + member.size();
    }
    return false;
  }
}
