package org.cljptx.internal.backend.analysis;

import static org.cljptx.internal.link.ir.Match.any;
import static org.cljptx.internal.link.ir.Match.integer;
import static org.cljptx.internal.link.ir.Match.op;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.cljptx.internal.link.ir.Match;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Works out the alignment of addresses, supposing that a kernel's buffers start at 16 bytes. */
public final class KnownAlignment {
  public static final int BUFFER_ALIGNMENT = 16;

  private static final Match OFFSET_BY_INT =
      op(Opcode.GET_ELEMENT_PTR, any(), op(Opcode.ZEXT, integer(Integer.SIZE)));

  private final DataLayout layout;
  private final Map<Value, Integer> known = new HashMap<>();

  /** The parameters that the results so far depend on. */
  private final Set<Argument> buffers = new LinkedHashSet<>();

  public KnownAlignment(DataLayout layout) {
    this.layout = layout;
  }

  /** The largest power of two, up to 16, that is sure to divide an integer or address. */
  public int of(Value value) {
    Integer cached = known.get(value);
    if (cached == null) {
      // A cycle that does not lead straight back to its phi is taken to keep no alignment.
      known.put(value, 1);
      cached = Math.min(compute(value), BUFFER_ALIGNMENT);
      known.put(value, cached);
    }
    return cached;
  }

  /** The parameters whose alignment has been supposed. */
  public Set<Argument> buffers() {
    return buffers;
  }

  /** Whether this points into a space where a kernel's parameters can have wide accesses. */
  public static boolean isBufferAddress(Value address) {
    return address.type().isPointer(AddressSpace.GLOBAL)
        || address.type().isPointer(AddressSpace.LOCAL);
  }

  /** Whether this is an offset into dynamic shared memory: the CUDA ABI's local pointer. */
  private boolean isDynamicLocal(Value address) {
    return OFFSET_BY_INT.matches(address)
        && address.operand(0) instanceof GlobalVariable memory
        && memory.isDeclaration()
        && layout.alignmentOf(memory) >= BUFFER_ALIGNMENT;
  }

  private int suppose(Argument parameter) {
    buffers.add(parameter);
    return BUFFER_ALIGNMENT;
  }

  private int compute(Value value) {
    if (value instanceof Argument parameter) {
      return isBufferAddress(parameter) ? suppose(parameter) : 1;
    }
    if (isDynamicLocal(value) && value.operand(1).operand(0) instanceof Argument offset) {
      return suppose(offset);
    }
    OptionalLong constant = value.asInteger();
    if (constant.isPresent()) {
      return ofNumber(constant.getAsLong());
    }
    return switch (value.opcode()) {
      case ADD, SUB, OR -> Math.min(of(value.operand(0)), of(value.operand(1)));
      case AND -> Math.max(of(value.operand(0)), of(value.operand(1)));
      case MUL -> of(value.operand(0)) * of(value.operand(1));
      case SHL ->
          of(value.operand(0))
              << Math.min(value.operand(1).asInteger().orElse(0) & 0xff, Byte.SIZE);
      case SEXT, ZEXT, TRUNC, PTR_TO_INT -> of(value.operand(0));
      case SELECT -> Math.min(of(value.operand(1)), of(value.operand(2)));
      case GET_ELEMENT_PTR -> Math.min(of(value.operand(0)), ofOffset(value));
      case PHI ->
          value.operands().stream().mapToInt(incoming -> ofStep(value, incoming)).min().orElse(1);
      default -> 1;
    };
  }

  /** A variable keeps the alignment that its start and its steps share. */
  private int ofStep(Value variable, Value incoming) {
    boolean steps = incoming.opcode() == Opcode.ADD || incoming.opcode() == Opcode.GET_ELEMENT_PTR;
    if (!steps || !incoming.operand(0).equals(variable)) {
      return of(incoming);
    }
    return incoming.opcode() == Opcode.ADD ? of(incoming.operand(1)) : ofOffset(incoming);
  }

  private int ofOffset(Value address) {
    IrType type = address.sourceElementType();
    int alignment = of(address.operand(1)) * ofNumber(layout.sizeOf(type));
    for (Value index : address.operands().stream().skip(2).toList()) {
      if (type.kind() == IrType.Kind.STRUCT) {
        int field = (int) index.asInteger().orElseThrow();
        alignment = Math.min(alignment, ofNumber(layout.offsetOf(type, field)));
        type = type.fields().get(field);
      } else {
        type = type.element();
        alignment = Math.min(alignment, of(index) * ofNumber(layout.sizeOf(type)));
      }
    }
    return alignment;
  }

  private static int ofNumber(long number) {
    return (int) Long.lowestOneBit(number | BUFFER_ALIGNMENT);
  }
}
