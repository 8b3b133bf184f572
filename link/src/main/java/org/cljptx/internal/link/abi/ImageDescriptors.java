package org.cljptx.internal.link.abi;

import java.util.List;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.Signatures;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.KernelParameter;

/**
 * Lowers images and samplers for the CUDA ABI and the CPU device: an image becomes the descriptor
 * of docs/abi.md, and a sampler its {@code CLK_} bits.
 */
public final class ImageDescriptors {
  private static final List<ImageQuery> MEMBERS =
      List.of(ImageQuery.IMAGE_OBJECT, ImageQuery.IMAGE_FORMAT, ImageQuery.IMAGE_EXTENT);

  private ImageDescriptors() {}

  public static void lower(IrModule module, Passes passes) {
    List<Images.Use> uses = Images.resolve(module, passes);
    Kernels.of(module).forEach(ImageDescriptors::changeSignature);
    IrBuilder builder = module.context().newBuilder();
    for (Images.Use use : uses) {
      builder.positionBefore(use.call());
      Value answer = answer(builder, use, use.origins().get(0));
      for (HandleOrigin other : use.origins().subList(1, use.origins().size())) {
        Value tag = module.context().constants().i64(other.tag());
        Value isChosen = builder.compare(IntPredicate.EQ, use.tag(builder), tag);
        answer = builder.select(isChosen, answer(builder, use, other), answer);
      }
      if (use.origins().stream().noneMatch(HandleOrigin::isParameter)) {
        inlineConsumers(use.call());
      }
      use.call().replaceWith(answer);
    }
    if (!uses.isEmpty()) {
      passes.run(module, "always-inline,globaldce");
    }
  }

  /**
   * Little is left of the library's sampling code once it sees constant bits. With other bits, it
   * counts against the budget for inlining like any function.
   */
  private static void inlineConsumers(Call samplerBits) {
    for (Value user : samplerBits.users()) {
      if (user instanceof Call consumer) {
        consumer.attributes().add("alwaysinline");
      }
    }
  }

  private static Value answer(IrBuilder builder, Images.Use use, HandleOrigin origin) {
    if (!origin.isParameter()) {
      return builder.context().constants().i32(origin.number());
    }
    Value parameter = use.call().function().parameter(origin.number());
    return use.query().isAboutSampler()
        ? parameter
        : builder.extractValue(parameter, MEMBERS.indexOf(use.query()));
  }

  private static IrType type(KernelParameter.Kind kind, IrTypes types) {
    return kind == KernelParameter.Kind.SAMPLER
        ? types.i32()
        : types.struct(
            List.of(types.i64(), types.vector(types.i32(), 2), types.vector(types.i32(), 4)),
            false);
  }

  private static void changeSignature(IrFunction kernel) {
    List<KernelParameter> declared = KernelReader.parameters(kernel);
    List<IrType> types = kernel.valueType().parameterTypes();
    for (int i = 0; i < declared.size(); i++) {
      if (Images.isHandle(declared.get(i))) {
        types.set(i, type(declared.get(i).kind(), kernel.context().types()));
      }
    }
    if (declared.stream().anyMatch(Images::isHandle)) {
      Signatures.change(kernel, types, (at, value, old) -> at.context().constants().zero(old));
    }
  }
}
