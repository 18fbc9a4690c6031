; More values than registers rotate round a loop, so one edge has cycles and stack-to-stack copies with nothing free.
;| void rotate(long *, double *, int);
;| int rotated_by(int turns) {
;|     long n[18]; double x[18];
;|     for (int i = 0; i < 18; i++) n[i] = x[i] = i;
;|     rotate(n, x, turns);
;|     for (int i = 0; i < 18; i++)
;|         if (n[i] != (i + turns) % 18 || x[i] != (i ^ turns % 2)) return 0;
;|     return 1;
;| }
;| long weigh(long a, long b, long c, long d, long e, long f, long g, long h) {
;|     return ((((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f) * 10 + g) * 10 + h;
;| }
;| long permute(long, long, long, long, long, long, long, long);
; expect: rotated_by(0) && rotated_by(1) && rotated_by(7) && rotated_by(20)
; expect: permute(1, 2, 3, 4, 5, 6, 7, 8) == 23154876

declare i64 @weigh(i64, i64, i64, i64, i64, i64, i64, i64)

define i64 @permute(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h) {
  %r = tail call i64 @weigh(i64 %b, i64 %c, i64 %a, i64 %e, i64 %d, i64 %h, i64 %g, i64 %f)
  ret i64 %r
}

define void @rotate(ptr %n, ptr %x, i32 %turns) {
entry:
  %ns = load [18 x i64], ptr %n
  %xs = load [18 x double], ptr %x
  %n0.in = extractvalue [18 x i64] %ns, 0
  %x0.in = extractvalue [18 x double] %xs, 0
  %n1.in = extractvalue [18 x i64] %ns, 1
  %x1.in = extractvalue [18 x double] %xs, 1
  %n2.in = extractvalue [18 x i64] %ns, 2
  %x2.in = extractvalue [18 x double] %xs, 2
  %n3.in = extractvalue [18 x i64] %ns, 3
  %x3.in = extractvalue [18 x double] %xs, 3
  %n4.in = extractvalue [18 x i64] %ns, 4
  %x4.in = extractvalue [18 x double] %xs, 4
  %n5.in = extractvalue [18 x i64] %ns, 5
  %x5.in = extractvalue [18 x double] %xs, 5
  %n6.in = extractvalue [18 x i64] %ns, 6
  %x6.in = extractvalue [18 x double] %xs, 6
  %n7.in = extractvalue [18 x i64] %ns, 7
  %x7.in = extractvalue [18 x double] %xs, 7
  %n8.in = extractvalue [18 x i64] %ns, 8
  %x8.in = extractvalue [18 x double] %xs, 8
  %n9.in = extractvalue [18 x i64] %ns, 9
  %x9.in = extractvalue [18 x double] %xs, 9
  %n10.in = extractvalue [18 x i64] %ns, 10
  %x10.in = extractvalue [18 x double] %xs, 10
  %n11.in = extractvalue [18 x i64] %ns, 11
  %x11.in = extractvalue [18 x double] %xs, 11
  %n12.in = extractvalue [18 x i64] %ns, 12
  %x12.in = extractvalue [18 x double] %xs, 12
  %n13.in = extractvalue [18 x i64] %ns, 13
  %x13.in = extractvalue [18 x double] %xs, 13
  %n14.in = extractvalue [18 x i64] %ns, 14
  %x14.in = extractvalue [18 x double] %xs, 14
  %n15.in = extractvalue [18 x i64] %ns, 15
  %x15.in = extractvalue [18 x double] %xs, 15
  %n16.in = extractvalue [18 x i64] %ns, 16
  %x16.in = extractvalue [18 x double] %xs, 16
  %n17.in = extractvalue [18 x i64] %ns, 17
  %x17.in = extractvalue [18 x double] %xs, 17
  br label %loop
loop:
  %left = phi i32 [ %turns, %entry ], [ %fewer, %loop ]
  %n0 = phi i64 [ %n0.in, %entry ], [ %n1, %loop ]
  %n1 = phi i64 [ %n1.in, %entry ], [ %n2, %loop ]
  %n2 = phi i64 [ %n2.in, %entry ], [ %n3, %loop ]
  %n3 = phi i64 [ %n3.in, %entry ], [ %n4, %loop ]
  %n4 = phi i64 [ %n4.in, %entry ], [ %n5, %loop ]
  %n5 = phi i64 [ %n5.in, %entry ], [ %n6, %loop ]
  %n6 = phi i64 [ %n6.in, %entry ], [ %n7, %loop ]
  %n7 = phi i64 [ %n7.in, %entry ], [ %n8, %loop ]
  %n8 = phi i64 [ %n8.in, %entry ], [ %n9, %loop ]
  %n9 = phi i64 [ %n9.in, %entry ], [ %n10, %loop ]
  %n10 = phi i64 [ %n10.in, %entry ], [ %n11, %loop ]
  %n11 = phi i64 [ %n11.in, %entry ], [ %n12, %loop ]
  %n12 = phi i64 [ %n12.in, %entry ], [ %n13, %loop ]
  %n13 = phi i64 [ %n13.in, %entry ], [ %n14, %loop ]
  %n14 = phi i64 [ %n14.in, %entry ], [ %n15, %loop ]
  %n15 = phi i64 [ %n15.in, %entry ], [ %n16, %loop ]
  %n16 = phi i64 [ %n16.in, %entry ], [ %n17, %loop ]
  %n17 = phi i64 [ %n17.in, %entry ], [ %n0, %loop ]
  %x0 = phi double [ %x0.in, %entry ], [ %x1, %loop ]
  %x1 = phi double [ %x1.in, %entry ], [ %x0, %loop ]
  %x2 = phi double [ %x2.in, %entry ], [ %x3, %loop ]
  %x3 = phi double [ %x3.in, %entry ], [ %x2, %loop ]
  %x4 = phi double [ %x4.in, %entry ], [ %x5, %loop ]
  %x5 = phi double [ %x5.in, %entry ], [ %x4, %loop ]
  %x6 = phi double [ %x6.in, %entry ], [ %x7, %loop ]
  %x7 = phi double [ %x7.in, %entry ], [ %x6, %loop ]
  %x8 = phi double [ %x8.in, %entry ], [ %x9, %loop ]
  %x9 = phi double [ %x9.in, %entry ], [ %x8, %loop ]
  %x10 = phi double [ %x10.in, %entry ], [ %x11, %loop ]
  %x11 = phi double [ %x11.in, %entry ], [ %x10, %loop ]
  %x12 = phi double [ %x12.in, %entry ], [ %x13, %loop ]
  %x13 = phi double [ %x13.in, %entry ], [ %x12, %loop ]
  %x14 = phi double [ %x14.in, %entry ], [ %x15, %loop ]
  %x15 = phi double [ %x15.in, %entry ], [ %x14, %loop ]
  %x16 = phi double [ %x16.in, %entry ], [ %x17, %loop ]
  %x17 = phi double [ %x17.in, %entry ], [ %x16, %loop ]
  %fewer = sub i32 %left, 1
  %done = icmp eq i32 %left, 0
  br i1 %done, label %exit, label %loop
exit:
  %ns0 = insertvalue [18 x i64] poison, i64 %n0, 0
  %ns1 = insertvalue [18 x i64] %ns0, i64 %n1, 1
  %ns2 = insertvalue [18 x i64] %ns1, i64 %n2, 2
  %ns3 = insertvalue [18 x i64] %ns2, i64 %n3, 3
  %ns4 = insertvalue [18 x i64] %ns3, i64 %n4, 4
  %ns5 = insertvalue [18 x i64] %ns4, i64 %n5, 5
  %ns6 = insertvalue [18 x i64] %ns5, i64 %n6, 6
  %ns7 = insertvalue [18 x i64] %ns6, i64 %n7, 7
  %ns8 = insertvalue [18 x i64] %ns7, i64 %n8, 8
  %ns9 = insertvalue [18 x i64] %ns8, i64 %n9, 9
  %ns10 = insertvalue [18 x i64] %ns9, i64 %n10, 10
  %ns11 = insertvalue [18 x i64] %ns10, i64 %n11, 11
  %ns12 = insertvalue [18 x i64] %ns11, i64 %n12, 12
  %ns13 = insertvalue [18 x i64] %ns12, i64 %n13, 13
  %ns14 = insertvalue [18 x i64] %ns13, i64 %n14, 14
  %ns15 = insertvalue [18 x i64] %ns14, i64 %n15, 15
  %ns16 = insertvalue [18 x i64] %ns15, i64 %n16, 16
  %ns17 = insertvalue [18 x i64] %ns16, i64 %n17, 17
  store [18 x i64] %ns17, ptr %n
  %xs0 = insertvalue [18 x double] poison, double %x0, 0
  %xs1 = insertvalue [18 x double] %xs0, double %x1, 1
  %xs2 = insertvalue [18 x double] %xs1, double %x2, 2
  %xs3 = insertvalue [18 x double] %xs2, double %x3, 3
  %xs4 = insertvalue [18 x double] %xs3, double %x4, 4
  %xs5 = insertvalue [18 x double] %xs4, double %x5, 5
  %xs6 = insertvalue [18 x double] %xs5, double %x6, 6
  %xs7 = insertvalue [18 x double] %xs6, double %x7, 7
  %xs8 = insertvalue [18 x double] %xs7, double %x8, 8
  %xs9 = insertvalue [18 x double] %xs8, double %x9, 9
  %xs10 = insertvalue [18 x double] %xs9, double %x10, 10
  %xs11 = insertvalue [18 x double] %xs10, double %x11, 11
  %xs12 = insertvalue [18 x double] %xs11, double %x12, 12
  %xs13 = insertvalue [18 x double] %xs12, double %x13, 13
  %xs14 = insertvalue [18 x double] %xs13, double %x14, 14
  %xs15 = insertvalue [18 x double] %xs14, double %x15, 15
  %xs16 = insertvalue [18 x double] %xs15, double %x16, 16
  %xs17 = insertvalue [18 x double] %xs16, double %x17, 17
  store [18 x double] %xs17, ptr %x
  ret void
}
