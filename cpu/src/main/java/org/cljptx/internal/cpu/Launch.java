package org.cljptx.internal.cpu;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cljptx.internal.cpu.commands.CommandCheck;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Fault.Place;

/**
 * What the workers and the checks of one launch share.
 *
 * @param arena lives as long as the launch
 * @param workers how many threads run it
 */
public record Launch(
    CpuKernel kernel,
    Grid grid,
    LaunchPlan plan,
    Arena arena,
    FaultLog log,
    CommandCheck commandCheck,
    int workers) {
  public String kernelName() {
    return kernel.description().name();
  }

  /** The highest site of the program. */
  public long lastSite() {
    return kernel.code().annotations().sites().last();
  }

  /** Reports a fault that was found in the group with the given linear id. */
  public void report(Fault fault, long group) {
    log.add(fault, group);
  }

  /** A site, with no work-item. */
  public Place place(String role, long site) {
    return new Place(role, kernel.code().annotations().sites().calls(site), Optional.empty());
  }

  /** A site, with the work-item that has the given linear ids. */
  public Place place(String role, long site, long group, int item) {
    Extent groupId = grid.groups().position(group);
    Extent localId = grid.localSize().position(item);
    var workItem =
        new Fault.WorkItem(list(grid.globalId(groupId, localId)), list(groupId), list(localId));
    return new Place(role, place(role, site).calls(), Optional.of(workItem));
  }

  private List<Long> list(Extent id) {
    return IntStream.range(0, grid.dimensions()).mapToObj(id::get).toList();
  }
}
