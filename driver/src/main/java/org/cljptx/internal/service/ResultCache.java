package org.cljptx.internal.service;

import java.util.Optional;
import org.cljptx.internal.opencl.wire.Message;

/** Keeps results by key, or forgets them. */
interface ResultCache {
  Optional<Message> find(String key);

  void store(String key, Message message);
}
