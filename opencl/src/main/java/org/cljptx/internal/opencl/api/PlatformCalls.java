package org.cljptx.internal.opencl.api;

import java.util.Map;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.build.NamedVersions;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClObject;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;

/** The calls about the platform and its device. */
final class PlatformCalls {
  static final String VERSION = "OpenCL 3.0 clj-ptx";
  static final String PROFILE = "FULL_PROFILE";
  static final String ICD = "cl_khr_icd";
  static final int NUMERIC_VERSION = NamedVersions.version(3, 0);

  private static final String NAME = "clj-ptx";

  private final ClPlatform platform;
  private final Map<Integer, byte[]> deviceAnswers;

  PlatformCalls(ClPlatform platform) {
    this.platform = platform;
    this.deviceAnswers = new DeviceAnswers(platform).all();
  }

  void clGetPlatformIDs(HostThread host, int capacity, long platforms, long count) {
    requireRoom(capacity, platforms, count);
    list(host, platform, platforms, count);
  }

  void clGetPlatformInfo(ClPlatform unused, int name, Query query) {
    query.answer(
        switch (name) {
          case Cl.PLATFORM_PROFILE -> Values.text(PROFILE);
          case Cl.PLATFORM_VERSION -> Values.text(VERSION);
          case Cl.PLATFORM_NUMERIC_VERSION -> Values.uint(NUMERIC_VERSION);
          case Cl.PLATFORM_NAME, Cl.PLATFORM_VENDOR -> Values.text(NAME);
          case Cl.PLATFORM_EXTENSIONS -> Values.text(ICD);
          case Cl.PLATFORM_EXTENSIONS_WITH_VERSION -> new NamedVersions().add(ICD, 1).toBytes();
          case Cl.PLATFORM_HOST_TIMER_RESOLUTION -> Values.ulong(0);
          case Cl.PLATFORM_ICD_SUFFIX_KHR -> Values.text("CLJPTX");
          default -> throw Query.unknown();
        });
  }

  void clGetDeviceIDs(
      HostThread host, ClPlatform unused, long types, int capacity, long devices, long count) {
    requireRoom(capacity, devices, count);
    host.write(count, Values.uint(0));
    list(host, platform.deviceOf(types), devices, count);
  }

  private static void requireRoom(int capacity, long list, long count) {
    Status.INVALID_VALUE.unless(
        list == 0 ? count != 0 : capacity != 0, "there is no room for an answer");
  }

  private static void list(HostThread host, ClObject only, long list, long count) {
    host.write(list, Values.ulong(only.handle()));
    host.write(count, Values.uint(1));
  }

  void clGetDeviceInfo(ClDevice device, int name, Query query) {
    byte[] answer = name == Cl.DEVICE_TYPE ? Values.ulong(device.type()) : deviceAnswers.get(name);
    if (answer == null) {
      throw Query.unknown();
    }
    query.answer(answer);
  }

  void clRetainDevice(ClDevice unused) {
    // OpenCL counts no references to a root device.
  }

  void clReleaseDevice(ClDevice unused) {
    // As above.
  }

  void clUnloadCompiler() {
    // It is only a hint.
  }

  void clUnloadPlatformCompiler(ClPlatform unused) {
    // As above.
  }
}
