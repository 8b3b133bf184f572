package org.cljptx.test.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.Output;
import org.cljptx.Source;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.builtins.BuiltinTable;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.types.BuiltinTypes;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.test.oracle.BundledClang;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the table of built-ins against clang's opencl-c.h, and our mangling against clang's. */
class TableAgainstClangTest {
  /** What the header declares and we do not; docs/library.md gives the reasons. */
  private static final Pattern OMITTED =
      Pattern.compile(
          String.join(
              "|",
              "_Z\\d+atomic_fetch_.*_Atomic(lm|ml).*",
              ".*(ndrange|clkevent|user_event|queue|reserve_id).*"));

  /** What we declare and the header may not; docs/library.md gives the reasons. */
  private static final Pattern ADDED =
      Pattern.compile(
          String.join(
              "|",
              ".*(DF16b|bfloat16).*",
              "llvm\\.nvvm\\..*",
              "_Z26async_work_group_copy_[23]D.*",
              "_Z\\d+atom(ic)?_(inc|dec|add|sub|xchg|cmpxchg|min|max|and|or|xor)P.*",
              "_Z\\d+atomic_compare_exchange.*",
              "_Z\\d+atomic_init.*Dh",
              "_Z\\d+v(load|store)a_half(_rt.)?[mfd].*"));

  /**
   * OpenCL C 1.2 has sub-groups from us alone, and overloads for read_write images that it cannot
   * name. clang's 2.0 has only generic atomics.
   */
  private static final Map<LanguageVersion, Pattern> ADDED_IN =
      Map.of(
          LanguageVersion.CL_1_2, Pattern.compile(".*(sub_group|dot|ocl_image.*_rw).*"),
          LanguageVersion.CL_2_0, Pattern.compile(".*U3AS[13]VU7_Atomic.*"),
          LanguageVersion.CL_3_0, Pattern.compile(""));

  @ParameterizedTest
  @EnumSource(names = {"CL_1_2", "CL_2_0", "CL_3_0"})
  void tableEqualsHeader(LanguageVersion version) throws IOException {
    Map<String, String> ours = resultsInTable(version);
    Map<String, String> theirs = resultsInHeader(version);
    assertTrue(theirs.size() > 10_000);

    List<String> differences = new ArrayList<>();
    theirs.forEach(
        (symbol, result) -> {
          if (!result.equals(ours.get(symbol)) && !OMITTED.matcher(symbol).matches()) {
            differences.add(symbol + " should return " + result + ", not " + ours.get(symbol));
          }
        });
    for (String symbol : ours.keySet()) {
      if (!theirs.containsKey(symbol)
          && !ADDED.matcher(symbol).matches()
          && !ADDED_IN.get(version).matcher(symbol).matches()) {
        differences.add(symbol + " is not in the header");
      }
    }
    assertEquals("", String.join("\n", differences));
  }

  @Test
  void userOverloadsAreMangledAsByClang() throws IOException {
    String source =
        """
        #pragma OPENCL EXTENSION cl_khr_fp16 : enable
        #define F __attribute__((overloadable)) void f
        typedef struct { int a; } S;
        struct T { int a; };
        enum E { A };
        union U { int a; };
        F(void) {}
        F(char a, uchar b, bool c, half d, size_t e, half2 g, double h, ushort i) {}
        F(private int *a, private int *b, int *c, global int *d, global int *e) {}
        F(private float4 *a, float4 b, private float4 *c, const float4 *d, const float4 *e) {}
        F(volatile global atomic_int *a, int *b, memory_order c, memory_order d, memory_scope e) {}
        F(S a, struct T b, enum E c, union U d, S *e, S *g, global S *h) {}
        F(read_only image2d_t a, read_only image2d_t b, write_only image1d_array_t c) {}
        F(sampler_t a, sampler_t b, event_t c, event_t *d) {}
        F(int (*a)[3], int (*b)[3], global int (*c)[2][3], const int (*d)[4], global int *e) {}
        F(global int *private *a, global const volatile int *restrict *b, void *c, constant char *d) {}
        F(int2 a, int3 b, int4 c, int8 d, int16 e, uint2 g, uint3 h, uint4 i, uint8 j, uint16 k,
          long2 l, long3 m, long2 n, long3 o) {}
        """;
    CompileOptions options =
        CompileOptions.builder().flags("-cl-std=CL2.0").outputs(Set.of(Output.OBJECT_IR)).build();
    String ours = CljPtx.compile(Source.ofText("f.cl", source), options).text(Output.OBJECT_IR);
    String theirs =
        BundledClang.run(
            source,
            "-cl-std=CL2.0",
            "-Xclang",
            "-cl-ext=+all",
            "-w",
            "-S",
            "-emit-llvm",
            "-o",
            "-");
    assertEquals(11, mangledNames(theirs).size());
    assertEquals(mangledNames(theirs), mangledNames(ours));
  }

  private static Set<String> mangledNames(String ir) {
    return new TreeSet<>(
        Pattern.compile("_Z1f\\w+").matcher(ir).results().map(MatchResult::group).toList());
  }

  private static Map<String, String> resultsInTable(LanguageVersion version) {
    BuiltinTable table =
        new BuiltinTable(new LanguageOptions(version, Set.of(), LanguageOptions.Purpose.GPU));
    Map<String, String> results = new TreeMap<>();
    for (String name : table.names()) {
      for (Builtin builtin : table.overloads(name)) {
        results.put(builtin.linkName(), builtin.type().result().toString());
      }
    }
    return results;
  }

  /** In clang's dump, a function's type is the first that follows its mangled name. */
  private static Map<String, String> resultsInHeader(LanguageVersion version) throws IOException {
    BuiltinTypes types = new BuiltinTypes(version);
    Map<String, String> results = new TreeMap<>();
    String dump = dumpHeader(version);
    String key = "\"mangledName\": \"_Z";
    for (int at = dump.indexOf(key); at >= 0; at = dump.indexOf(key, at + 1)) {
      int symbolStart = at + key.length() - "_Z".length();
      String symbol = dump.substring(symbolStart, dump.indexOf('"', symbolStart));
      int typeStart = dump.indexOf("\"qualType\": \"", at) + "\"qualType\": \"".length();
      String result =
          dump.substring(typeStart, dump.indexOf(" (", typeStart)).replace("unsigned ", "u");
      QualType named = types.find(result);
      results.put(symbol, named == null ? result : named.type().toString());
    }
    return results;
  }

  private static String dumpHeader(LanguageVersion version) throws IOException {
    StringJoiner known = new StringJoiner(",+", "-cl-ext=-all,+", "");
    // Without this, the header leaves out the named address spaces wherever it has the generic one.
    StringBuilder source = new StringBuilder("#define __opencl_c_named_address_space_builtins 1\n");
    for (Extension extension : Extension.values()) {
      if (extension.isAvailableIn(version)) {
        known.add(extension.macroName());
        source.append("#ifndef %1$s\n#define %1$s 1\n#endif\n".formatted(extension.macroName()));
      }
    }
    return BundledClang.run(
        source + "#include <opencl-c.h>\n",
        "-cl-std=" + version.spelling(),
        "-cl-no-stdinc",
        "-w",
        "-fsyntax-only",
        "-Xclang",
        known.toString(),
        "-Xclang",
        "-ast-dump=json");
  }
}
