package org.cljptx.internal.link.diag;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.MetadataFactory;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Traces IR back to the user's source, for errors. The front end marks positions with {@code
 * !srcloc}; linking marks each of the user's symbols with its input file.
 */
public final class Origins {
  private static final String LOCATION = "srcloc";
  private static final String FILE = "srcfile";

  private Origins() {}

  public static void markFile(IrModule module, String file) {
    MetadataFactory metadata = module.context().metadata();
    Metadata node = metadata.node(metadata.string(file));
    module.symbols().forEach(symbol -> symbol.setMetadata(FILE, node));
  }

  /** Whether a symbol comes from an input, not from the library. */
  public static boolean isUsers(GlobalValue symbol) {
    return symbol.metadata(FILE) != null;
  }

  /** Lets a symbol or instruction that stands in for another be blamed at the same place. */
  public static void copy(Instruction from, Instruction to) {
    to.setMetadata(LOCATION, from.metadata(LOCATION));
  }

  /** Removes the marks, which mean nothing outside the compilation that made them. */
  public static void forget(IrModule module) {
    module.symbols().forEach(Origins::forget);
  }

  public static void forget(GlobalValue symbol) {
    symbol.removeMetadata(LOCATION);
    symbol.removeMetadata(FILE);
    if (symbol instanceof IrFunction function) {
      function.instructions().forEach(instruction -> instruction.setMetadata(LOCATION, null));
    }
  }

  /** An error at a value, or else at the nearest user's code that contains or uses it. */
  public static LinkError error(Value culprit, String message) {
    int location = 0;
    Set<Value> seen = new HashSet<>();
    for (Value value = culprit; value != null && seen.add(value); value = outwards(value)) {
      if (location == 0) {
        location = locationOf(value);
      }
      if (value instanceof GlobalValue symbol && symbol.metadata(FILE) != null) {
        String file = requireNonNull(symbol.metadata(FILE)).operands().get(0).asString();
        return new LinkError(message, location, requireNonNull(file));
      }
    }
    return new LinkError(message, location, "");
  }

  private static @Nullable Value outwards(Value value) {
    if (value instanceof Instruction instruction) {
      return instruction.function();
    }
    List<Value> users = value.users();
    return users.isEmpty() ? null : users.get(0);
  }

  /** The front end's location of an instruction or symbol, or 0. */
  public static int locationOf(Value value) {
    Metadata node = null;
    if (value instanceof Instruction instruction) {
      node = instruction.metadata(LOCATION);
    } else if (value instanceof GlobalValue symbol) {
      node = symbol.metadata(LOCATION);
    }
    return node == null ? 0 : (int) node.operands().get(0).asInteger().orElse(0);
  }
}
