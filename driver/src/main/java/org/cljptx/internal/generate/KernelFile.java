package org.cljptx.internal.generate;

import java.nio.file.Path;

/**
 * A source file, and the class that it gets: {@code fluid/n-body.cl} gives {@code
 * PACKAGE.fluid.NBodyKernels}.
 *
 * @param name its path from the project's folder, as messages show it
 */
record KernelFile(String name, String packageName, String className) {
  static final String EXTENSION = ".cl";

  /** {@code relative} starts at the folder of sources. */
  static KernelFile of(Path relative, Generator.Settings settings) {
    var packageName = new StringBuilder();
    for (String part : settings.packageName().split("\\.", -1)) {
      packageName.append(packageName.isEmpty() ? "" : ".").append(JavaNames.identifier(part));
    }
    for (int i = 0; i < relative.getNameCount() - 1; i++) {
      packageName.append('.').append(JavaNames.identifier(relative.getName(i).toString()));
    }
    String file = String.valueOf(relative.getFileName());
    String stem = JavaNames.typeName(file.substring(0, file.length() - EXTENSION.length()), "");
    return new KernelFile(
        settings.project().relativize(settings.sources().resolve(relative)).toString(),
        packageName.toString(),
        stem.endsWith("Kernels") ? stem : stem + "Kernels");
  }

  /** The file of the class with this suffix, under a root of sources or resources. */
  Path output(Path root, String suffix) {
    return root.resolve(packageName.replace('.', '/')).resolve(className + "." + suffix);
  }
}
