package org.cljptx.internal.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a native resource is freed: once it is closed and nothing uses it any more.
 *
 * <p>A command uses its buffers and its program until it ends, and everything uses its device. So
 * closing never pulls memory from under a running kernel.
 */
public final class Lifetime {
  private final String what;
  private final Resource resource;
  private final @Nullable Lifetime owner;
  private final Set<Lifetime> children = new LinkedHashSet<>();
  private int users = 1;
  private boolean closed;

  public Lifetime(String what, Resource resource) {
    this(what, resource, null);
  }

  private Lifetime(String what, Resource resource, @Nullable Lifetime owner) {
    this.what = what;
    this.resource = resource;
    this.owner = owner;
  }

  /** A resource and its lifetime. */
  public record Owned<T>(T resource, Lifetime lifetime) {}

  /** Creates a resource that keeps this one alive, and that closing this one closes. */
  public <T extends Resource> Owned<T> own(String childWhat, Supplier<T> factory) {
    retain();
    T created;
    try {
      created = factory.get();
    } catch (RuntimeException | Error e) {
      release();
      throw e;
    }
    Lifetime child = new Lifetime(childWhat, created, this);
    if (!adopt(child)) {
      child.close();
    }
    return new Owned<>(created, child);
  }

  private synchronized boolean adopt(Lifetime child) {
    children.add(child);
    return !closed;
  }

  public synchronized void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the " + what + " is closed");
    }
  }

  /** Keeps the resource until the matching {@link #release}. */
  public synchronized void retain() {
    requireOpen();
    users++;
  }

  /** Retains all, or none if one is closed. */
  public static void retainAll(List<Lifetime> lifetimes) {
    for (int i = 0; i < lifetimes.size(); i++) {
      try {
        lifetimes.get(i).retain();
      } catch (IllegalStateException closed) {
        lifetimes.subList(0, i).forEach(Lifetime::release);
        throw closed;
      }
    }
  }

  public void release() {
    boolean unused;
    synchronized (this) {
      unused = --users == 0;
    }
    if (unused) {
      resource.close();
      if (owner != null) {
        owner.disown(this);
      }
    }
  }

  private void disown(Lifetime child) {
    synchronized (this) {
      children.remove(child);
    }
    release();
  }

  /** Closes what this resource owns, newest first, then the resource. Idempotent. */
  public void close() {
    List<Lifetime> owned;
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
      owned = new ArrayList<>(children);
    }
    Collections.reverse(owned);
    owned.forEach(Lifetime::close);
    release();
  }
}
