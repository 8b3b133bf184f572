// RUN: %clj-ptx -fsyntax-only -verify %s

int jumps(int n, float f) {
  break;    // expected-error {{'break' is not inside a loop or a switch}}
  case 1:;  // expected-error {{'case' is not inside a switch}}
  switch (f) {} // expected-error {{a switch needs an integer, not 'float'}}
  switch (n) {
    case 1 ... 5: // expected-note {{the previous one is here}}
    case 3:       // expected-error {{duplicate case value in this switch}}
    case 9 ... 7: // expected-warning {{this range is empty}}
    case n:       // expected-error {{a case must be an integer constant expression}}
    default:      // expected-note {{the previous one is here}}
    default:      // expected-error {{duplicate 'default' in this switch}}
      continue;   // expected-error {{'continue' is not inside a loop}}
  }
  goto nowhere; // expected-error {{use of undeclared label 'nowhere'}}
  goto inside;  // expected-error {{cannot jump into a statement expression}}
  n = ({ inside: n++; n; });
  return;       // expected-error {{'jumps' must return a value of type 'int'}}
}

void loops(int n) {
#pragma unroll 4 // expected-warning {{an unrolling hint must stand before a loop}}
  n++;
#pragma unroll -1 // expected-error {{the unrolling count -1 is negative}}
  while (n) n--;
  return n; // expected-error {{'loops' returns 'void' and cannot return a value}}
}

void assembly(int i, long l, float f) {
  asm("mov.b32 %0, 1;" : "r"(i));            // expected-error {{invalid output constraint "r"}}
  asm("mov.b32 %0, %1;" : "=r"(i) : "m"(i)); // expected-error {{invalid input constraint "m"}}
  asm("mov.b32 %0, %1;" : "=r"(i) : "r"(l)); // expected-error {{type 'long' does not fit constraint "r", a 32-bit register}}
  asm("mov.b32 %0, %2;" : "=r"(i) : "f"(f)); // expected-error {{'%2' in the template names no operand}}
  asm("mov.b32 %0, %1;" : "=r"(i) : "n"(f)); // expected-error {{must be an integer constant expression}}
  asm("mov.b32 %0, 1;" : "=r"(i + 1));       // expected-error {{not assignable}}
  asm("" : : : "eax");                       // expected-error {{unknown clobber "eax"}}
}
