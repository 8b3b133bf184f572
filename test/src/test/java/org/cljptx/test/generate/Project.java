package org.cljptx.test.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.cljptx.internal.cli.Main;
import org.cljptx.internal.cli.Terminal;
import org.cljptx.internal.driver.Words;
import org.cljptx.runtime.Device;

/** A user's project, with kernels in {@code cl} and all that is made of them in {@code out}. */
record Project(Path folder) {
  void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** Gives what the command printed. */
  String generate(int status, String options) {
    var output = new ByteArrayOutputStream();
    var stream = new PrintStream(output, true, UTF_8);
    var terminal = new Terminal(folder, InputStream.nullInputStream(), stream, stream, false);
    int actual =
        Main.execute(Words.split("generate cl --package app --java out " + options), terminal);
    assertEquals(status, actual, output.toString(UTF_8));
    return output.toString(UTF_8);
  }

  /** Compiles the classes with a method of these statements, and gives javac's complaints. */
  String javac(String statements) throws IOException {
    write(
        "out/app/Use.java",
        """
        package app;
        import java.util.*;
        import org.cljptx.runtime.*;
        public class Use implements java.util.function.Function<Device, Object> {
          @Override public Object apply(Device device) {
            var queue = device.newQueue();
            %s
          }
        }
        """
            .formatted(statements));
    List<String> words = new ArrayList<>(Words.split("-proc:none -encoding US-ASCII -Werror"));
    words.addAll(Words.split("-Xlint:all,-path,-classfile -Xdoclint:all,-missing -cp"));
    words.add(System.getProperty("java.class.path"));
    try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(words::add);
    }
    var output = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler().run(null, output, output, words.toArray(String[]::new));
    return output.toString(UTF_8);
  }

  /** Runs statements that have a {@code device} and a {@code queue}, and gives what they return. */
  String run(Device device, String statements) throws IOException, ReflectiveOperationException {
    assertEquals("", javac(statements));
    URL[] path = {folder.resolve("out").toUri().toURL()};
    try (var loader = new URLClassLoader(path, Project.class.getClassLoader())) {
      @SuppressWarnings("unchecked")
      var use =
          (Function<Device, Object>) loader.loadClass("app.Use").getConstructor().newInstance();
      return String.valueOf(use.apply(device));
    }
  }
}
