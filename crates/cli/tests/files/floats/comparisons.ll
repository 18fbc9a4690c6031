; Every comparison, as a value, a `select` and a branch, on operands that are less, equal, greater and unordered.
; Each function gives 7 for true and 0 for false.
;| int holds(int (*compare)(double, double), const char *outcomes) {
;|     double pairs[][2] = {{1, 2}, {-0.0, 0}, {2, 1}, {NAN, 1}, {1, NAN}};
;|     for (int i = 0; i < 5; i++)
;|         if (compare(pairs[i][0], pairs[i][1]) != (strchr(outcomes, "<=>??"[i]) ? 7 : 0)) return 0;
;|     return 1;
;| }
;| typedef int comparison(double, double);
;| comparison oeq, one, olt, ole, ogt, oge, ord, ueq, une, ult, ule, ugt, uge, uno;
; expect: holds(oeq, "=")
; expect: holds(one, "<>")
; expect: holds(olt, "<")
; expect: holds(ole, "<=")
; expect: holds(ogt, ">")
; expect: holds(oge, "=>")
; expect: holds(ord, "<=>")
; expect: holds(ueq, "=?")
; expect: holds(une, "<>?")
; expect: holds(ult, "<?")
; expect: holds(ule, "<=?")
; expect: holds(ugt, ">?")
; expect: holds(uge, "=>?")
; expect: holds(uno, "?")

define i32 @oeq(double %x, double %y) {
  %c = fcmp oeq double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @one(double %x, double %y) {
  %c = fcmp one double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @olt(double %x, double %y) {
  %c = fcmp olt double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ole(double %x, double %y) {
  %c = fcmp ole double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ogt(double %x, double %y) {
  %c = fcmp ogt double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @oge(double %x, double %y) {
  %c = fcmp oge double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ord(double %x, double %y) {
  %c = fcmp ord double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ueq(double %x, double %y) {
  %c = fcmp ueq double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @une(double %x, double %y) {
  %c = fcmp une double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ult(double %x, double %y) {
  %c = fcmp ult double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ule(double %x, double %y) {
  %c = fcmp ule double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @ugt(double %x, double %y) {
  %c = fcmp ugt double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @uge(double %x, double %y) {
  %c = fcmp uge double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}

define i32 @uno(double %x, double %y) {
  %c = fcmp uno double %x, %y
  %value = zext i1 %c to i32
  %chosen = select i1 %c, i32 6, i32 0
  %r = or i32 %value, %chosen
  br i1 %c, label %yes, label %no
yes: ret i32 %r
no:
  %shifted = shl i32 %r, 4
  ret i32 %shifted
}
