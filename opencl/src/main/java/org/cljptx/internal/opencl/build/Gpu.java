package org.cljptx.internal.opencl.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;

/** One of NVIDIA's devices: what the driver says of it, and what we say instead. */
public final class Gpu {
  /** The queries whose answers the library sends as a device's description. */
  public static final List<Integer> QUERIES =
      List.of(
          Cl.DEVICE_MAX_WORK_GROUP_SIZE,
          Cl.DEVICE_MAX_WRITE_IMAGE_ARGS,
          Cl.DRIVER_VERSION,
          Cl.DEVICE_EXTENSIONS,
          Cl.DEVICE_EXTENSIONS_WITH_VERSION,
          Cl.DEVICE_OPENCL_C_FEATURES,
          Cl.DEVICE_COMPUTE_CAPABILITY_MAJOR_NV,
          Cl.DEVICE_COMPUTE_CAPABILITY_MINOR_NV);

  private static final int WARP_SIZE = 32;
  private static final int FIRST_WITH_DOT_PRODUCT = 61;
  private static final long GLOBAL_VARIABLE_BYTES = 16 << 20;

  /** A host could create no such image unless the driver offers them. */
  private static final String DEPTH_IMAGES = "cl_khr_depth_images";

  private final Message driver;
  private final Policy policy;

  public Gpu(Message description, Policy policy) {
    this.driver = description;
    this.policy = policy;
  }

  String architecture() {
    return "sm_" + computeCapability();
  }

  private int computeCapability() {
    return Values.readUint(own(Cl.DEVICE_COMPUTE_CAPABILITY_MAJOR_NV)) * 10
        + Values.readUint(own(Cl.DEVICE_COMPUTE_CAPABILITY_MINOR_NV));
  }

  private byte[] own(int query) {
    return driver.bytes(Integer.toString(query));
  }

  /** The compiler's extension and feature macros that the device does not report. */
  List<String> hiddenMacros() {
    List<String> hidden = beyondDriver();
    hidden.removeIf(this::isAdded);
    return hidden;
  }

  private boolean isAdded(String macro) {
    return policy.addsFeatures() && !macro.equals(DEPTH_IMAGES);
  }

  private List<String> beyondDriver() {
    Set<String> known = new HashSet<>(List.of(ownExtensions().split(" ")));
    known.addAll(new NamedVersions(own(Cl.DEVICE_OPENCL_C_FEATURES)).names());
    List<String> macros = new ArrayList<>();
    for (Extension extension : Extension.values()) {
      if (!known.contains(extension.macroName())) {
        macros.add(extension.macroName());
      }
    }
    return macros;
  }

  private String ownExtensions() {
    return Values.readText(own(Cl.DEVICE_EXTENSIONS)).strip();
  }

  /** Returns the answers to {@code clGetDeviceInfo} that replace the driver's. */
  public Message answers() {
    Map<Integer, byte[]> answers = new HashMap<>();
    // Hosts key their caches of binaries on this, and would else load the other compiler's.
    String version = Values.readText(own(Cl.DRIVER_VERSION)) + " " + policy.compilerName();
    answers.put(Cl.DRIVER_VERSION, Values.text(version));
    if (policy.addsFeatures()) {
      addLists(answers);
      addHalf(answers);
      addAtomics(answers);
      addDotProducts(answers);
      addClocks(answers);
      addOpenCl2(answers);
    }
    var message = new Message();
    answers.forEach((query, answer) -> message.add(query.toString(), answer));
    return message;
  }

  private void addLists(Map<Integer, byte[]> answers) {
    var names = new StringBuilder(ownExtensions());
    var extensions = new NamedVersions(own(Cl.DEVICE_EXTENSIONS_WITH_VERSION));
    var features = new NamedVersions(own(Cl.DEVICE_OPENCL_C_FEATURES));
    for (String macro : beyondDriver()) {
      if (macro.startsWith("__opencl_c_")) {
        features.add(macro, 3);
      } else if (isAdded(macro)) {
        names.append(' ').append(macro);
        extensions.add(macro, macro.equals(Extension.INTEGER_DOT_PRODUCT.macroName()) ? 2 : 1);
      }
    }
    answers.put(Cl.DEVICE_EXTENSIONS, Values.text(names.toString()));
    answers.put(Cl.DEVICE_EXTENSIONS_WITH_VERSION, extensions.toBytes());
    answers.put(Cl.DEVICE_OPENCL_C_FEATURES, features.toBytes());
  }

  private static void addHalf(Map<Integer, byte[]> answers) {
    answers.put(
        Cl.DEVICE_HALF_FP_CONFIG,
        Values.ulong(Cl.FP_DENORM | Cl.FP_INF_NAN | Cl.FP_ROUND_TO_NEAREST | Cl.FP_FMA));
    answers.put(Cl.DEVICE_PREFERRED_VECTOR_WIDTH_HALF, Values.uint(2));
    answers.put(Cl.DEVICE_NATIVE_VECTOR_WIDTH_HALF, Values.uint(2));
  }

  private static void addAtomics(Map<Integer, byte[]> answers) {
    int memory =
        Cl.DEVICE_ATOMIC_ORDER_RELAXED
            | Cl.DEVICE_ATOMIC_ORDER_ACQ_REL
            | Cl.DEVICE_ATOMIC_ORDER_SEQ_CST
            | Cl.DEVICE_ATOMIC_SCOPE_WORK_GROUP
            | Cl.DEVICE_ATOMIC_SCOPE_DEVICE
            | Cl.DEVICE_ATOMIC_SCOPE_ALL_DEVICES;
    answers.put(Cl.DEVICE_ATOMIC_MEMORY_CAPABILITIES, Values.ulong(memory));
    answers.put(
        Cl.DEVICE_ATOMIC_FENCE_CAPABILITIES,
        Values.ulong(memory | Cl.DEVICE_ATOMIC_SCOPE_WORK_ITEM));
    int updates = Cl.DEVICE_FP_ATOMIC_ADD_EXT | Cl.DEVICE_FP_ATOMIC_MIN_MAX_EXT;
    answers.put(Cl.DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, Values.ulong(updates));
    answers.put(Cl.DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, Values.ulong(updates));
    answers.put(
        Cl.DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT,
        Values.ulong(updates | Cl.DEVICE_FP_ATOMIC_LOAD_STORE_EXT));
  }

  private void addDotProducts(Map<Integer, byte[]> answers) {
    answers.put(
        Cl.DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
        Values.ulong(
            Cl.DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_KHR
                | Cl.DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_PACKED_KHR));
    // Signed, unsigned and mixed products are one instruction; their saturating forms are not.
    int fast = computeCapability() >= FIRST_WITH_DOT_PRODUCT ? Cl.TRUE : 0;
    byte[] accelerated =
        Values.buffer(new byte[6 * Integer.BYTES]).putInt(fast).putInt(fast).putInt(fast).array();
    answers.put(Cl.DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR, accelerated);
    answers.put(
        Cl.DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR, accelerated);
  }

  private static void addClocks(Map<Integer, byte[]> answers) {
    answers.put(
        Cl.DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR,
        Values.ulong(
            Cl.DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR
                | Cl.DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR
                | Cl.DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR));
  }

  /** What OpenCL 2.0 brought, and 3.0 made optional. */
  private void addOpenCl2(Map<Integer, byte[]> answers) {
    long workGroupSize = Values.readUlong(own(Cl.DEVICE_MAX_WORK_GROUP_SIZE));
    answers.put(Cl.DEVICE_MAX_NUM_SUB_GROUPS, Values.uint((int) workGroupSize / WARP_SIZE));
    answers.put(Cl.DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, Values.uint(Cl.TRUE));
    answers.put(Cl.DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, Values.uint(Cl.TRUE));
    answers.put(Cl.DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, Values.uint(Cl.TRUE));
    answers.put(Cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE, Values.ulong(GLOBAL_VARIABLE_BYTES));
    answers.put(
        Cl.DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, Values.ulong(GLOBAL_VARIABLE_BYTES));
    answers.put(Cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS, own(Cl.DEVICE_MAX_WRITE_IMAGE_ARGS));
  }
}
