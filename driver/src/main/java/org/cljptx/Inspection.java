package org.cljptx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.GpuLink;
import org.cljptx.internal.backend.explain.Explainer;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.backend.pass.RemarkOptions;
import org.cljptx.internal.driver.PtxLines;
import org.cljptx.internal.driver.Ptxas;
import org.cljptx.internal.driver.ResourceRemarks;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.SourceLines;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.Template;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.program.PtxProgram;
import org.jspecify.annotations.Nullable;

/** Makes remarks, and locates ptxas's complaints, with a program that has line tables. */
final class Inspection {
  private record Kind(String name, Template template) implements DiagnosticKind {}

  private static final Kind NOTE = new Kind("NOTE", Template.note("{0}"));
  private static final Kind ERROR = new Kind("PTXAS", Template.error("{0}"));

  private final GpuLink link;
  private final Settings settings;
  private final RemarkOptions wanted;
  private final SourceManager sources;
  private final SourceLines lines;
  private final DiagnosticLog log;
  private final Map<String, Integer> kernelLocations = new HashMap<>();
  private @Nullable String ptxWithLines;

  Inspection(GpuLink link, Settings settings, SourceManager sources, DiagnosticLog log) {
    this.link = link;
    this.settings = settings;
    this.wanted = settings.insight().remarks();
    this.sources = sources;
    this.lines = new SourceLines(sources);
    this.log = log;
    for (IrFunction kernel : Kernels.of(link.module())) {
      kernelLocations.put(kernel.name(), Origins.locationOf(kernel));
    }
  }

  /** ptxas judges the PTX that the user gets, or else that of this program. */
  List<Diagnostic> run(@Nullable PtxProgram emitted) {
    List<Explainer.Explained> kernels = link.explain(wanted);
    boolean wantsUsage = wanted.topics().contains(Remark.Topic.RESOURCES);
    Map<String, Ptxas.Usage> usages = Map.of();
    List<Diagnostic> found = new ArrayList<>();
    try {
      if (wantsUsage || settings.insight().checksPtx()) {
        usages = assemble(emitted == null ? ptxWithLines() : emitted.ptx()).usages();
      }
    } catch (Ptxas.Failure failure) {
      if (settings.insight().checksPtx()) {
        return complaints(failure);
      }
      String reason = requireNonNull(failure.getMessage()).replaceAll("\\s+", " ");
      found.add(
          report(
              kindOf(Remark.Topic.RESOURCES),
              0,
              "registers and occupancy are unknown: " + reason,
              List.of()));
    }
    for (String name : wanted.kernels()) {
      if (!kernelLocations.containsKey(name)) {
        found.add(report(kindOf(null), 0, "there is no kernel '" + name + "'", List.of()));
      }
    }
    for (Explainer.Explained kernel : kernels) {
      found.addAll(remarksOn(kernel, wantsUsage ? usages.get(kernel.kernel().entry()) : null));
    }
    return found;
  }

  private List<Diagnostic> remarksOn(Explainer.Explained kernel, Ptxas.@Nullable Usage usage) {
    List<Remark> remarks = new ArrayList<>(kernel.remarks());
    if (usage != null) {
      remarks.addAll(ResourceRemarks.of(kernel, usage, settings));
    }
    int home = kernelLocations.getOrDefault(kernel.kernel().name(), 0);
    remarks.sort(Comparator.comparingInt(remark -> locate(remark.position(), 0)));
    List<Diagnostic> found = new ArrayList<>();
    boolean hasToldOfGuess = !kernel.group().isGuess();
    for (Remark remark : remarks) {
      List<Remark.Note> notes = new ArrayList<>(remark.notes());
      if (!hasToldOfGuess && remark.topic().dependsOnGroup()) {
        notes.add(
            new Remark.Note(
                null,
                "work-groups of "
                    + kernel.group()
                    + " are assumed; --explain-group or reqd_work_group_size says otherwise"));
        hasToldOfGuess = true;
      }
      String message =
          "in '"
              + kernel.kernel().name()
              + "': "
              + foreignPlace(remark.position())
              + remark.message();
      found.add(report(kindOf(remark.topic()), locate(remark.position(), home), message, notes));
    }
    return found;
  }

  private List<Diagnostic> complaints(Ptxas.Failure original) {
    String ptx = ptxWithLines();
    try {
      assemble(ptx);
    } catch (Ptxas.Failure failure) {
      var origins = new PtxLines(ptx);
      Set<Map.Entry<Integer, String>> distinct = new LinkedHashSet<>();
      for (Ptxas.Complaint complaint : failure.complaints()) {
        DebugPosition origin = origins.origin(complaint.line()).orElse(null);
        distinct.add(
            Map.entry(locate(origin, 0), foreignPlace(origin) + "ptxas: " + complaint.message()));
      }
      if (!distinct.isEmpty()) {
        return distinct.stream()
            .map(each -> report(ERROR, each.getKey(), each.getValue(), List.of()))
            .toList();
      }
    }
    return List.of(
        report(ERROR, 0, requireNonNull(original.getMessage()).replaceAll("\\s+", " "), List.of()));
  }

  private String ptxWithLines() {
    if (ptxWithLines == null) {
      ptxWithLines = link.emit().ptx();
    }
    return ptxWithLines;
  }

  private Ptxas assemble(String ptx) {
    return Ptxas.assemble(ptx, settings.gpu(), settings.insight().ptxasOptions());
  }

  private int locate(@Nullable DebugPosition position, int otherwise) {
    int location = position == null ? 0 : lines.locationOf(position);
    return location == 0 ? otherwise : location;
  }

  /** An object's line tables name a source that this compilation has not read. */
  private String foreignPlace(@Nullable DebugPosition position) {
    return position == null || position.line() == 0 || lines.locationOf(position) != 0
        ? ""
        : position.file() + ":" + position.line() + ": ";
  }

  private static Kind kindOf(Remark.@Nullable Topic topic) {
    return new Kind("REMARK", Template.remark(topic == null ? "" : topic.flag(), "{0}"));
  }

  private Diagnostic report(Kind kind, int location, String message, List<Remark.Note> notes) {
    var diagnostic =
        new Diagnostics(sources, settings.warnings(), 0).report(kind, Span.at(location), message);
    for (Remark.Note note : notes) {
      diagnostic.note(
          NOTE,
          Span.at(locate(note.position(), 0)),
          foreignPlace(note.position()) + note.message());
    }
    return log.publish(diagnostic);
  }
}
