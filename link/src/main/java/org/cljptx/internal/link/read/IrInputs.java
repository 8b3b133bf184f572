package org.cljptx.internal.link.read;

import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.merge.LinkInput;
import org.cljptx.internal.llvm.IrContext;

/**
 * Reads bitcode or textual IR: an object of ours, or clang's output for an nvptx64 triple.
 *
 * <p>LLVM's readers trust their input. Damage can make them crash, loop or take all memory, so only
 * sealed bitcode goes to them directly, and other files through a {@link ReaderProcess}.
 */
public final class IrInputs {
  static final String DAMAGED = "cannot read LLVM IR: the file is damaged";

  private IrInputs() {}

  /** Throws a {@link LinkException} if the file is damaged, too new or for another target. */
  public static LinkInput read(IrContext context, String file, byte[] contents) {
    byte[] readable =
        switch (Seal.of(contents)) {
          case INTACT -> contents;
          case BROKEN -> throw LinkException.inFile(file, DAMAGED + "; its checksum is wrong");
          case ABSENT ->
              ReaderProcess.run(file, contents)
                  .orElseGet(() -> ReaderProcess.rewrite(file, contents));
        };
    return new LinkInput(file, new IrReader(context, file).read(readable), /* wasRead= */ true);
  }
}
