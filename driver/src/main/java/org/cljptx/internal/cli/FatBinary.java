package org.cljptx.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.driver.IoErrors;
import org.cljptx.internal.driver.ToolFolder;

/** Has the toolkit's fatbinary pack the cubin and the PTX of each architecture into one file. */
final class FatBinary {
  private static final String OUTPUT = "module.fatbin";

  private FatBinary() {}

  static byte[] of(List<Build> builds) {
    // Older drivers cannot undo the compression of newer toolkits.
    List<String> command =
        new ArrayList<>(List.of("fatbinary", "-64", "--compress=false", "--create=" + OUTPUT));
    try (var folder = new ToolFolder()) {
      for (Build build : builds) {
        String cubin = build.gpu() + ".cubin";
        String ptx = build.gpu() + ".ptx";
        Files.write(folder.file(cubin), build.assembled().cubin());
        Files.writeString(folder.file(ptx), build.program().ptx());
        command.add(image("elf", build.gpu(), cubin));
        command.add(image("ptx", build.program().architecture(), ptx));
      }
      ToolFolder.Outcome outcome = folder.run(command);
      if (!outcome.succeeded()) {
        throw new CommandFailure("fatbinary failed:\n" + outcome.log().strip());
      }
      return Files.readAllBytes(folder.file(OUTPUT));
    } catch (IOException e) {
      throw new CommandFailure(
          "cannot run fatbinary, which comes with ptxas: " + IoErrors.reason(e), e);
    }
  }

  private static String image(String kind, String architecture, String file) {
    return "--image3=kind=%s,sm=%s,file=%s"
        .formatted(kind, architecture.substring("sm_".length()), file);
  }
}
