package org.cljptx.internal.runtime.variants;

import java.util.List;
import java.util.Optional;

/**
 * How to run the launches that pass a guard, from now on. Of several cases, the one that had its
 * first choice earliest counts.
 *
 * @param guard none if the case is over
 * @param usual the contender that runs them
 * @param turns those that run the next launches instead, one each, and are timed
 * @param firstTurn the number of the first of these. No turn is taken twice
 */
public record Choice(
    int caseId, Optional<Facts> guard, int usual, List<Integer> turns, long firstTurn) {}
