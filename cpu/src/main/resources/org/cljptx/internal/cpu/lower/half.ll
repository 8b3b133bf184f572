; What the back end calls.

; Few processors convert a double to a half, and a JVM need not hold the C compiler's routine. Going
; through a float that is rounded to odd avoids rounding twice.
define half @__truncdfhf2(double %value) noinline {
  %nearest = fptrunc double %value to float
  %back = fpext float %nearest to double
  %inexact = fcmp one double %back, %value
  %back.magnitude = call double @llvm.fabs.f64(double %back)
  %magnitude = call double @llvm.fabs.f64(double %value)
  %rounded.up = fcmp ogt double %back.magnitude, %magnitude
  %bits = bitcast float %nearest to i32
  %step = zext i1 %rounded.up to i32
  %truncated = sub i32 %bits, %step
  %sticky = zext i1 %inexact to i32
  %odd.bits = or i32 %truncated, %sticky
  %odd = bitcast i32 %odd.bits to float
  %result = fptrunc float %odd to half
  ret half %result
}
