package org.cljptx.internal.frontend.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.lex.Identifiers;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.options.LanguageVersion;

/** The keywords, and the grammar's token type for each preprocessing token. */
final class Lexicon {
  /** The specifier keywords, by each of their spellings. */
  private static final Map<String, Keyword.Kind> SPECIFIERS = specifiers();

  private static final Map<String, String> SYNONYMS =
      Map.of(
          "__asm", "asm",
          "__asm__", "asm",
          "__typeof", "typeof",
          "__typeof__", "typeof",
          "__alignof", "_Alignof",
          "__alignof__", "_Alignof",
          "__attribute", "__attribute__");

  private final Map<String, Integer> typesBySpelling = new HashMap<>();
  private final Map<TokenKind, Integer> typesByKind = new EnumMap<>(TokenKind.class);
  private final int[] keywordTypesById;
  private final List<String> keywords = new ArrayList<>();
  private final int contextualQualifierId;

  Lexicon(Identifiers identifiers, LanguageVersion version) {
    for (int type = 1; type <= OpenClParser.VOCABULARY.getMaxTokenType(); type++) {
      if (!spelling(type).isEmpty()) {
        typesBySpelling.put(spelling(type), type);
      }
    }
    SYNONYMS.forEach((synonym, usual) -> typesBySpelling.put(synonym, typeOf(usual)));
    SPECIFIERS.forEach((spelling, kind) -> typesBySpelling.put(spelling, classOf(kind)));
    if (!version.isAtLeast(LanguageVersion.CL_2_0) || version == LanguageVersion.DEFAULT) {
      typesBySpelling.remove("generic");
    }
    contextualQualifierId = version == LanguageVersion.DEFAULT ? identifiers.idOf("generic") : -1;
    for (TokenKind kind : TokenKind.values()) {
      typesByKind.put(kind, typeOf(kind));
    }

    int largestId = 0;
    for (String spelling : typesBySpelling.keySet()) {
      if (Character.isJavaIdentifierStart(spelling.charAt(0))) {
        keywords.add(spelling);
        largestId = Math.max(largestId, identifiers.idOf(spelling));
      }
    }
    keywordTypesById = new int[largestId + 1];
    for (String keyword : keywords) {
      keywordTypesById[identifiers.idOf(keyword)] = typeOf(keyword);
    }
  }

  /** Returns the type of a token; {@code IDENTIFIER} for a typedef name too. */
  int typeOf(Token token) {
    boolean keyword =
        token.is(TokenKind.IDENTIFIER)
            && token.id() < keywordTypesById.length
            && keywordTypesById[token.id()] != 0;
    return keyword
        ? keywordTypesById[token.id()]
        : Objects.requireNonNull(typesByKind.get(token.kind()));
  }

  /** Returns the type of a keyword or punctuator. */
  int typeOf(String spelling) {
    return typesBySpelling.getOrDefault(spelling, OpenClParser.INVALID);
  }

  private int typeOf(TokenKind kind) {
    return switch (kind) {
      case IDENTIFIER -> OpenClParser.IDENTIFIER;
      case NUMBER, CHARACTER, ERROR -> OpenClParser.CONSTANT;
      case STRING -> OpenClParser.STRING;
      case END -> OpenClParser.EOF;
      default -> typeOf(kind.spelling());
    };
  }

  /** Tells whether an identifier is a qualifier in some places, and a name in others. */
  boolean isContextualQualifier(Token identifier) {
    return identifier.id() == contextualQualifierId;
  }

  List<String> keywords() {
    return keywords;
  }

  /** Returns the spelling of a token type, or "" if it has no single one. */
  static String spelling(int type) {
    String quoted = OpenClParser.VOCABULARY.getLiteralName(type);
    return quoted == null ? "" : quoted.substring(1, quoted.length() - 1);
  }

  /** Returns the meaning of a {@code STORAGE}, {@code QUALIFIER} or {@code BASIC_TYPE} token. */
  static Keyword.Kind specifier(String spelling) {
    return Objects.requireNonNull(SPECIFIERS.get(spelling));
  }

  /** Tells whether a token of this type can be the first of a declaration or a type name. */
  static boolean beginsType(int type) {
    return switch (type) {
      case OpenClParser.TYPE_NAME,
          OpenClParser.UNKNOWN_TYPE,
          OpenClParser.STORAGE,
          OpenClParser.QUALIFIER,
          OpenClParser.BASIC_TYPE,
          OpenClParser.STRUCT,
          OpenClParser.UNION,
          OpenClParser.ENUM,
          OpenClParser.TYPEOF,
          OpenClParser.AUTO_TYPE,
          OpenClParser.ATTRIBUTE,
          OpenClParser.ALIGNAS ->
          true;
      default -> false;
    };
  }

  private static int classOf(Keyword.Kind kind) {
    return switch (kind.role()) {
      case STORAGE -> OpenClParser.STORAGE;
      case QUALIFIER -> OpenClParser.QUALIFIER;
      case BASIC_TYPE -> OpenClParser.BASIC_TYPE;
    };
  }

  private static Map<String, Keyword.Kind> specifiers() {
    Map<String, Keyword.Kind> kinds = new HashMap<>();
    for (Keyword.Kind kind : Keyword.Kind.values()) {
      String plain = kind.toString();
      List<String> spellings =
          switch (kind) {
            case KERNEL,
                GLOBAL,
                LOCAL,
                CONSTANT,
                PRIVATE,
                GENERIC,
                READ_ONLY,
                WRITE_ONLY,
                READ_WRITE ->
                List.of(plain, "__" + plain);
            case INLINE, CONST, VOLATILE, RESTRICT, SIGNED ->
                List.of(plain, "__" + plain, "__" + plain + "__");
            case NORETURN -> List.of("_Noreturn");
            case BOOL -> List.of(plain, "_Bool");
            case HALF -> List.of(plain, "_Float16", "__fp16");
            default -> List.of(plain);
          };
      for (String spelling : spellings) {
        kinds.put(spelling, kind);
      }
    }
    return Collections.unmodifiableMap(kinds);
  }
}
