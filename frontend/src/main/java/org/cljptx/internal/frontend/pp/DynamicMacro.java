package org.cljptx.internal.frontend.pp;

/** The predefined names that have no fixed replacement. */
enum DynamicMacro {
  FILE("__FILE__"),
  FILE_NAME("__FILE_NAME__"),
  BASE_FILE("__BASE_FILE__"),
  LINE("__LINE__"),
  COUNTER("__COUNTER__"),
  INCLUDE_LEVEL("__INCLUDE_LEVEL__"),
  DATE("__DATE__"),
  TIME("__TIME__"),
  TIMESTAMP("__TIMESTAMP__"),

  // Operators, which count as macros so that programs can test for them with #ifdef.
  PRAGMA("_Pragma"),
  HAS_INCLUDE("__has_include"),
  HAS_INCLUDE_NEXT("__has_include_next"),
  HAS_BUILTIN("__has_builtin"),
  HAS_ATTRIBUTE("__has_attribute"),
  HAS_C_ATTRIBUTE("__has_c_attribute"),
  HAS_FEATURE("__has_feature"),
  HAS_EXTENSION("__has_extension");

  private final String spelling;

  DynamicMacro(String spelling) {
    this.spelling = spelling;
  }

  String spelling() {
    return spelling;
  }
}
