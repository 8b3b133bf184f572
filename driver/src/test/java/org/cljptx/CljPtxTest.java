package org.cljptx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.program.Abi;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.PtxProgram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CljPtxTest {
  private static final Source STORE =
      Source.ofText("store.cl", "#include \"a/b.h\"\nkernel void k(global int *p) { *p = B + C; }");

  private final CompileOptions.Builder options =
      CompileOptions.builder().header("a/b.h", "#define B 4000").define("C", "321");

  @Test
  void compilesFromMemoryWithTypedOptions() {
    options.architecture("sm_86").abi(Abi.CUDA).standard(CompileOptions.Standard.CL3_0);
    Compilation compilation = CljPtx.compile(STORE, options.build());

    PtxProgram program = (PtxProgram) compilation.program();
    assertEquals(Abi.CUDA, program.abi());
    assertEquals("sm_86", program.architecture());
    assertTrue(compilation.ptx().contains("4321"));
    assertEquals(
        List.of("k"), compilation.kernels().stream().map(KernelDescription::name).toList());
    assertEquals(List.of(), compilation.filesRead());
  }

  @Test
  void remarksAreDiagnostics() {
    Source source =
        Source.ofText("k.cl", "kernel void k(global int *p) {\n  p[8 * get_global_id(0)] = 0; }");
    Compilation compilation = CljPtx.compile(source, options.explain().build());

    Diagnostic remark =
        compilation.diagnostics().stream()
            .filter(each -> each.flag().equals("coalescing"))
            .findFirst()
            .orElseThrow();
    assertEquals(Diagnostic.Severity.REMARK, remark.severity());
    assertEquals(new Diagnostic.Location("k.cl", 2, 27), remark.location());
    assertTrue(compilation.succeeded());
  }

  @Test
  void linksAnObjectThatItMade() {
    Compilation object =
        CljPtx.compile(STORE, options.outputs(Set.of(Output.OBJECT_BITCODE)).build());
    assertThrows(IllegalStateException.class, object::ptx);

    Source bitcode = Source.ofBytes("store.bc", object.bytes(Output.OBJECT_BITCODE));
    assertTrue(CljPtx.compile(bitcode, CompileOptions.defaults()).ptx().contains("4321"));
  }

  @Test
  void refusesAnObjectInWhichAnyByteHasChanged() {
    byte[] object =
        CljPtx.compile(STORE, options.outputs(Set.of(Output.OBJECT_BITCODE)).build())
            .bytes(Output.OBJECT_BITCODE);
    int seal = 16;
    for (int at = 0; at < object.length - seal; at++) {
      byte[] damaged = object.clone();
      damaged[at] ^= (byte) (1 << at % Byte.SIZE);
      Compilation result =
          CljPtx.compile(Source.ofBytes("store.bc", damaged), CompileOptions.defaults());
      assertFalse(result.succeeded(), "byte " + at);
      assertTrue(result.diagnostics().get(0).message().endsWith("its checksum is wrong"));
    }
  }

  @Test
  void keepsDebugInformationOnRequest() {
    options.debugInfo(CompileOptions.DebugInfo.LINES);
    assertTrue(CljPtx.compile(STORE, options.build()).ptx().contains("\"store.cl\""));
    options.debugInfo(CompileOptions.DebugInfo.NONE);
    assertFalse(CljPtx.compile(STORE, options.build()).ptx().contains("\"store.cl\""));
  }

  @Test
  void refusesAPathThatWouldNameAnotherFileOnDisk(@TempDir Path folder) throws IOException {
    try (var jar = FileSystems.newFileSystem(folder.resolve("a.jar"), Map.of("create", "true"))) {
      assertThrows(IllegalArgumentException.class, () -> Source.ofFile(jar.getPath("k.cl")));
      assertThrows(
          IllegalArgumentException.class, () -> options.includeDirectory(jar.getPath("/")));
    }
  }

  @Test
  void givesErrorsAsData() {
    Compilation failed = CljPtx.compile(STORE, options.flags("-U C").build());

    assertFalse(failed.succeeded());
    Diagnostic error = failed.diagnostics().get(0);
    assertEquals(Diagnostic.Severity.ERROR, error.severity());
    assertEquals(new Diagnostic.Location("store.cl", 2, 41), error.location());
    String message = assertThrows(IllegalStateException.class, failed::ptx).getMessage();
    assertTrue(message.contains("store.cl:2:41: error: " + error.message()), message);
  }

  @Test
  void readsFlagsAsClBuildProgramTakesThem() {
    options.flags(" -UC\t-D 'C=20 + 3'\n-cl-mad-enable ");
    assertTrue(CljPtx.compile(STORE, options.build()).ptx().contains("4023"));
    assertThrows(IllegalArgumentException.class, options.flags("-o x")::build);
  }
}
