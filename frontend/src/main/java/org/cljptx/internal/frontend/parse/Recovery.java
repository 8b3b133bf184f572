package org.cljptx.internal.frontend.parse;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.source.SourceManager;

/**
 * Gives one error for each mistake, by mending the tokens and parsing again (after Burke and
 * Fisher). Small edits are tried in order of likelihood, and one is believed if the parser then
 * gets further. Failing that, the innermost statement, member or declaration is dropped. So a
 * correct program pays nothing, and a parse tree is always whole.
 */
final class Recovery {
  private final Attempts attempts;
  private final TokenWindow tokens;
  private final Brackets brackets;
  private final Items items;
  private final ForeignSyntax foreignSyntax;
  private final CommonSlips slips;
  private final NameRepairs nameRepairs;
  private final PunctuationRepairs punctuationRepairs;
  private final Complaints complaints;

  Recovery(
      Attempts attempts,
      TokenWindow tokens,
      NameScopes scopes,
      Lexicon lexicon,
      SourceManager sources,
      Diagnostics diagnostics) {
    this.attempts = attempts;
    this.tokens = tokens;
    this.brackets = new Brackets(tokens, sources);
    this.items = new Items(tokens);
    this.foreignSyntax = new ForeignSyntax(tokens, diagnostics);
    this.complaints = new Complaints(tokens, brackets, sources, diagnostics);
    this.slips = new CommonSlips(tokens, brackets, items, sources, diagnostics);
    this.nameRepairs = new NameRepairs(tokens, scopes, lexicon, diagnostics);
    this.punctuationRepairs =
        new PunctuationRepairs(tokens, brackets, items, complaints, diagnostics);
  }

  /** Parses one top-level declaration, whatever is wrong with it. */
  OpenClParser.MemberContext parseMember() {
    while (true) {
      try {
        return attempts.parse();
      } catch (SyntaxError e) {
        mend(e).apply(tokens);
      }
    }
  }

  private Edit mend(SyntaxError error) {
    int begin = error.itemStart();
    int end = items.end(error);
    if (items.hasReportedError(begin, end) || foreignSyntax.explain(error)) {
      return drop(begin, end);
    }
    if (!attempts.areAffordable()) {
      throw complaints.giveUp(error);
    }
    // Trials disturb the scopes, so all that depends on them is worked out first.
    Runnable complaint = complaints.about(error);
    List<Repair> repairs = new ArrayList<>(slips.propose(error));
    repairs.addAll(nameRepairs.propose(error));
    repairs.addAll(punctuationRepairs.propose(error));
    for (Repair repair : repairs) {
      if (repair.proof() == 0 || attempts.reachWith(repair.edit()) >= repair.proof()) {
        repair.report().run();
        return repair.edit();
      }
    }
    complaint.run();
    return drop(begin, end);
  }

  private Edit drop(int begin, int end) {
    nameRepairs.excuse(begin, end);
    return items.drop(begin, end);
  }
}
