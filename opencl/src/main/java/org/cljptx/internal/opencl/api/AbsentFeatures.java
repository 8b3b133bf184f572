package org.cljptx.internal.opencl.api;

import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClException;
import org.cljptx.internal.opencl.platform.ClKernel;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.ClProgram;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.Status;

/** The calls of optional features that the device does not report, with their prescribed errors. */
@SuppressWarnings("DoNotCallSuggester") // Only hosts call them.
final class AbsentFeatures {
  private static final String SVM = "shared virtual memory";

  private static ClException absent(String feature) {
    return Status.INVALID_OPERATION.because("the device has no " + feature);
  }

  void clSVMAlloc(ClContext unused) {
    throw absent(SVM);
  }

  void clSVMFree(ClContext unused) {
    throw absent(SVM);
  }

  void clEnqueueSVMFree(ClQueue unused) {
    throw absent(SVM);
  }

  void clEnqueueSVMMemcpy(ClQueue unused) {
    throw absent(SVM);
  }

  void clEnqueueSVMMemFill(ClQueue unused) {
    throw absent(SVM);
  }

  void clEnqueueSVMMap(ClQueue unused) {
    throw absent(SVM);
  }

  void clEnqueueSVMUnmap(ClQueue unused) {
    throw absent(SVM);
  }

  void clEnqueueSVMMigrateMem(ClQueue unused) {
    throw absent(SVM);
  }

  void clSetKernelArgSVMPointer(ClKernel unused) {
    throw absent(SVM);
  }

  void clSetKernelExecInfo(ClKernel unused) {
    throw absent(SVM);
  }

  void clCreatePipe(ClContext unused) {
    throw absent("pipes");
  }

  void clGetPipeInfo(ClMemory unused) {
    throw Status.INVALID_MEM_OBJECT.because("it is not a pipe");
  }

  void clCreateProgramWithIL(ClContext unused) {
    throw absent("intermediate language");
  }

  void clSetProgramSpecializationConstant(ClProgram unused) {
    throw absent("intermediate language");
  }

  void clSetProgramReleaseCallback(ClProgram unused) {
    throw absent("destructors of variables");
  }

  void clCreateProgramWithBuiltInKernels(ClContext unused) {
    throw Status.INVALID_VALUE.because("the device has no built-in kernels");
  }

  void clEnqueueNativeKernel(ClQueue unused) {
    throw absent("native kernels");
  }

  void clSetDefaultDeviceCommandQueue(ClContext unused) {
    throw absent("queues of its own");
  }

  void clSetCommandQueueProperty(ClQueue unused) {
    throw absent("way to change a queue");
  }

  void clGetDeviceAndHostTimer(ClDevice unused) {
    throw absent("timer that the host can read");
  }

  void clGetHostTimer(ClDevice unused) {
    throw absent("timer that the host can read");
  }

  void clCreateSubDevices(ClDevice unused) {
    throw Status.INVALID_VALUE.because("the device cannot be partitioned");
  }
}
