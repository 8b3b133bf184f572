package org.cljptx.internal.backend.lower;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.cljptx.internal.backend.analysis.LikelyDivergence;
import org.cljptx.internal.backend.lower.ConstantWebs.Web;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.Abi;

/**
 * Decides which {@code __constant} data lives in the constant bank, and which in read-only global
 * memory. Data goes to global memory if:
 *
 * <ul>
 *   <li>it shares a web with an argument under the CUDA ABI, where arguments are device pointers;
 *   <li>its address is cast to generic, as ptxas rejects {@code cvta.const} in a module that has a
 *       {@code .ptr .const} parameter;
 *   <li>its address may be compared with null or 0, as the bank starts at address 0;
 *   <li>work-items read it at different addresses, which the bank serves one after another;
 *   <li>the bank is full, the largest going first;
 *   <li>it shares a web with an argument, and variables stay in the bank. One {@code .ptr .const}
 *       parameter makes ptxas take all of a module's variables out of it, and NVIDIA's OpenCL then
 *       faults on some that are read through a register.
 * </ul>
 */
public final class ConstantMemory implements ModulePass {
  public static final long BANK_BYTES = 64 * 1024;

  @Override
  public void run(IrModule module, PassContext context) {
    LinkOptions options = context.options();
    DataLayout layout = module.dataLayout();
    List<Web> webs = new ArrayList<>(ConstantWebs.of(module));
    webs.sort(Comparator.comparingLong(web -> bytes(web, layout)));
    List<Web> evicted = new ArrayList<>();
    long used = 0;
    boolean tuning = options.isOptimizing() && webs.stream().anyMatch(web -> !web.reads.isEmpty());
    LikelyDivergence divergence = tuning ? new LikelyDivergence(module.definedFunctions()) : null;
    for (Web web : webs) {
      boolean holdsDevicePointers = options.abi() == Abi.CUDA && !web.parameters.isEmpty();
      long bytes = bytes(web, layout);
      boolean isPinned = web.isTested && web.escapes && !bankReaders(module).isEmpty();
      if (holdsDevicePointers
          || !web.casts.isEmpty()
          || (web.isTested && !web.variables.isEmpty() && !isPinned)
          || used + bytes > BANK_BYTES
          || (divergence != null && isGathered(web, divergence))) {
        evicted.add(web);
      } else {
        used += bytes;
      }
    }
    webs.removeAll(evicted);
    if (webs.stream().anyMatch(web -> !web.variables.isEmpty())) {
      webs.stream().filter(web -> !web.parameters.isEmpty()).forEach(evicted::add);
    }
    if (evicted.stream().anyMatch(web -> web.escapes && web.hasData())) {
      refuse(bankReaders(module));
    }
    if (!evicted.isEmpty()) {
      new ConstantEviction(module).evict(evicted);
    }
  }

  /** The inline PTX that may take an address to lie in the bank. */
  private static List<Instruction> bankReaders(IrModule module) {
    return module.definedFunctions().stream()
        .flatMap(function -> function.instructions().stream())
        .filter(
            instruction ->
                instruction instanceof Call call
                    && call.callee() instanceof InlineAsm assembly
                    && assembly.text().contains(".const")
                    && call.arguments().stream().anyMatch(ConstantMemory::mayBeAddress))
        .toList();
  }

  private static boolean mayBeAddress(Value operand) {
    return ConstantWebs.isConstantPointer(operand) || operand.type().isInteger(Long.SIZE);
  }

  private static void refuse(List<Instruction> bankReaders) {
    String message =
        "inline PTX cannot use '.const' here, as __constant data that it may get lie in global"
            + " memory; read them through the pointer instead";
    LinkException.throwIfAny(
        bankReaders.stream().map(reader -> Origins.error(reader, message)).toList());
  }

  private static boolean isGathered(Web web, LikelyDivergence divergence) {
    return !web.escapes
        && !web.variables.isEmpty()
        && web.reads.stream()
            .anyMatch(read -> divergence.isDivergent(read.operand(ConstantWebs.readOperand(read))));
  }

  /** The most that a web's variables can take of the bank, in whatever order they are laid out. */
  private static long bytes(Web web, DataLayout layout) {
    return web.variables.stream()
        .mapToLong(
            variable -> layout.sizeOf(variable.valueType()) + layout.alignmentOf(variable) - 1)
        .sum();
  }
}
