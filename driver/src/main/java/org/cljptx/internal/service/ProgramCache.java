package org.cljptx.internal.service;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.opencl.wire.Checksum;
import org.cljptx.internal.opencl.wire.Message;

/**
 * Results on disk, one file for each key. Any number of processes may share it: a file appears
 * whole, by renaming, and ends in a checksum. Whatever goes wrong only makes a miss.
 */
public final class ProgramCache implements ResultCache {
  /** The cache's programs, and the bytes of all its entries. */
  public record Usage(int entries, long bytes) {}

  private record Entry(Path file, long bytes, FileTime used) {}

  /** Ends the key of an entry that is no program, but belongs to one. */
  static final String NOTE = "-note";

  private static final long DEFAULT_MEBIBYTES = 512;
  private static final long LARGEST_ENTRY = 512 << 20;
  private static final long LEAST_WEIGHT = 16 << 10;
  private static final int SLACK_DIVISOR = 16;
  private static final int WRITABLE_BY_OTHERS = 0b000_010_010;
  private static final Pattern OUR_FILE =
      Pattern.compile("\\p{XDigit}{64}(" + NOTE + ")?(\\.\\p{XDigit}+)?");
  private static final Pattern SOURCE =
      Pattern.compile("program-\\p{XDigit}+\\.cl(\\.\\p{XDigit}+)?");
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  private final Path folder;
  private final long limit;

  /** Starts full, so that a process's first entry makes it look at what others have left. */
  private final AtomicLong bytesSinceTrim;

  ProgramCache(Path folder, long limit) {
    this.folder = folder;
    this.limit = limit;
    this.bytesSinceTrim = new AtomicLong(limit);
  }

  /** Returns the cache that the environment names. */
  public static ProgramCache of(Map<String, String> environment) {
    String chosen = environment.getOrDefault("XDG_CACHE_HOME", "");
    String home = environment.getOrDefault("HOME", "");
    Path base =
        chosen.isEmpty()
            ? Path.of(home.isEmpty() ? "/nonexistent" : home, ".cache")
            : Path.of(chosen);
    String size = environment.getOrDefault("CLJ_PTX_CACHE_MIB", "");
    if (!size.matches("[0-9]{0,9}")) {
      throw new UsageException("CLJ_PTX_CACHE_MIB is '" + size + "', which is not a number");
    }
    long mebibytes = size.isEmpty() ? DEFAULT_MEBIBYTES : Long.parseLong(size);
    return new ProgramCache(base.resolve("clj-ptx/programs"), mebibytes << 20);
  }

  public Path folder() {
    return folder;
  }

  public long limit() {
    return limit;
  }

  @Override
  public Optional<Message> find(String key) {
    try {
      Path file = folder.resolve(key);
      if (limit == 0 || !isPrivate(folder) || !isPrivate(file) || Files.size(file) > largest()) {
        return Optional.empty();
      }
      Message entry = Message.parse(Files.readAllBytes(file));
      byte[] contents = entry.bytes("contents");
      if (!entry.text("checksum").equals(checksum(key, contents))) {
        return Optional.empty();
      }
      // This orders the entries for trimming. It fails in silence on a read-only disk.
      file.toFile().setLastModified(System.currentTimeMillis());
      return Optional.of(Message.parse(contents));
    } catch (IOException
        | IllegalArgumentException
        | UnsupportedOperationException missingOrDamaged) {
      return Optional.empty();
    }
  }

  @Override
  public void store(String key, Message message) {
    byte[] contents = message.toBytes();
    byte[] entry =
        new Message().add("contents", contents).add("checksum", checksum(key, contents)).toBytes();
    write(key, entry);
  }

  /** Keeps a source in a file of its own, for people and tools to read; nothing if it cannot. */
  public Optional<Path> keepSource(String name, byte[] source) {
    return write(name, source) ? Optional.of(folder.resolve(name)) : Optional.empty();
  }

  private boolean write(String key, byte[] entry) {
    if (limit == 0 || entry.length > largest()) {
      return false;
    }
    Path temporary =
        folder.resolve(key + "." + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
      if (isPrivate(folder)) {
        Files.createFile(
            temporary,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.write(temporary, entry);
        Path file = folder.resolve(key);
        long replaced = file.toFile().length();
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        trimIfDue(weight(entry.length) - (replaced == 0 ? 0 : weight(replaced)));
        return true;
      }
    } catch (IOException | UnsupportedOperationException fullOrReadOnly) {
      temporary.toFile().delete();
    }
    return false;
  }

  private static String checksum(String key, byte[] contents) {
    return key + Checksum.of(contents);
  }

  /** What another user could have written is not run. */
  private static boolean isPrivate(Path path) throws IOException {
    // Owners are compared by number, as looking up their names takes longer than a hit.
    Map<String, Object> attributes = Files.readAttributes(path, "unix:uid,mode");
    return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(attributes.get("uid"))
        && attributes.get("mode") instanceof Integer mode
        && (mode & WRITABLE_BY_OTHERS) == 0;
  }

  private long largest() {
    return Math.min(limit - slack(), LARGEST_ENTRY);
  }

  /** Listing the folder is slow, so trimming leaves this much room for the next entries. */
  private long slack() {
    return limit / SLACK_DIVISOR;
  }

  /** A file takes whole blocks, and each process that writes has to list them all. */
  private static long weight(long bytes) {
    return Math.max(bytes, LEAST_WEIGHT);
  }

  /** A warm run only replaces its notes, and must not pay for listing the folder. */
  private void trimIfDue(long added) throws IOException {
    if (added <= 0 || bytesSinceTrim.addAndGet(added) <= slack()) {
      return;
    }
    bytesSinceTrim.set(0);
    List<Entry> entries = entries();
    entries.sort(Comparator.comparing(Entry::used).reversed());
    long kept = 0;
    for (Entry entry : entries) {
      kept += weight(entry.bytes());
      if (kept > limit - slack()) {
        Files.deleteIfExists(entry.file());
      }
    }
  }

  public Usage usage() throws IOException {
    List<Entry> entries = entries();
    long programs =
        entries.stream()
            .map(entry -> entry.file().getFileName().toString())
            .filter(name -> !name.endsWith(NOTE) && !SOURCE.matcher(name).matches())
            .count();
    return new Usage((int) programs, entries.stream().mapToLong(Entry::bytes).sum());
  }

  public void clear() throws IOException {
    for (Entry entry : entries()) {
      Files.deleteIfExists(entry.file());
    }
  }

  /** Includes the temporary files of processes that were killed. */
  private List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (OUR_FILE.matcher(name).matches() || SOURCE.matcher(name).matches()) {
          File vanishing = file.toFile();
          entries.add(
              new Entry(file, vanishing.length(), FileTime.fromMillis(vanishing.lastModified())));
        }
      }
    } catch (NoSuchFileException neverUsed) {
      entries.clear();
    }
    return entries;
  }
}
