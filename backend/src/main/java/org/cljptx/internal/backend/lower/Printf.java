package org.cljptx.internal.backend.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Lowers {@code printf} to one call of the driver's {@code vprintf}, so that its output is never
 * interleaved. That knows only C's scalar conversions, so vectors are spelled out in the format,
 * and each length modifier is replaced by the one that fits the argument.
 */
public final class Printf implements ModulePass {
  /** The driver ignores arguments beyond these, so a longer call is made in pieces. */
  private static final int MAX_ARGUMENTS = 32;

  private static final Pattern CONVERSION =
      Pattern.compile(
          "%%|%([-+ #0]*[0-9*]*(?:\\.[0-9*]*)?)(?:v([0-9]{1,2}))?(hh|hl|ll|[hlztjL])?([a-zA-Z])");

  private static final Pattern UNKNOWN_TO_DRIVER = Pattern.compile("%[-+ #0-9*.]*(hh|[vztjL])");

  /** The format and the arguments of one {@code vprintf}. */
  private record Piece(StringBuilder format, List<Value> scalars) {
    Piece() {
      this(new StringBuilder(), new ArrayList<>());
    }
  }

  @Override
  public void run(IrModule module, PassContext context) {
    IrFunction printf = module.function("printf");
    if (printf != null && printf.isDeclaration()) {
      var lowering = new Lowering(module);
      var formats = new PrintfFormats(printf, lowering.strings, lowering.builder);
      for (Call call : printf.calls()) {
        boolean needsLiteral = needsLiteral(call);
        if (formats.separateChoices(call, needsLiteral ? CONVERSION : UNKNOWN_TO_DRIVER)
            && needsLiteral) {
          // What is left is a format that OpenCL forbids, which only the running kernel can tell.
          call.replaceWith(module.context().constants().i32(-1));
        }
      }
      printf.calls().forEach(lowering::lowerCall);
      printf.erase();
    }
  }

  private static boolean needsLiteral(Call call) {
    List<Value> values = call.arguments().subList(1, call.arguments().size());
    return values.size() > MAX_ARGUMENTS || values.stream().anyMatch(v -> v.type().isVector());
  }

  /** Lowers the calls of one module, which share equal formats. */
  private static final class Lowering {
    private final IrModule module;
    private final IrTypes types;
    private final Constants constants;
    private final IrBuilder builder;
    private final StringLiterals strings;
    private final Map<String, GlobalVariable> formats = new HashMap<>();

    Lowering(IrModule module) {
      this.module = module;
      this.types = module.context().types();
      this.constants = module.context().constants();
      this.builder = module.context().newBuilder();
      this.strings = new StringLiterals(module);
    }

    private void lowerCall(Call call) {
      builder.positionBefore(call);
      Deque<Value> arguments = new ArrayDeque<>(call.arguments());
      Value format = arguments.remove();
      String text = strings.textAt(format);
      Deque<Piece> pieces = new ArrayDeque<>(List.of(new Piece()));
      if (text == null) {
        if (needsLiteral(call)) {
          throw new LinkException(
              Origins.error(
                  call,
                  "to print vectors or over %s values, printf needs a string literal as its format"
                      .formatted(MAX_ARGUMENTS)));
        }
        arguments.forEach(argument -> pieces.getLast().scalars().add(promote(argument, true)));
      } else {
        Matcher conversion = CONVERSION.matcher(text);
        while (conversion.find()) {
          conversion.appendReplacement(pieces.getLast().format(), "");
          expand(conversion, arguments, pieces);
        }
        conversion.appendTail(pieces.getLast().format());
      }
      // vprintf counts the arguments or is negative; OpenCL's printf gives 0 or -1.
      Value counts = null;
      for (Piece piece : pieces) {
        Value own = text == null ? format : formatVariable(piece.format().toString());
        Value count = vprintf(own, piece.scalars(), call);
        counts = counts == null ? count : builder.binary(Opcode.OR, counts, count);
      }
      call.replaceWith(
          builder.binary(Opcode.ASHR, requireNonNull(counts), constants.i32(Integer.SIZE - 1)));
    }

    private Value vprintf(Value format, List<Value> scalars, Call call) {
      IrType pointer = types.pointer(AddressSpace.GENERIC);
      IrFunction vprintf =
          module.declare("vprintf", types.function(types.i32(), List.of(pointer, pointer)));
      Value buffer = scalars.isEmpty() ? constants.zero(pointer) : pack(scalars, call);
      return builder.call(vprintf, promote(format, false), buffer);
    }

    /** Takes one conversion's arguments, and adds a conversion to the pieces for each scalar. */
    private void expand(MatchResult conversion, Deque<Value> arguments, Deque<Piece> pieces) {
      String options = conversion.group(1);
      if (options == null) {
        pieces.getLast().format().append(conversion.group());
        return;
      }
      long stars = options.chars().filter(c -> c == '*').count();
      if (arguments.size() <= stars) {
        pieces.getLast().format().append('%').append(conversion.group());
        return;
      }
      List<Value> starred = Stream.generate(arguments::remove).limit(stars).toList();
      String letter = conversion.group(4);
      String separator = "";
      for (Value lane : lanes(arguments.remove())) {
        if (pieces.getLast().scalars().size() + stars >= MAX_ARGUMENTS) {
          pieces.add(new Piece());
        }
        Value scalar = promote(narrow(lane, conversion.group(3)), "dic".contains(letter));
        boolean isLong = scalar.type().isInteger(Long.SIZE) && "diouxX".contains(letter);
        Piece piece = pieces.getLast();
        piece.scalars().addAll(starred);
        piece.scalars().add(scalar);
        piece.format().append(separator + "%" + options + (isLong ? "l" : "") + letter);
        separator = ",";
      }
    }

    /**
     * Does what {@code hh} and {@code h} ask of a promoted integer, as the driver lacks {@code hh}.
     */
    private Value narrow(Value value, @Nullable String length) {
      if (!value.type().isInteger() || !("hh".equals(length) || "h".equals(length))) {
        return value;
      }
      return builder.resizeInteger(value, "h".equals(length) ? types.i16() : types.i8(), false);
    }

    private Value promote(Value value, boolean signed) {
      IrType type = value.type();
      if (type.isFloatingPoint()) {
        return builder.resizeFloat(value, types.f64());
      }
      if (type.isPointer()) {
        return builder.cast(Opcode.ADDR_SPACE_CAST, value, types.pointer(AddressSpace.GENERIC));
      }
      if (!type.isInteger()) {
        return value;
      }
      // No conversion prints more than 64 bits.
      return builder.resizeInteger(
          value, type.integerWidth() <= Integer.SIZE ? types.i32() : types.i64(), signed);
    }

    private List<Value> lanes(Value value) {
      return value.type().isVector()
          ? IntStream.range(0, value.type().vectorLength())
              .mapToObj(i -> builder.extractElement(value, i))
              .toList()
          : List.of(value);
    }

    private Value pack(List<Value> scalars, Call call) {
      IrType layout = types.struct(scalars.stream().map(Value::type).toList(), false);
      builder.positionAtStart(call.function().entry());
      Value buffer = builder.alloca(layout, Long.BYTES);
      builder.positionBefore(call);
      for (int i = 0; i < scalars.size(); i++) {
        Value scalar = scalars.get(i);
        builder.store(
            scalar,
            builder.fieldAddress(layout, buffer, i),
            module.dataLayout().alignmentOf(scalar.type()));
      }
      return buffer;
    }

    private GlobalVariable formatVariable(String format) {
      return formats.computeIfAbsent(
          format,
          text -> {
            Value bytes = constants.bytes((text + '\0').getBytes(ISO_8859_1));
            GlobalVariable variable =
                module.addVariable("$format" + formats.size(), bytes.type(), AddressSpace.GLOBAL);
            variable.setInitializer(bytes);
            variable.setReadOnly(true);
            variable.setLinkage(Linkage.PRIVATE);
            variable.setAlignment(1);
            return variable;
          });
    }
  }
}
