package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.DID_YOU_MEAN;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.ATTRIBUTE_ARGUMENTS;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.GROUP_TOO_LARGE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.MISPLACED_ATTRIBUTE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPECIFIER_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNKNOWN_ATTRIBUTE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_FEATURE;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.TypeName;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.Spelling;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Checks attributes against what they are written on, and reads their arguments. */
final class AttributeResolver {
  /** What attributes can be written on. */
  enum Subject {
    FUNCTION("a function"),
    VARIABLE("a variable"),
    MEMBER("a member"),
    TYPEDEF("a typedef"),
    TAG("a struct, union or enum"),
    STATEMENT("a statement");

    private final String description;

    Subject(String description) {
      this.description = description;
    }
  }

  /** What {@code aligned} means with no argument. */
  private static final int DEFAULT_ALIGNMENT = 16;

  /** The most work-items in a group, and in its last dimension, on every NVIDIA GPU. */
  private static final int GPU_GROUP_ITEMS = 1_024;

  private static final int GPU_GROUP_DEPTH = 64;

  private static final Map<String, FunctionSymbol.Trait> TRAITS =
      Map.of(
          "overloadable", FunctionSymbol.Trait.OVERLOADABLE,
          "always_inline", FunctionSymbol.Trait.ALWAYS_INLINE,
          "noinline", FunctionSymbol.Trait.NOINLINE,
          "noreturn", FunctionSymbol.Trait.NORETURN,
          "cold", FunctionSymbol.Trait.COLD,
          "const", FunctionSymbol.Trait.CONST,
          "pure", FunctionSymbol.Trait.PURE);

  /** These change what a program computes, so ignoring them would give wrong results. */
  private static final Set<String> UNSUPPORTED = Set.of("alias", "cleanup", "constructor", "mode");

  /** These are safe to ignore. */
  private static final List<String> HINTS =
      List.of(
          "unused",
          "used",
          "maybe_unused",
          "assume_aligned",
          "convergent",
          "deprecated",
          "endian",
          "flatten",
          "gnu_inline",
          "hot",
          "may_alias",
          "nodebug",
          "noduplicate",
          "nonnull",
          "nosvm",
          "nothrow",
          "returns_nonnull",
          "visibility",
          "warn_unused_result");

  private static final Map<String, Set<Subject>> SUBJECTS = subjects();

  private final Context context;

  AttributeResolver(Context context) {
    this.context = context;
  }

  static boolean isKnown(String name) {
    return SUBJECTS.containsKey(name);
  }

  private static Map<String, Set<Subject>> subjects() {
    Map<String, Set<Subject>> subjects = new HashMap<>();
    subjects.put("aligned", EnumSet.complementOf(EnumSet.of(Subject.STATEMENT)));
    subjects.put("packed", Set.of(Subject.MEMBER, Subject.TAG));
    subjects.put("weak", Set.of(Subject.FUNCTION, Subject.VARIABLE));

    subjects.put("opencl_unroll_hint", Set.of(Subject.STATEMENT));
    subjects.put("fallthrough", Set.of(Subject.STATEMENT));
    for (String name : List.of("reqd_work_group_size", "work_group_size_hint", "vec_type_hint")) {
      subjects.put(name, Set.of(Subject.FUNCTION));
    }
    for (String name : TypeAttributes.NAMES) {
      subjects.put(name, EnumSet.complementOf(EnumSet.of(Subject.TAG, Subject.STATEMENT)));
    }
    for (String name : TRAITS.keySet()) {
      subjects.put(name, Set.of(Subject.FUNCTION));
    }
    for (String name : HINTS) {
      subjects.put(name, EnumSet.allOf(Subject.class));
    }
    return Map.copyOf(subjects);
  }

  Attributes resolve(List<Attribute> written, Subject subject) {
    if (written.isEmpty()) {
      return Attributes.NONE;
    }
    int alignment = 0;
    Set<FunctionSymbol.Trait> traits = EnumSet.noneOf(FunctionSymbol.Trait.class);
    Map<String, Attribute> byName = new HashMap<>();
    for (Attribute attribute : written) {
      if (!applies(attribute, subject)) {
        continue;
      }
      FunctionSymbol.Trait trait = TRAITS.get(attribute.name());
      if (trait != null) {
        traits.add(trait);
      } else if (attribute.name().equals("aligned")) {
        alignment = Math.max(alignment, alignment(attribute));
      } else {
        byName.put(attribute.name(), attribute);
      }
    }
    return new Attributes(
        alignment,
        byName.containsKey("packed"),
        byName.containsKey("weak"),
        byName.containsKey("unused")
            || byName.containsKey("used")
            || byName.containsKey("maybe_unused"),
        traits,
        new FunctionSymbol.KernelHints(
            requiredSize(byName.get("reqd_work_group_size")),
            groupSize(byName.get("work_group_size_hint")),
            vectorHint(byName.get("vec_type_hint"))),
        unrollHint(byName.get("opencl_unroll_hint")));
  }

  private boolean applies(Attribute attribute, Subject subject) {
    String name = attribute.name();
    Set<Subject> subjects = SUBJECTS.getOrDefault(name, Set.of());
    if (UNSUPPORTED.contains(name)) {
      context.report(UNSUPPORTED_FEATURE, attribute.span(), "attribute '" + name + "'");
    } else if (subject == Subject.TAG && TypeAttributes.NAMES.contains(name)) {
      context.report(SPECIFIER_NOT_ALLOWED, attribute.span(), name, subject.description);
    } else if (subjects.isEmpty()) {
      Diagnostic warning = context.report(UNKNOWN_ATTRIBUTE, attribute.span(), name);
      Spelling.closest(name, SUBJECTS.keySet())
          .ifPresent(known -> warning.note(DID_YOU_MEAN, Span.NONE, known));
    } else if (!subjects.contains(subject)) {
      context.report(MISPLACED_ATTRIBUTE, attribute.span(), name, subject.description);
    }
    return subjects.contains(subject);
  }

  private int alignment(Attribute attribute) {
    if (attribute.typeArgument() != null) {
      QualType type = context.types().resolve(attribute.typeArgument());
      return type.type().isComplete() ? type.alignment() : refuse(attribute, "a complete type");
    }
    if (attribute.arguments().isEmpty()) {
      return DEFAULT_ALIGNMENT;
    }
    List<Integer> values = positiveIntegers(attribute, 1, "one power of two");
    if (values.isEmpty()) {
      return 0;
    }
    int value = values.get(0);
    return Integer.bitCount(value) == 1 && value <= Limits.ALIGNMENT
        ? value
        : refuse(attribute, "one power of two, at most " + Limits.ALIGNMENT);
  }

  private FunctionSymbol.@Nullable GroupSize requiredSize(@Nullable Attribute attribute) {
    FunctionSymbol.GroupSize size = groupSize(attribute);
    if (attribute != null
        && size != null
        && (size.x() * size.y() * size.z() > GPU_GROUP_ITEMS || size.z() > GPU_GROUP_DEPTH)) {
      context.report(GROUP_TOO_LARGE, attribute.span(), GPU_GROUP_ITEMS, GPU_GROUP_DEPTH);
    }
    return size;
  }

  private FunctionSymbol.@Nullable GroupSize groupSize(@Nullable Attribute attribute) {
    if (attribute == null) {
      return null;
    }
    List<Integer> size = positiveIntegers(attribute, 3, "three positive integers");
    if (size.isEmpty()) {
      return null;
    }
    // ptxas crashes on a product that overflows.
    if ((double) size.get(0) * size.get(1) * size.get(2) > Limits.WORK_GROUP_ITEMS) {
      refuse(attribute, "sizes whose product is at most " + Limits.WORK_GROUP_ITEMS);
      return null;
    }
    return new FunctionSymbol.GroupSize(size.get(0), size.get(1), size.get(2));
  }

  private @Nullable Type vectorHint(@Nullable Attribute attribute) {
    if (attribute == null) {
      return null;
    }
    TypeName name = attribute.typeArgument();
    Type type = name == null ? SpecialType.VOID : context.types().resolve(name).type();
    if (!CastChecker.hasBits(type) && !type.isError()) {
      refuse(attribute, "a scalar or vector type");
    }
    return type;
  }

  private Stmt.Unroll unrollHint(@Nullable Attribute attribute) {
    if (attribute == null) {
      return Stmt.Unroll.UNSPECIFIED;
    }
    List<Integer> count =
        attribute.arguments().isEmpty()
            ? List.of()
            : positiveIntegers(attribute, 1, "one positive integer");
    return count.isEmpty() ? Stmt.Unroll.FULLY : new Stmt.Unroll(count.get(0));
  }

  /** The arguments, or none after an error. */
  private List<Integer> positiveIntegers(Attribute attribute, int count, String wanted) {
    List<Integer> values = new ArrayList<>();
    for (Expression argument : attribute.arguments()) {
      OptionalLong value =
          context.expressions().integerConstant(argument, "an attribute's argument");
      if (value.isEmpty()) {
        return List.of();
      }
      if (value.getAsLong() > 0 && value.getAsLong() <= Integer.MAX_VALUE) {
        values.add((int) value.getAsLong());
      }
    }
    if (values.size() != count || attribute.arguments().size() != count) {
      refuse(attribute, wanted);
      return List.of();
    }
    return values;
  }

  private int refuse(Attribute attribute, String wanted) {
    context.report(ATTRIBUTE_ARGUMENTS, attribute.span(), attribute.name(), wanted);
    return 0;
  }
}
