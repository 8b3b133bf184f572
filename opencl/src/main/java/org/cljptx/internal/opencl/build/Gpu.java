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
          Cl.DEVICE_NAME,
          Cl.DRIVER_VERSION,
          Cl.DEVICE_EXTENSIONS,
          Cl.DEVICE_EXTENSIONS_WITH_VERSION,
          Cl.DEVICE_OPENCL_C_FEATURES,
          Cl.DEVICE_COMPUTE_CAPABILITY_MAJOR_NV,
          Cl.DEVICE_COMPUTE_CAPABILITY_MINOR_NV);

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
      if (!known.contains(extension.macroName()) && extension.isOfferedBy(computeCapability())) {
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
      CompilerFeatures.describe(
          answers,
          computeCapability(),
          Values.readUlong(own(Cl.DEVICE_MAX_WORK_GROUP_SIZE)),
          own(Cl.DEVICE_MAX_WRITE_IMAGE_ARGS));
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
      if (isAdded(macro)) {
        CompilerFeatures.list(macro, extensions, features);
        names.append(CompilerFeatures.isFeature(macro) ? "" : " " + macro);
      }
    }
    answers.put(Cl.DEVICE_EXTENSIONS, Values.text(names.toString()));
    answers.put(Cl.DEVICE_EXTENSIONS_WITH_VERSION, extensions.toBytes());
    answers.put(Cl.DEVICE_OPENCL_C_FEATURES, features.toBytes());
  }
}
