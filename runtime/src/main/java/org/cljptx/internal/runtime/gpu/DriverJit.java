package org.cljptx.internal.runtime.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.cuda.global.cudart.CUDA_SUCCESS;
import static org.bytedeco.cuda.global.cudart.CU_JIT_ERROR_LOG_BUFFER;
import static org.bytedeco.cuda.global.cudart.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES;
import static org.bytedeco.cuda.global.cudart.CU_JIT_GENERATE_DEBUG_INFO;
import static org.bytedeco.cuda.global.cudart.CU_JIT_GENERATE_LINE_INFO;
import static org.bytedeco.cuda.global.cudart.CU_JIT_INPUT_PTX;
import static org.bytedeco.cuda.global.cudart.cuLinkAddData;
import static org.bytedeco.cuda.global.cudart.cuLinkComplete;
import static org.bytedeco.cuda.global.cudart.cuLinkCreate;
import static org.bytedeco.cuda.global.cudart.cuLinkDestroy;
import static org.bytedeco.cuda.global.cudart.cuModuleLoadData;
import static org.bytedeco.cuda.global.cudart.cuModuleLoadDataEx;

import java.lang.ref.Reference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.cuda.cudart.CUlinkState_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.cljptx.internal.memory.Untracked;
import org.cljptx.runtime.DeviceException;

/** One run of the driver's compiler, which makes a module of PTX. */
final class DriverJit {
  private static final int LOG_BYTES = 16 << 10;
  private static final Pattern TARGET = Pattern.compile("(?m)^\\.target .*");
  private static final Pattern LINE_TABLE = Pattern.compile("(?m)^\\s*\\.loc\\s");

  private final Context context;
  private final BytePointer text;
  private final BytePointer log = Untracked.zeros(LOG_BYTES);
  private final int optionCount;
  private final IntPointer keys;
  private final PointerPointer<Pointer> values;
  private final LongPointer words;
  private final CUmod_st module = new CUmod_st();

  DriverJit(Context context, String ptx) {
    this.context = context;
    text = Untracked.cString(ptx.getBytes(UTF_8));
    Map<Integer, Long> options = options(ptx, log);
    optionCount = options.size();
    keys = new IntPointer(Untracked.zeros(optionCount * Integer.BYTES));
    keys.put(options.keySet().stream().mapToInt(Integer::intValue).toArray());
    words = new LongPointer(Untracked.zeros(optionCount * Long.BYTES));
    words.put(options.values().stream().mapToLong(Long::longValue).toArray());
    values = new PointerPointer<>(words);
  }

  /** The driver drops the PTX's debug information unless it is asked to keep it. */
  private static Map<Integer, Long> options(String ptx, BytePointer log) {
    Map<Integer, Long> options = new LinkedHashMap<>();
    options.put(CU_JIT_ERROR_LOG_BUFFER, log.address());
    options.put(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, LOG_BYTES - 1L);
    Matcher target = TARGET.matcher(ptx);
    if (target.find() && target.group().contains("debug")) {
      options.put(CU_JIT_GENERATE_DEBUG_INFO, 1L);
    } else if (LINE_TABLE.matcher(ptx).find()) {
      options.put(CU_JIT_GENERATE_LINE_INFO, 1L);
    }
    return options;
  }

  /** All launches of the context wait meanwhile. The driver caches the result for later runs. */
  CUmod_st load() {
    try {
      require(() -> cuModuleLoadDataEx(module, text, optionCount, keys, values));
      return module;
    } finally {
      Reference.reachabilityFence(this); // Only an address leads to the log.
    }
  }

  /** Launches go on meanwhile, as the driver's linker compiles without the context's lock. */
  CUmod_st loadAside() {
    var linker = new CUlinkState_st();
    require(() -> cuLinkCreate(optionCount, keys, values, linker));
    try {
      var machineCode = new Pointer();
      var size = new SizeTPointer(Untracked.zeros(Long.BYTES));
      require(
          () ->
              cuLinkAddData(
                  linker, CU_JIT_INPUT_PTX, text, text.capacity(), "", 0, (int[]) null, null));
      require(() -> cuLinkComplete(linker, machineCode, size));
      require(() -> cuModuleLoadData(module, machineCode));
      return module;
    } finally {
      context.call(() -> cuLinkDestroy(linker));
      Reference.reachabilityFence(this); // The linker has used the options and the log until now.
    }
  }

  private void require(IntSupplier call) {
    int result = context.call(call);
    if (result != CUDA_SUCCESS) {
      String reason = Driver.describe(result) + "\n" + Driver.string(log);
      throw new DeviceException("the driver refused the program: " + reason.strip());
    }
  }
}
