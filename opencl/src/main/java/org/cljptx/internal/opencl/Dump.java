package org.cljptx.internal.opencl;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.opencl.build.BuildRecord;
import org.cljptx.internal.opencl.build.Unit;

/** Keeps each program's sources, options, log and PTX in a folder, under the program's id. */
record Dump(Path folder) {
  void writeOrExplain(BuildRecord build, PrintStream err) {
    try {
      write(build);
    } catch (IOException e) {
      err.println("clj-ptx: cannot dump program " + build.id() + ": " + e.getMessage());
    }
  }

  private void write(BuildRecord build) throws IOException {
    List<Unit> units = build.units();
    for (int i = 0; i < units.size(); i++) {
      String stem = build.id() + (units.size() > 1 ? "-" + (i + 1) : "");
      Files.write(folder.resolve(stem + ".cl"), units.get(i).source());
      for (Map.Entry<String, String> header : units.get(i).headers().entrySet()) {
        // A name is the host's text, and must not lead out of the folder.
        write(stem + "." + header.getKey().replaceAll("[^\\w.-]", "_"), header.getValue());
      }
    }
    write(build.id() + ".options", build.options() + "\n");
    write(build.id() + ".log", build.log());
    write(build.id() + ".ptx", build.ptx());
  }

  private void write(String name, String text) throws IOException {
    if (!text.isEmpty()) {
      Files.writeString(folder.resolve(name), text);
    }
  }
}
