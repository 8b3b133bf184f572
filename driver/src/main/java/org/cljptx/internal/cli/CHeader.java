package org.cljptx.internal.cli;

/**
 * A header for C and C++ that embeds a program. Its bytes are written as numbers, which no compiler
 * limits as it does strings, and which leave no text of the user's to be read as code.
 */
final class CHeader {
  private static final int BYTES_PER_LINE = 24;

  private CHeader() {}

  /**
   * Returns the text of the header.
   *
   * @param stem what the array is named after
   * @param description what it holds
   */
  static String of(String stem, String description, byte[] program) {
    String name =
        stem.replaceAll("[^A-Za-z0-9_]", "_").replaceFirst("^(?![A-Za-z])", "kernels_")
            + "_program";
    var bytes = new StringBuilder();
    for (int i = 0; i < program.length; i++) {
      bytes
          .append(i % BYTES_PER_LINE == 0 ? "\n  " : "")
          .append(Byte.toUnsignedInt(program[i]))
          .append(',');
    }
    // With a guard by name, a second header of the same name would be skipped in silence.
    return """
        /* Written by clj-ptx: %2$s. */
        #pragma once

        #include <stddef.h>

        #ifdef _MSC_VER
        __declspec(align(8))
        #else
        __attribute__((aligned(8)))
        #endif
        static const unsigned char %1$s[] = {%3$s
        };

        static const size_t %1$s_size = sizeof %1$s;
        """
        .formatted(name, description, bytes);
  }
}
