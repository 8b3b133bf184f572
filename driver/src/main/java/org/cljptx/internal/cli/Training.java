package org.cljptx.internal.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.cljptx.internal.cli.exec.ExecCommand;
import org.cljptx.internal.service.CompileService;
import org.cljptx.internal.service.Exercises;
import org.cljptx.internal.service.Installation;

/** The run whose classes and lambdas the launcher keeps in its class-data archive. */
public final class Training {
  /** What serves a program under {@code exec}, and cannot run here for want of one. */
  private static final Pattern SERVING_CLASS =
      Pattern.compile(
          "(org/cljptx/(?:internal/)?(?:opencl|program|runtime|service)/[\\w/$]+)\\.class");

  private Training() {}

  /** Takes a folder for its output. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    var installation = Installation.running();
    Terminal terminal = Terminal.ofProcess();
    String source = installation.warmUpSource().toString();
    int status =
        Main.execute(
            List.of("-DBRIEF", "-arch=sm_90", "--out-dir", arguments[0], source), terminal);
    ExecCommand.emptySession(Path.of(arguments[0]), terminal);
    CompileService.rehearse();
    Exercises.train(installation.warmUpSource());
    try (DirectoryStream<Path> jars =
        Files.newDirectoryStream(installation.lib(), "clj-ptx*.jar")) {
      for (Path jar : jars) {
        loadServingClasses(jar);
      }
    }
    System.exit(status);
  }

  private static void loadServingClasses(Path jar) throws IOException, ClassNotFoundException {
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Matcher name = SERVING_CLASS.matcher(entry.getName());
        if (name.matches()) {
          Training.class.getClassLoader().loadClass(name.group(1).replace('/', '.'));
        }
      }
    }
  }
}
