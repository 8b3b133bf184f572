package org.cljptx.test.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.cljptx.test.checks.Campaign.Verdict;
import org.junit.jupiter.api.Test;

/** The first programs of {@code test/checks/run}, which prints any that go wrong. */
class ChecksCampaignTest {
  private final Campaign campaign = new Campaign();

  @Test
  void correctProgramsGetNoReport() {
    assertEquals(0, campaign.execute("correct", "--count=7"));
    assertEquals(7, campaign.countOf(Verdict.CLEAN));
  }

  @Test
  void findsWhatOclgrindFinds() {
    assumeTrue(Oclgrind.isInstalled(), "Oclgrind is not installed");
    assertEquals(0, campaign.execute("faulty", "--kernels", "--seed=22", "--count=3"));
    assertTrue(campaign.countOf(Verdict.FOUND_BY_BOTH) > 0);
  }
}
