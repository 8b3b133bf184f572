package org.cljptx.internal.link.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.llvm.ChildJvm;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.Llvm;

/**
 * A child process that reads a file, and writes it anew as bitcode that is safe to read.
 *
 * <p>Once LLVM has loaded, the child prints {@link #READY} and takes the file from its input. It
 * answers {@link #ACCEPTED} and the bitcode, or {@link #REFUSED} and a message, or it dies.
 */
public final class ReaderProcess {
  private static final int READY = 1;
  private static final int ACCEPTED = 2;
  private static final int REFUSED = 3;

  private ReaderProcess() {}

  /**
   * Returns the new bitcode, or nothing if no child can run here.
   *
   * @throws LinkException if the child refuses the file or dies of it
   */
  static Optional<byte[]> run(String file, byte[] contents) {
    int mebibytes = contents.length >> 20;
    Process child;
    try {
      child = ChildJvm.start(ReaderProcess.class, 8 + 4 * mebibytes, 1536 + 128 * mebibytes);
    } catch (IOException e) {
      return Optional.empty();
    }
    try (InputStream answer = child.getInputStream()) {
      if (answer.read() != READY) {
        return Optional.empty();
      }
      try (OutputStream question = child.getOutputStream()) {
        question.write(contents);
      }
      int verdict = answer.read();
      byte[] rest = answer.readAllBytes();
      if (child.onExit().join().exitValue() != 0) {
        throw LinkException.inFile(file, IrInputs.DAMAGED);
      }
      if (verdict != ACCEPTED) {
        throw LinkException.inFile(file, new String(rest, UTF_8));
      }
      return Optional.of(rest);
    } catch (IOException e) {
      throw LinkException.inFile(file, "cannot read LLVM IR: its reader ended early");
    } finally {
      child.destroyForcibly();
    }
  }

  public static void main(String[] unused) throws IOException {
    Llvm.load();
    answer(READY, new byte[0]);
    try {
      answer(ACCEPTED, rewrite("input", System.in.readAllBytes()));
    } catch (LinkException refusal) {
      answer(REFUSED, refusal.errors().get(0).message().getBytes(UTF_8));
    }
  }

  /** The child's work, which may end the process that does it. */
  public static byte[] rewrite(String file, byte[] contents) {
    try (var context = new IrContext();
        var parents = new IrContext()) {
      byte[] bitcode = new IrReader(context, file).readForeign(contents).toBitcode();
      // If the parent would crash on this, that must happen here first.
      new IrReader(parents, file).read(bitcode);
      return bitcode;
    }
  }

  private static void answer(int kind, byte[] rest) throws IOException {
    System.out.write(kind);
    System.out.write(rest);
    System.out.flush();
  }
}
