package org.cljptx.internal.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramCacheTest {
  private static final int LIMIT = 1_000_000;
  private static final Message ENTRY = new Message().add("code", new byte[LIMIT / 10]);

  @TempDir Path folder;

  private static String key(int number) {
    return Digests.of(Values.uint(number));
  }

  @Test
  void theLeastRecentlyUsedEntriesMakeRoom() throws IOException {
    var cache = new ProgramCache(folder, LIMIT);
    Path foreign = Files.write(folder.resolve("notes"), new byte[LIMIT]);
    for (int i = 0; i < 30; i++) {
      cache.store(key(i), ENTRY);
      Files.setLastModifiedTime(folder.resolve(key(i)), FileTime.fromMillis(1000L * i));
      assertTrue(cache.find(key(0)).isPresent());
      assertTrue(cache.usage().bytes() <= LIMIT);
    }
    assertFalse(cache.find(key(1)).isPresent());
    assertTrue(cache.find(key(28)).isPresent());
    assertTrue(Files.exists(foreign));
  }

  @Test
  void onlyGrowthMakesAProcessLookAtTheOtherEntries() throws IOException {
    var roomy = new ProgramCache(folder, 10 * LIMIT);
    for (int i = 0; i < 20; i++) {
      roomy.store(key(i), ENTRY);
    }
    var cache = new ProgramCache(folder, LIMIT);
    cache.store(key(0), ENTRY);
    assertEquals(20, cache.usage().entries());
    cache.store(key(20), ENTRY);
    assertTrue(cache.usage().bytes() <= LIMIT);
  }

  @Test
  void aFileThatOthersCouldHaveWrittenIsAMiss() throws IOException {
    var cache = new ProgramCache(folder, LIMIT);
    cache.store(key(0), ENTRY);
    Files.setPosixFilePermissions(
        folder.resolve(key(0)), PosixFilePermissions.fromString("rw-rw----"));
    assertFalse(cache.find(key(0)).isPresent());
    cache.store(key(0), ENTRY);
    assertTrue(cache.find(key(0)).isPresent());
  }

  @Test
  void tinyEntriesAreBoundedInNumber() throws IOException {
    var cache = new ProgramCache(folder, LIMIT);
    for (int i = 0; i < 200; i++) {
      cache.store(key(i), new Message());
    }
    int most = LIMIT / (16 << 10);
    assertTrue(cache.usage().entries() <= most && cache.usage().entries() > most / 2);
  }

  @Test
  void aHugeFileIsNotRead() throws IOException {
    var cache = new ProgramCache(folder, Long.MAX_VALUE);
    cache.store(key(0), ENTRY);
    try (var file = new RandomAccessFile(folder.resolve(key(0)).toFile(), "rw")) {
      file.setLength(1L << 32);
    }
    assertFalse(cache.find(key(0)).isPresent());
  }

  @Test
  void anEntryThatIsCutShortOrRenamedIsAMiss() throws IOException {
    var cache = new ProgramCache(folder, LIMIT);
    cache.store(key(0), new Message().add("code", "ret;"));
    byte[] whole = Files.readAllBytes(folder.resolve(key(0)));
    Files.write(folder.resolve(key(1)), whole);
    assertFalse(cache.find(key(1)).isPresent());
    for (int length = 0; length <= whole.length; length++) {
      Files.write(folder.resolve(key(0)), Arrays.copyOf(whole, length));
      assertEquals(length == whole.length, cache.find(key(0)).isPresent());
    }
  }
}
