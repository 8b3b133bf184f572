package org.cljptx.internal.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeNVPTXAsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeNVPTXTarget;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeNVPTXTargetInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeNVPTXTargetMC;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeNativeAsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeNativeTarget;
import static org.bytedeco.llvm.global.LLVM.LLVMIsMultithreaded;
import static org.bytedeco.llvm.global.LLVM.LLVMParseCommandLineOptions;

import java.io.PrintStream;
import java.lang.ref.Reference;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.memory.Untracked;
import org.jspecify.annotations.Nullable;

/** The process-wide part of LLVM: its native library, back ends and tuning options. */
public final class Llvm {
  /**
   * LLVM keeps these for the whole process, so only choices that suit every compilation go here.
   */
  private static final List<String> OPTIONS =
      List.of(
          "llvm",
          // Otherwise the readers verify a module with debug information, and abort if it is bad.
          "-disable-auto-upgrade-debug-info",
          // Otherwise a loop's overlap check also bets that each run-time stride is 1.
          "-enable-mem-access-versioning=false",
          // Strength reduction gives each unrolled access a variable of its own, which costs ptxas
          // the registers that it needs to start loads early.
          "-disable-lsr",
          // Up to this many blocks, CodeGenPrepare starts a function afresh after each change.
          "-cgpp-huge-func=1000",
          // The iterations left over by run-time unrolling are unrolled too: short loops have no
          // others.
          "-unroll-remainder");

  static {
    // JavaCPP would initialise Pointer under its loader's lock, which Pointer's initialiser takes
    // too: a deadlock with any thread that makes its first pointer meanwhile.
    var unused = new RawPointer(0);
    loadQuietly();
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
    LLVMInitializeNativeTarget();
    LLVMInitializeNativeAsmPrinter();
    setOptions();
    if (Boolean.getBoolean(NativeCrash.PROPERTY)) {
      NativeCrash.installHandlers();
    }
  }

  private Llvm() {}

  /** Loads LLVM if no thread has yet. Calling this early on another thread hides the delay. */
  public static void load() {
    // The class initialiser does the work, once.
  }

  private static void setOptions() {
    List<BytePointer> words =
        OPTIONS.stream().map(option -> Untracked.cString(option.getBytes(UTF_8))).toList();
    var table = new PointerPointer<BytePointer>(Untracked.zeros(words.size() * Long.BYTES));
    try {
      LLVMParseCommandLineOptions(words.size(), table.put(words.toArray(BytePointer[]::new)), null);
    } finally {
      Reference.reachabilityFence(words);
    }
  }

  /**
   * JavaCPP warns on {@code System.err} that the bindings come from its previous release, and has
   * no switch for that. Other threads' output still passes.
   */
  private static void loadQuietly() {
    PrintStream original = System.err;
    Thread loader = Thread.currentThread();
    System.setErr(
        new PrintStream(original, true) {
          @Override
          public void println(@Nullable String line) {
            if (!Thread.currentThread().equals(loader)) {
              original.println(line);
            }
          }
        });
    try {
      LLVMIsMultithreaded();
    } finally {
      System.setErr(original);
    }
  }
}
