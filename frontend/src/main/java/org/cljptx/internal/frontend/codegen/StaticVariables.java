package org.cljptx.internal.frontend.codegen;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Value;

/** The module's global variables, each made when something first refers to it. */
final class StaticVariables {
  private final IrModule module;
  private final TypeLowering types;
  private final NullPointers nulls;
  private final DebugInfo debug;
  private final Map<VariableSymbol, GlobalVariable> globals = new HashMap<>();

  StaticVariables(IrModule module, TypeLowering types, NullPointers nulls, DebugInfo debug) {
    this.module = module;
    this.types = types;
    this.nulls = nulls;
    this.debug = debug;
  }

  /** The variable's global; {@code use} is where to complain if no module defines it. */
  GlobalVariable request(VariableSymbol variable, Span use) {
    GlobalVariable global = globals.get(variable);
    if (global != null) {
      return global;
    }
    return variable.isDefined() ? define(variable) : declare(variable, use);
  }

  /**
   * A read-only copy of the first value of a private object. It lives in global memory, as the
   * constant bank is small and serialises reads of different addresses.
   */
  Address initialValue(VariableSymbol variable, StaticData data) {
    StaticImage image = new StaticImage(variable.type().type(), data, types, nulls, constants());
    GlobalVariable global =
        module.addVariable(
            variable.name() + ".initial", image.type(), AddressSpace.GLOBAL.number());
    global.setLinkage(Linkage.PRIVATE);
    global.setUnnamedAddress();
    global.setReadOnly(true);
    global.setAlignment(TypeLowering.storageAlignment(variable));
    global.setInitializer(image.value(this::pointerTo));
    return Address.in(AddressSpace.GLOBAL, global, variable.alignment());
  }

  private GlobalVariable declare(VariableSymbol variable, Span use) {
    GlobalVariable global = add(variable, types.inMemory(variable.type().type()));
    SourceLocations.attach(global, use);
    return global;
  }

  private GlobalVariable define(VariableSymbol variable) {
    GlobalVariable global =
        variable.type().space() == AddressSpace.LOCAL
            ? addUninitialized(variable)
            : addInitialized(variable);
    Linkages.apply(variable.linkage(), global);
    if (variable.name().isEmpty()) {
      global.setUnnamedAddress();
    } else {
      SourceLocations.attach(global, variable.span());
      debug.describeStatic(variable, global);
    }
    return global;
  }

  private GlobalVariable addUninitialized(VariableSymbol variable) {
    IrType type = types.inMemory(variable.type().type());
    GlobalVariable global = add(variable, type);
    global.setInitializer(constants().undef(type));
    return global;
  }

  private GlobalVariable addInitialized(VariableSymbol variable) {
    StaticData data = Objects.requireNonNullElseGet(variable.data(), StaticData::new);
    StaticImage image = new StaticImage(variable.type().type(), data, types, nulls, constants());
    // The global comes before its value, which may hold its own address.
    GlobalVariable global = add(variable, image.type());
    global.setInitializer(image.value(this::pointerTo));
    return global;
  }

  private GlobalVariable add(VariableSymbol variable, IrType type) {
    QualType declared = variable.type();
    AddressSpace space = declared.space();
    GlobalVariable global = module.addVariable(variable.linkName(), type, space.number());
    global.setAlignment(
        variable.isDefined() ? TypeLowering.storageAlignment(variable) : variable.alignment());
    global.setReadOnly(
        space == AddressSpace.CONSTANT
            || (space == AddressSpace.GLOBAL && declared.isConst() && !declared.isVolatile()));
    globals.put(variable, global);
    return global;
  }

  private Value pointerTo(StaticData.Address address) {
    VariableSymbol target = address.target();
    Value pointer = constants().offset(request(target, target.span()), address.addend());
    Value typed = constants().pointerCast(pointer, types.value(address.type()));
    return constants().pointerCast(typed, types.value(address.storedAs()));
  }

  private Constants constants() {
    return module.context().constants();
  }
}
