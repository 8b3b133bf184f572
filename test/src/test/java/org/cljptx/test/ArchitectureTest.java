package org.cljptx.test;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.properties.HasModifiers.Predicates.modifier;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows of docs/architecture.md, where Maven's own dependencies do not hold them. */
class ArchitectureTest {
  private static final String INTERNAL = "org.cljptx.internal.";
  private static final List<String> FRONT_END_ORDER =
      List.of(
          "options",
          "source",
          "diag",
          "lex",
          "pp",
          "ast",
          "parse",
          "types",
          "typed",
          "builtins",
          "sema",
          "codegen");
  private static final List<String> LINK_ORDER =
      List.of("target", "diag", "ir", "analysis", "abi", "check", "fold", "merge", "read");
  private static final List<String> BACK_END_ORDER =
      List.of(
          "analysis", "ptx", "pass", "lower", "workaround", "opt", "settle", "variant", "explain");
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("/test/") && !location.contains("/test-classes/"))
          .importPackages("org.cljptx");

  @ParameterizedTest
  @CsvSource({
    "org.bytedeco.llvm.., llvm",
    "org.bytedeco.cuda.., runtime.gpu",
    "org.antlr.., frontend.parse",
    "picocli.., cli"
  })
  void eachLibraryHasOneImporter(String library, String importer) {
    noClasses()
        .that()
        .resideOutsideOfPackage(INTERNAL + importer + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "llvm, frontend library link backend runtime cpu driver cli",
    "frontend, library link backend runtime cpu driver cli",
    "library, link backend runtime cpu driver cli",
    "link, frontend library backend runtime cpu driver cli",
    "backend, frontend library runtime cpu driver cli",
    "runtime, llvm frontend library link backend cpu driver cli",
    "cpu, frontend library driver cli",
    "opencl, llvm link backend cpu library frontend.pp frontend.sema driver service cli",
    "driver, opencl service generate cli",
    "generate, llvm frontend link backend cpu cli",
    "service, llvm link backend cli",
    "cli, llvm link backend frontend.pp frontend.parse frontend.sema frontend.codegen"
  })
  void modulesKeepToTheirArrows(String module, String forbidden) {
    forbid(INTERNAL, module, List.of(forbidden.split(" ")));
  }

  @Test
  void frontEndPackagesLookOnlyBackwards() {
    forbidLater(INTERNAL + "frontend.", FRONT_END_ORDER);
  }

  @Test
  void linkPackagesLookOnlyBackwards() {
    forbidLater(INTERNAL + "link.", LINK_ORDER);
  }

  @Test
  void backEndPackagesLookOnlyBackwards() {
    forbidLater(INTERNAL + "backend.", BACK_END_ORDER);
  }

  /** Whatever is public here must be supported for good. */
  @Test
  void thePublicApiShowsNoInternalType() {
    methods()
        .that()
        .arePublic()
        .and()
        .areDeclaredInClassesThat(resideOutsideOfPackage(INTERNAL + ".").and(modifier(PUBLIC)))
        .should(
            be(
                describe(
                    "free of internal types",
                    (JavaMethod method) ->
                        method.getAllInvolvedRawTypes().stream()
                            .noneMatch(type -> type.getName().startsWith(INTERNAL)))))
        .check(PRODUCT);
  }

  @Test
  void noStaticFieldIsAssignable() {
    fields().that().areStatic().should().beFinal().check(PRODUCT);
  }

  @Test
  void onlyCommandsExit() {
    noClasses()
        .that()
        .resideOutsideOfPackages(INTERNAL + "cli", INTERNAL + "library.build")
        .should()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }

  private static void forbidLater(String prefix, List<String> order) {
    for (int index = 1; index < order.size(); index++) {
      forbid(prefix, order.get(index - 1), order.subList(index, order.size()));
    }
  }

  private static void forbid(String prefix, String user, List<String> used) {
    noClasses()
        .that()
        .resideInAPackage(prefix + user + "..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                used.stream().map(name -> prefix + name + "..").toArray(String[]::new)))
        .check(PRODUCT);
  }
}
