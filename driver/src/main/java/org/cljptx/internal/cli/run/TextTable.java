package org.cljptx.internal.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cljptx.internal.runtime.Scalars;
import org.cljptx.program.ScalarType;

/** Numbers in rows of text, as NumPy, pandas and spreadsheets save them. Nothing is guessed. */
final class TextTable {
  /** An empty row or a comment, but not a spreadsheet's {@code #N/A} or {@code #DIV/0!}. */
  private static final Pattern NO_DATA = Pattern.compile("[\\s,;]*+(#(?!N/A|[A-Z/0]+[!?]).*)?");

  private static final Pattern BLANKS = Pattern.compile("\\s+");

  /** A word that is not how some program writes a number, or a missing one. */
  private static final Pattern HEADING =
      Pattern.compile("(?i)(?!(nan|inf|infinity|n/?a|null|none|true|false)$)[\\p{L}_].*");

  /** How {@code numpy.savetxt} writes even integers. */
  private static final Pattern DECIMAL =
      Pattern.compile("(?i)[-+]?[0-9]{1,20}\\.[0-9]{0,40}(e[-+]?[0-9]{1,2})?");

  private static final int LONGEST_QUOTATION = 40;

  private record Row(int line, String text) {}

  private final ScalarType type;
  private final String separator;

  private TextTable(ScalarType type, String separator) {
    this.type = type;
    this.separator = separator;
  }

  /** Like {@code numpy.loadtxt}, it gives one axis for a single row or column. */
  static Npy read(byte[] file, ScalarType type) throws Unreadable {
    List<Row> rows = rows(new String(file, UTF_8).replaceFirst("^\uFEFF", ""));
    String last = rows.isEmpty() ? "" : rows.get(rows.size() - 1).text;
    String separator = Stream.of(";", "\t", ",").filter(last::contains).findFirst().orElse(" ");
    return new TextTable(type, separator).read(rows);
  }

  /** A row for each value of the leading axes. */
  static byte[] toBytes(Npy array, ScalarType type, String separator) {
    ByteBuffer data = array.data().duplicate().order(ByteOrder.LITTLE_ENDIAN).clear();
    int count = data.capacity() / type.size();
    long columns = count / (array.shape().isEmpty() ? 1 : leadingCount(array.shape()));
    var text = new StringBuilder();
    for (int i = 1; i <= count; i++) {
      text.append(Numbers.format(type, data.position((i - 1) * type.size())));
      text.append(i % columns == 0 ? "\n" : separator);
    }
    return text.toString().getBytes(UTF_8);
  }

  private static long leadingCount(List<Long> shape) {
    return shape.stream().limit(Math.max(shape.size() - 1, 1)).reduce(1L, (a, b) -> a * b);
  }

  private static List<Row> rows(String text) {
    List<String> lines = text.lines().toList();
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (!NO_DATA.matcher(lines.get(i)).matches()) {
        rows.add(new Row(i + 1, lines.get(i)));
      }
    }
    return rows;
  }

  private Npy read(List<Row> all) throws Unreadable {
    int headings = (int) all.stream().takeWhile(this::isHeading).count();
    List<Row> rows = all.subList(headings, all.size());
    if (rows.isEmpty()) {
      throw new Unreadable("it holds no numbers");
    }
    // One heading over two columns is the mark of decimal commas.
    Row model = separator.equals(",") && headings > 0 ? all.get(headings - 1) : rows.get(0);
    int columns = cells(model).size();
    ByteBuffer data = Elements.allocate((long) rows.size() * columns * type.size());
    for (Row row : rows) {
      List<String> cells = cells(row);
      if (cells.size() != columns) {
        throw new Unreadable(
            "line %s has %s values, and line %s has %s%s"
                .formatted(
                    row.line,
                    cells.size(),
                    model.line,
                    columns,
                    cells.size() > columns ? advice(row.text) : ""));
      }
      for (String cell : cells) {
        put(cell, row, data);
      }
    }
    List<Long> shape =
        rows.size() == 1 || columns == 1
            ? List.of((long) rows.size() * columns)
            : List.of((long) rows.size(), (long) columns);
    return new Npy(Npy.typeOf(type), shape, data.clear());
  }

  private boolean isHeading(Row row) {
    return cells(row).stream().allMatch(HEADING.asMatchPredicate());
  }

  /** A separator at the end of a row opens no cell. */
  private List<String> cells(Row row) {
    String[] cells =
        separator.equals(" ")
            ? BLANKS.split(row.text.strip())
            : row.text.stripTrailing().split(separator);
    return Arrays.stream(cells).map(TextTable::unquoted).toList();
  }

  private static String unquoted(String cell) {
    String text = cell.strip();
    boolean isQuoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return isQuoted ? text.substring(1, text.length() - 1).strip() : text;
  }

  private void put(String cell, Row row, ByteBuffer data) throws Unreadable {
    if (cell.isEmpty()) {
      throw new Unreadable(
          "line %s has an empty value; if pandas wrote an index, save with index=False"
              .formatted(row.line));
    }
    boolean isDecimalInteger = !Scalars.isFloating(type) && DECIMAL.matcher(cell).matches();
    String number =
        isDecimalInteger ? new BigDecimal(cell).stripTrailingZeros().toPlainString() : cell;
    if (!Numbers.parse(number, type, data)) {
      String shown = cell.substring(0, Math.min(cell.length(), LONGEST_QUOTATION));
      throw new Unreadable(
          "on line %s, '%s' is not a value of type %s%s"
              .formatted(row.line, shown.replaceAll("\\p{Cntrl}", "?"), type, advice(cell)));
    }
  }

  private static String advice(String text) {
    return text.contains(",") ? "; a number must have no comma in it" : "";
  }
}
