package org.cljptx.internal.runtime.variants;

/**
 * A launch that was timed.
 *
 * @param caseId the case whose guard it passed, or {@link #NO_CASE}
 * @param contender the code that it ran, such as {@link #GENERAL}
 * @param turn the turn of a {@link Choice} that it took, or {@link #NO_TURN}
 * @param weight the number of launches that it stands for; 0 if it was timed only for its turn
 * @param nanoseconds its time on the device; 0 if that is unknown; or {@link #REFUSED}
 * @param words its description; see {@link LaunchLayout}
 */
@SuppressWarnings("ArrayRecordComponent") // Samples are neither compared nor changed.
public record Sample(
    int caseId, int contender, long turn, long weight, long nanoseconds, long[] words) {
  public static final int NO_CASE = -1;
  public static final int GENERAL = 0;
  public static final long NO_TURN = -1;

  /** The driver would not launch the variant, and the general code ran in its place. */
  public static final long REFUSED = -1;

  public Sample withTime(long measured) {
    return new Sample(caseId, contender, turn, weight, measured, words);
  }
}
