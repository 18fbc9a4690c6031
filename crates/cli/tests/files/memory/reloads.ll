; Values of mixed sizes live across a call, so each is reloaded from a slot, perhaps as an operand that must be aligned.
;| float mixed(float, char, double, float);
;| void take(double a, double b, double c) {} void (*volatile taker)(double, double, double) = take;
;| void clobber(void) { taker(NAN, NAN, NAN); }
; expect: mixed(-2, 3, 4, 5) == 2 + 3 - 4 + 25

declare void @clobber()

define float @mixed(float %a, i8 %b, double %c, float %d) {
  %vector = insertelement <4 x float> zeroinitializer, float %d, i64 3
  call void @clobber()
  %size = call float @llvm.fabs.f32(float %a)
  %byte = sitofp i8 %b to float
  %negated = fneg double %c
  %narrow = fptrunc double %negated to float
  %square = fmul <4 x float> %vector, %vector
  %lane = extractelement <4 x float> %square, i64 3
  %x = fadd float %size, %byte
  %y = fadd float %x, %narrow
  %r = fadd float %y, %lane
  ret float %r
}

declare float @llvm.fabs.f32(float)
