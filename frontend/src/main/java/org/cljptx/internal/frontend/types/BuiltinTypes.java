package org.cljptx.internal.frontend.types;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.MEMORY_ORDER;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.jspecify.annotations.Nullable;

/** The type names that every program can use without declaring them. */
public final class BuiltinTypes {
  public static final QualType SIZE_T = deviceSized("size_t", ScalarType.ULONG);
  public static final QualType MEM_FENCE_FLAGS = alias("cl_mem_fence_flags", ScalarType.UINT);
  public static final QualType MEMORY_ORDER = enumeration("memory_order");
  public static final QualType MEMORY_SCOPE = enumeration("memory_scope");

  private final Map<String, QualType> byName = new HashMap<>();

  public BuiltinTypes(LanguageVersion version) {
    addArithmeticTypes();
    for (ImageType.Shape shape : ImageType.Shape.values()) {
      add(new ImageType(shape, ImageType.Access.READ_ONLY), shape.toString());
    }
    add(SpecialType.SAMPLER, "sampler_t");
    add(SpecialType.EVENT, "event_t");
    add(alias("__int128_t", ScalarType.INT128));
    add(alias("__uint128_t", ScalarType.UINT128));
    add(SIZE_T);
    add(deviceSized("uintptr_t", ScalarType.ULONG));
    add(deviceSized("ptrdiff_t", ScalarType.LONG));
    add(deviceSized("intptr_t", ScalarType.LONG));
    add(MEM_FENCE_FLAGS);
    add(MEMORY_SCOPE);
    for (String kind : List.of("scope", "use", "layout", "operands")) {
      add(enumeration("coop_matrix_" + kind + "_t"));
    }
    if (version.isAtLeast(LanguageVersion.CL_2_0)) {
      add(MEMORY_ORDER);
      addAtomicTypes();
    }
  }

  public @Nullable QualType find(String name) {
    return byName.get(name);
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  private void addArithmeticTypes() {
    for (ScalarType scalar : ScalarType.STANDARD) {
      addWithVectors(scalar);
    }
    addWithVectors(ScalarType.BFLOAT16);
    add(alias("__bf16", ScalarType.BFLOAT16));
  }

  private void addWithVectors(ScalarType scalar) {
    String name = scalar.toString();
    add(scalar, name);
    if (scalar != ScalarType.BOOL) {
      for (int length : VectorType.LENGTHS) {
        add(new VectorType(scalar, length), name + length);
      }
    }
  }

  private void addAtomicTypes() {
    for (ScalarType scalar : ScalarType.STANDARD) {
      if (scalar.size() >= Integer.BYTES || scalar == ScalarType.HALF) {
        add(new AtomicType(scalar), "atomic_" + scalar);
      }
    }
    add(alias("atomic_flag", new AtomicType(ScalarType.INT)));
    add(alias("atomic_size_t", new AtomicType(ScalarType.ULONG)));
    add(alias("atomic_uintptr_t", new AtomicType(ScalarType.ULONG)));
    add(alias("atomic_intptr_t", new AtomicType(ScalarType.LONG)));
    add(alias("atomic_ptrdiff_t", new AtomicType(ScalarType.LONG)));
  }

  private void add(Type type, String name) {
    byName.put(name, QualType.of(type));
  }

  private void add(QualType aliased) {
    byName.put(requireNonNull(aliased.alias()).name(), aliased);
  }

  private static QualType alias(String name, Type type) {
    return QualType.of(type).named(QualType.Alias.of(name));
  }

  private static QualType enumeration(String name) {
    return QualType.of(ScalarType.UINT).named(QualType.Alias.ofEnumeration(name));
  }

  private static QualType deviceSized(String name, Type type) {
    return QualType.of(type).named(QualType.Alias.ofDeviceSized(name));
  }
}
