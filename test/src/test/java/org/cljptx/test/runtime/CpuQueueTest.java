package org.cljptx.test.runtime;

import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.CpuProvider;
import org.cljptx.runtime.CpuOptions;

class CpuQueueTest extends QueueContract {
  @Override
  Backend open() {
    return CpuProvider.find().open(CpuOptions.defaults());
  }
}
