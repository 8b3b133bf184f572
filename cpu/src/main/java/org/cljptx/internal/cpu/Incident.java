package org.cljptx.internal.cpu;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cpu.lower.Layout.Request;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Fault.Place;

/** A call from a running work-item to the Java half. It is valid until that call returns. */
public final class Incident {
  private final Worker worker;
  private final NativeRecords<Request> request;

  Incident(Worker worker, NativeRecords<Request> request) {
    this.worker = worker;
    this.request = request;
  }

  public Worker worker() {
    return worker;
  }

  public Launch launch() {
    return worker.launch();
  }

  /** The linear local id of the work-item. */
  public int item() {
    return worker.items().indexOf(request.get(0, Request.ITEM));
  }

  public long site() {
    return request.get(0, Request.SITE);
  }

  /** One of the three values that came with the call. */
  public long operand(int index) {
    return request.get(0, List.of(Request.FIRST, Request.SECOND, Request.THIRD).get(index));
  }

  int subject() {
    return (int) request.get(0, Request.SUBJECT);
  }

  /** The line, calls and work-item of this incident. */
  public Place place() {
    return launch().place("", site(), worker.group(), item());
  }

  /** Reports a fault at this place, and lets the work-item go on. */
  public void report(Fault.Kind kind, String message) {
    report(fault(kind, message));
  }

  /** Reports a fault, and lets the work-item go on. */
  public void report(Fault fault) {
    launch().report(fault, worker.group());
  }

  /** Reports a fault at this place, and ends the launch. */
  public void stop(Fault.Kind kind, String message) {
    worker.stop(fault(kind, message));
  }

  /** Reports a fault, and ends the launch. */
  public void stop(Fault fault) {
    worker.stop(fault);
  }

  private Fault fault(Fault.Kind kind, String message) {
    return new Fault(kind, message, launch().kernelName(), List.of(place()), Optional.empty());
  }
}
