package org.cljptx.internal.opencl.api;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostGoneException;
import org.cljptx.internal.opencl.host.HostProcess;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.Callback;
import org.cljptx.internal.opencl.platform.ClException;
import org.cljptx.internal.opencl.platform.ClObject;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.runtime.DeviceException;
import org.jspecify.annotations.Nullable;

/**
 * Hands each call to the method of its name. The method's parameters follow the function's, but for
 * the pointer to the error code, and their types say how many words each takes.
 *
 * <ul>
 *   <li>{@code long}, {@code int} and {@code boolean} take one, and so does a {@link ClObject},
 *       whose handle is checked.
 *   <li>{@link Callback} takes two; {@link Query} and {@link Events} take three; {@link Rectangles}
 *       takes seven.
 *   <li>An {@link Extent} takes one, which points to three sizes.
 *   <li>{@link HostThread} takes none: it is the caller.
 * </ul>
 *
 * <p>A method returns nothing, a pointer, or a new object, which gets its handle here. Or it
 * returns a {@link Runnable}: the rest of its work, which cannot fail, and for which the host need
 * not wait.
 */
public final class Dispatcher implements HostProcess.Calls {
  private record Function(Object owner, Method method, List<Class<?>> parameters) {}

  private final ClPlatform platform;
  private final List<Function> functions;

  public Dispatcher(ClPlatform platform) {
    this.platform = platform;
    Map<String, Function> byName = new HashMap<>();
    for (Object owner :
        List.of(
            new PlatformCalls(platform),
            new ContextCalls(platform),
            new QueueCalls(platform),
            new MemoryCalls(),
            new BufferCommands(),
            new ImageCalls(platform),
            new ImageCommands(),
            new MapCommands(platform),
            new ProgramCalls(platform),
            new BuildCalls(platform),
            new KernelCalls(platform),
            new ArgumentCalls(platform),
            new LaunchCommands(),
            new EventCalls(platform),
            new AbsentFeatures())) {
      for (Method method : owner.getClass().getDeclaredMethods()) {
        method.setAccessible(true); // Spares each call the check.
        byName.put(
            method.getName(), new Function(owner, method, List.of(method.getParameterTypes())));
      }
    }
    functions =
        platform.process().functionNames().stream()
            .map(name -> requireNonNull(byName.get(name), name))
            .toList();
  }

  @Override
  public void serve(int number, HostThread host) {
    Function function = functions.get(number);
    try {
      Object result = invoke(function, host);
      if (result instanceof Runnable rest) {
        platform.process().finishAhead(host, rest);
      } else if (result instanceof ClObject object) {
        host.finish(Cl.SUCCESS, platform.handles().add(object, host).handle());
      } else {
        host.finish(Cl.SUCCESS, result instanceof Long pointer ? pointer : 0);
      }
    } catch (ClException error) {
      platform.reporter().explain(function.method().getName(), error);
      host.finish(error.status().code(), error.result());
    }
  }

  private @Nullable Object invoke(Function function, HostThread host) {
    try {
      return function.method().invoke(function.owner(), arguments(function, host));
    } catch (InvocationTargetException e) {
      throw errorFor(requireNonNull(e.getCause()), function.method().getName());
    } catch (IllegalAccessException e) {
      throw new LinkageError(function.method().getName(), e);
    }
  }

  private RuntimeException errorFor(Throwable cause, String function) {
    if (cause instanceof ClException || cause instanceof HostGoneException) {
      return (RuntimeException) cause;
    }
    if (cause instanceof DeviceException) {
      boolean allocates =
          function.startsWith("clCreateBuffer") || function.startsWith("clCreateImage");
      return (allocates ? Status.MEM_OBJECT_ALLOCATION_FAILURE : Status.OUT_OF_RESOURCES)
          .because(String.valueOf(cause.getMessage()));
    }
    // The handler of uncaught exceptions reports it, and ends this process.
    throw new IllegalStateException(function, cause);
  }

  private Object[] arguments(Function function, HostThread host) {
    Object[] arguments = new Object[function.parameters().size()];
    int next = 0;
    for (int i = 0; i < arguments.length; i++) {
      Class<?> type = function.parameters().get(i);
      if (type == HostThread.class) {
        arguments[i] = host;
        continue;
      }
      long word = host.word(next++);
      if (type == long.class) {
        arguments[i] = word;
      } else if (type == int.class) {
        arguments[i] = (int) word;
      } else if (type == boolean.class) {
        arguments[i] = (int) word != 0;
      } else if (type == Events.class) {
        arguments[i] = new Events(host, (int) word, host.word(next++), host.word(next++));
      } else if (type == Query.class) {
        arguments[i] = new Query(host, word, host.word(next++), host.word(next++));
      } else if (type == Rectangles.class) {
        arguments[i] = Rectangles.read(host, next - 1);
        next += Rectangles.WORDS - 1;
      } else if (type == Extent.class) {
        arguments[i] = Lists.extent(host, word);
      } else if (type == Callback.class) {
        arguments[i] = new Callback(word, host.word(next++));
      } else {
        arguments[i] = platform.handles().get(type.asSubclass(ClObject.class), word);
      }
    }
    return arguments;
  }
}
