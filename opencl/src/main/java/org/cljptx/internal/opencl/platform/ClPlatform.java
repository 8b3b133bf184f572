package org.cljptx.internal.opencl.platform;

import java.util.List;
import java.util.Set;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostProcess;
import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostMemory;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.queue.CommandQueue;

/** The one platform of this process, with its one device and all that its objects share. */
public final class ClPlatform extends ClObject {
  private final HostProcess process;
  private final Handles handles;
  private final ClDevice device;
  private final List<ClDevice> guises;
  private final Compiler compiler;
  private final Reporter reporter;

  /** For the contents of new memory objects. */
  private final CommandQueue uploads;

  public ClPlatform(HostProcess process, ClDevice device, Compiler compiler, Reporter reporter) {
    this.process = process;
    this.handles = new Handles(process.handleSpace());
    this.device = device;
    this.guises = device.guises();
    this.compiler = compiler;
    this.reporter = reporter;
    this.uploads = new CommandQueue(device.backend(), Set.of(CommandQueue.Trait.LENIENT));
    // These come first, so that they have the same handles in the child of a fork.
    handles.add(this, process.attaching());
    for (ClDevice guise : guises) {
      handles.add(guise, process.attaching());
    }
    handles.skipInherited();
  }

  public HostProcess process() {
    return process;
  }

  public Handles handles() {
    return handles;
  }

  public ClDevice device() {
    return device;
  }

  /** Returns the device for a host that asks for some types: as a GPU, if that is among them. */
  public ClDevice deviceOf(long types) {
    // CL_DEVICE_TYPE_ALL has 32 bits, which Java's bindings extend as a sign.
    Status.INVALID_DEVICE_TYPE.unless(
        (int) types == -1 || (types > 0 && types < 2 * Cl.DEVICE_TYPE_CUSTOM),
        "there is no such type of device");
    return guises.stream()
        .filter(guise -> (types & (guise.type() | Cl.DEVICE_TYPE_DEFAULT)) != 0)
        .findFirst()
        .orElseThrow(Status.DEVICE_NOT_FOUND::quietly);
  }

  public Compiler compiler() {
    return compiler;
  }

  public Reporter reporter() {
    return reporter;
  }

  /** The host's side of a transfer. */
  public HostMemory hostMemory(HostRows rows, Extent size) {
    return new HostTransfer(process, rows, size);
  }

  void upload(HostRows source, Region target, Extent size) {
    var write = new Command.Write(hostMemory(source, size), target, size);
    ClEvent.await(uploads.run(write, List.of(), List.of()));
  }
}
