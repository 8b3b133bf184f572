package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrBuilder;

/** The state of one function's emission, and the emitters, one for each topic, that share it. */
final class FunctionContext {
  final ModuleContext module;
  final FunctionSymbol symbol;
  final Functions.Callee callee;
  final IrBuilder builder;
  final Constants constants;
  final TypeLowering types;
  final DebugInfo debug;
  final Flow flow;
  final Frame frame;
  final Memory memory;
  final Vectors vectors;
  final Arithmetic arithmetic;
  final Conversions conversions;
  final Places places;
  final Expressions expressions;
  final Conditions conditions;
  final Calls calls;
  final Initializers initializers;
  final UnsetVariables unset;
  final Statements statements;

  FunctionContext(ModuleContext module, FunctionSymbol symbol) {
    this.module = module;
    this.symbol = symbol;
    callee = module.functions.request(symbol);
    builder = module.builder;
    constants = module.constants;
    types = module.types;
    debug = module.debug;
    flow = new Flow(callee.function(), builder);
    frame = new Frame(module, flow, !requireNonNull(symbol.definition()).hasLabels());
    vectors = new Vectors(module);
    memory = new Memory(module, vectors);
    arithmetic = new Arithmetic(module);
    conversions = new Conversions(module, vectors);
    places = new Places(this);
    expressions = new Expressions(this);
    conditions = new Conditions(this);
    calls = new Calls(this);
    initializers = new Initializers(this);
    unset = new UnsetVariables(this);
    statements = new Statements(this);
  }
}
