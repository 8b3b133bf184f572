package org.cljptx.internal.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          -D CH='0' => -D|CH='0'
          -DA=' ' -DB='\\n' -DC='\\'' -DD='"' => -DA=' '|-DB='\\n'|-DC='\\''|-DD='"'
          -DA=('a'+'\\x41') => -DA=('a'+'\\x41')
          -DA="'\\n'" => -DA='\\n'
          -DA='1 + 2' '-DB=x' -I'.' => -DA=1 + 2|-DB=x|-I.
          -I "a b" -Ia\\ b -Ia\\b => -I|a b|-Ia b|-Ia\\b
          -DA=\\"x\\" -DB='"x y"' -DC="\\"x y\\"" => -DA="x"|-DB="x y"|-DC="x y"
          """)
  void buildOptionsKeepWhatIsC(String options, String words) {
    assertEquals(List.of(words.split("\\|")), Words.splitBuildOptions(options));
  }

  @Test
  void aResponseFileIsQuotedAsInAShell() {
    assertEquals(List.of("-DN=4", "ab", ""), Words.split("-DN='4'\na\\b \"\""));
  }

  @Test
  void anOpenQuoteIsAnError() {
    assertThrows(UsageException.class, () -> Words.splitBuildOptions("-DA=it's"));
  }
}
