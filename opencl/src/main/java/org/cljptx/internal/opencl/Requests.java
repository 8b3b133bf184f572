package org.cljptx.internal.opencl;

import java.io.IOException;
import org.cljptx.internal.opencl.build.Builds;
import org.cljptx.internal.opencl.build.Gpu;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.measure.Ledger;
import org.cljptx.internal.opencl.variants.Variants;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;

/**
 * Answers the library during one run of a program.
 *
 * @param duties what the library is to do in each process
 * @param onAttach told of each process that has loaded NVIDIA's OpenCL
 */
record Requests(Message duties, Builds builds, Ledger ledger, Variants variants, Runnable onAttach)
    implements Server.Handler {
  @Override
  public void serve(Message request, Connection connection) throws IOException {
    switch (request.text("request")) {
      case "attach" -> {
        connection.send(duties);
        onAttach.run();
      }
      case "describe" ->
          connection.send(new Gpu(request.nested("device"), builds.policy()).answers());
      case "build" -> builds.serve(Step.BUILD, request, connection);
      case "compile" -> builds.serve(Step.COMPILE, request, connection);
      case "link" -> builds.serve(Step.LINK, request, connection);
      case "restore" -> builds.restore(request, connection);
      case "note-binary" -> ledger.addBinary();
      case "measure" -> ledger.follow(connection);
      case "sample" -> variants.sample(request, connection);
      case "choose" -> variants.choose(request, connection);
      case "load" -> variants.load(request, connection);
      case "watch" -> variants.watch(request, connection);
      default -> throw new IOException("unknown request");
    }
  }
}
