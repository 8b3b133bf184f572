package org.cljptx.test.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cljptx.internal.cli.Main;
import org.cljptx.internal.cli.Terminal;
import org.cljptx.internal.driver.Words;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes on the command line of {@code clj-ptx run}, with their exit statuses. */
class RunUsageTest {
  private static final String SOURCE =
      """
      typedef struct { int a, b; } two;
      kernel void value(uchar n) {}
      kernel void real(float2 v) {}
      kernel void buffer(global int2 *x) {}
      kernel void record(two s) {}
      kernel void tile(local int *t) {}
      kernel void flat(image2d_t i) {}
      kernel void solid(image3d_t i) {}
      kernel void deep(image2d_depth_t i) {}
      kernel void mode(sampler_t s) {}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          2 | --global 1                                    | no input file
          2 | k.cl                                          | --global is needed
          2 | k.cl --global 1,x                             | expected 1 to 3 numbers
          2 | k.cl --global 10 --local 4                    | 4 does not divide the global size 10
          2 | k.cl --global 1 --prnt x                      | unknown option
          2 | k.cl --global 1 --device tpu                  | expected cpu, gpu or gpu:N
          1 | k.cl --global 1 --device gpu:99               | GPU
          1 | absent.cl --global 1                          | absent.cl
          2 | k.cl --global 1                               | --kernel is needed; the program has value
          2 | k.cl --global 1 --kernel x                    | there is no kernel 'x'
          2 | k.cl --global 1 --kernel value                | parameter 'n' of value(uchar n)
          2 | k.cl --global 1 --kernel value n=1 m=2        | there is no parameter 'm'
          2 | k.cl --global 1 --kernel value n=1 n=2        | 'n' is given twice
          2 | k.cl --global 1 --kernel value n=256          | '256' is not a value of type uchar
          2 | k.cl --global 1 --kernel value n=1.5          | '1.5' is not a value of type uchar
          2 | k.cl --global 1 --kernel value n=1 --print n  | no such buffer
          2 | k.cl --global 2048 --local 2048 --kernel value n=1 | at most 1024
          2 | k.cl --global 1 --kernel real v=1             | 'v' (float2): expected 2 values
          2 | k.cl --global 1 --kernel real v=1,1e39        | '1e39' is not a value of type float
          2 | k.cl --global 1 --kernel buffer x=1,2,3       | expected a multiple of 2 values
          2 | k.cl --global 1 --kernel buffer x=zeros:0     | with N above 0
          2 | k.cl --global 1 --kernel buffer x=1,2 --save x | expected NAME=FILE
          1 | k.cl --global 1 --kernel buffer x=zeros:99999999999999 | cannot allocate
          1 | k.cl --global 1 --kernel buffer x=iota:999999999 | 2 GiB
          1 | k.cl --global 1 --kernel buffer x=@absent.npy | cannot read 'absent.npy'
          1 | k.cl --global 1 --kernel buffer x=@odd.bin    | 5 bytes are not whole elements of 8
          1 | k.cl --global 1 --kernel buffer x=1,2 --save x=no/x.npy | cannot write 'no/x.npy'
          2 | k.cl --global 1 --kernel record s=1,2 | none of the members a, b
          2 | k.cl --global 1 --kernel tile t=zeros:4       | expected local:BYTES
          2 | k.cl --global 1 --kernel tile t=local:99999999 | bytes of local memory
          2 | k.cl --global 1 --kernel flat i=zeros         | a size, as in zeros:64x64
          2 | k.cl --global 1 --kernel flat i=zeros:4       | an image2d_t needs 2 positive sizes, not 4
          2 | k.cl --global 1 --kernel flat i=zeros:1x1:depth | got an image with the channel order DEPTH
          2 | k.cl --global 1 --kernel deep i=zeros:1x1:r   | got an image with the channel order R
          2 | k.cl --global 1 --kernel flat i=zeros:4x0     | an image2d_t needs 2 positive sizes, not 4x0
          2 | k.cl --global 1 --kernel flat i=zeros:2x2:rgb | 'rgb' is not a size
          2 | k.cl --global 1 --kernel flat i=@a.png:rgb    | 'rgb' is not a size
          2 | k.cl --global 1 --kernel flat i=zeros:2x2:r:a | 'a' and 'r' exclude each other
          2 | k.cl --global 1 --kernel flat i=1,2,3:2x2:r   | a 2x2 image2d_t has 4 pixels, not 3
          2 | k.cl --global 1 --kernel flat i=x:1x1:r       | error: invalid value for 'i' (image2d_t): 'x' is not
          2 | k.cl --global 1 --kernel flat i=zeros:1x1:signed_int8 --save i=a.png | has no signed_int8
          2 | k.cl --global 1 --kernel solid i=zeros:1x1x1 --save i=a.png | one or two dimensions
          2 | k.cl --global 1 --kernel solid i=zeros:999999999x999999999x9 | no device holds
          1 | k.cl --global 1 --kernel flat i=@odd.png      | for 'i' (image2d_t): it is not a PNG file
          2 | k.cl --global 1 --kernel mode s=cubic         | or a filter (nearest, linear)
          2 | k.cl --global 1 --kernel mode s=repeat        | only normalized coordinates can repeat
          """)
  void isExplained(int status, String arguments, String message, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("k.cl"), SOURCE);
    Files.write(folder.resolve("odd.bin"), new byte[5]);
    Files.write(folder.resolve("odd.png"), new byte[5]);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            folder,
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false);
    int actual = Main.execute(Words.split("run -O0 --device cpu " + arguments), terminal);
    assertTrue(err.toString(UTF_8).contains(message), err.toString(UTF_8));
    assertEquals(status, actual);
    assertEquals(0, out.size());
  }
}
