package org.cljptx.internal.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.LLVMAddAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMAddCallSiteAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateConstantRangeAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateTypeAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAttributeCountAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAttributesAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteAttributeCount;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteAttributes;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeAttributeValue;
import static org.bytedeco.llvm.global.LLVM.LLVMIsStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveCallSiteStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveEnumAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveStringAttributeAtIndex;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMAttributeRef;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a function or call, of its result, or of one of its parameters. Names are
 * spelled as in textual IR.
 */
public final class Attributes {
  static final int FUNCTION = -1;
  static final int RETURN = 0;
  static final int FIRST_PARAMETER = 1;

  /** What a function may do to memory: the encodings of the {@code memory} attribute. */
  public enum Memory {
    NONE(0),
    ACCESSES_HIDDEN_STATE(0b00_11_00),
    READS(0b01_01_01);

    private final int bits;

    Memory(int bits) {
      this.bits = bits;
    }
  }

  private final Value owner;
  private final int index;
  private final IrContext context;

  Attributes(Value owner, int index) {
    this.owner = owner;
    this.index = index;
    this.context = owner.context;
  }

  public void add(String... names) {
    for (String name : names) {
      add(name, 0);
    }
  }

  /** Adds an attribute with a number, such as {@code align}. */
  public void add(String name, long value) {
    attach(LLVMCreateEnumAttribute(context.ref, context.attributeKind(name), value));
  }

  /** Adds an attribute with a type, such as {@code byval}. */
  public void add(String name, IrType type) {
    attach(LLVMCreateTypeAttribute(context.ref, context.attributeKind(name), type.ref));
  }

  /** Adds a quoted attribute, {@code "key"="value"}. */
  public void addString(String key, String value) {
    Marshal.Text k = context.marshal.text(key);
    Marshal.Text v = context.marshal.text(value);
    attach(
        LLVMCreateStringAttribute(context.ref, k.pointer(), k.length(), v.pointer(), v.length()));
  }

  /** Says that an integer of at most 64 bits is at least {@code low} and below {@code high}. */
  public void addRange(int bits, long low, long high) {
    attach(
        LLVMCreateConstantRangeAttribute(
            context.ref,
            context.attributeKind("range"),
            bits,
            new long[] {low},
            new long[] {high}));
  }

  public void setMemory(Memory memory) {
    add("memory", memory.bits);
  }

  public boolean has(String name) {
    return find(name) != null;
  }

  /** The number of an attribute such as {@code align}, or 0 if it is absent. */
  public long number(String name) {
    LLVMAttributeRef attribute = find(name);
    return attribute == null ? 0 : LLVMGetEnumAttributeValue(attribute);
  }

  /** The type of an attribute such as {@code byval}. */
  public @Nullable IrType type(String name) {
    LLVMAttributeRef attribute = find(name);
    return attribute == null ? null : new IrType(context, LLVMGetTypeAttributeValue(attribute));
  }

  /** The value of a quoted attribute. */
  public @Nullable String string(String key) {
    Marshal.Text text = context.marshal.text(key);
    LLVMAttributeRef attribute =
        owner instanceof Call
            ? LLVMGetCallSiteStringAttribute(owner.ref, index, text.pointer(), text.length())
            : LLVMGetStringAttributeAtIndex(owner.ref, index, text.pointer(), text.length());
    if (attribute == null) {
      return null;
    }
    int[] length = new int[1];
    BytePointer start = LLVMGetStringAttributeValue(attribute, length);
    return new String(Marshal.copy(start, length[0]), UTF_8);
  }

  public void remove(String name) {
    if (owner instanceof Call) {
      LLVMRemoveCallSiteEnumAttribute(owner.ref, index, context.attributeKind(name));
    } else {
      LLVMRemoveEnumAttributeAtIndex(owner.ref, index, context.attributeKind(name));
    }
  }

  public void removeString(String key) {
    Marshal.Text text = context.marshal.text(key);
    if (owner instanceof Call) {
      LLVMRemoveCallSiteStringAttribute(owner.ref, index, text.pointer(), text.length());
    } else {
      LLVMRemoveStringAttributeAtIndex(owner.ref, index, text.pointer(), text.length());
    }
  }

  /** Removes the quoted attributes whose keys are not among {@code keys}. */
  public void retainStrings(Set<String> keys) {
    for (LLVMAttributeRef attribute : all()) {
      if (LLVMIsStringAttribute(attribute) != 0) {
        int[] length = new int[1];
        BytePointer start = LLVMGetStringAttributeKind(attribute, length);
        String key = new String(Marshal.copy(start, length[0]), UTF_8);
        if (!keys.contains(key)) {
          removeString(key);
        }
      }
    }
  }

  public void copyFrom(Attributes source) {
    source.all().forEach(this::attach);
  }

  private List<LLVMAttributeRef> all() {
    boolean call = owner instanceof Call;
    int count =
        call
            ? LLVMGetCallSiteAttributeCount(owner.ref, index)
            : LLVMGetAttributeCountAtIndex(owner.ref, index);
    PointerPointer<Pointer> attributes = context.marshal.outArray(count);
    if (call) {
      LLVMGetCallSiteAttributes(owner.ref, index, attributes);
    } else {
      LLVMGetAttributesAtIndex(owner.ref, index, attributes);
    }
    return IntStream.range(0, count)
        .mapToObj(i -> new LLVMAttributeRef(attributes.get(i)))
        .toList();
  }

  private @Nullable LLVMAttributeRef find(String name) {
    return owner instanceof Call
        ? LLVMGetCallSiteEnumAttribute(owner.ref, index, context.attributeKind(name))
        : LLVMGetEnumAttributeAtIndex(owner.ref, index, context.attributeKind(name));
  }

  private void attach(LLVMAttributeRef attribute) {
    if (owner instanceof Call) {
      LLVMAddCallSiteAttribute(owner.ref, index, attribute);
    } else {
      LLVMAddAttributeAtIndex(owner.ref, index, attribute);
    }
  }
}
