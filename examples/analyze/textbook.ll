; Small functions for `regatta analyze`, with their variables in stack slots, as a simple front end leaves them.

; int sum(void) { int total = 0, step = 2; for (int i = 0; i < 10; i++) total += step; return total; }
define i32 @sum() {
entry:
  %total = alloca i32
  %step = alloca i32
  %i = alloca i32
  store i32 0, ptr %total
  store i32 2, ptr %step
  store i32 0, ptr %i
  br label %head
head:
  %i1 = load i32, ptr %i
  %again = icmp slt i32 %i1, 10
  br i1 %again, label %body, label %done
body:
  %total1 = load i32, ptr %total
  %step1 = load i32, ptr %step
  %total2 = add nsw i32 %total1, %step1
  store i32 %total2, ptr %total
  %i2 = load i32, ptr %i
  %i3 = add nsw i32 %i2, 1
  store i32 %i3, ptr %i
  br label %head
done:
  %result = load i32, ptr %total
  ret i32 %result
}

; Both arms compute a * b, and only one keeps the copy x = a. The other leaves y undefined.
define i32 @arms(i32 %a, i32 %b, i1 %which) {
entry:
  %x = alloca i32
  %y = alloca i32
  store i32 %a, ptr %x
  br i1 %which, label %left, label %right
left:
  %p = mul i32 %a, %b
  store i32 %p, ptr %y
  br label %join
right:
  %q = mul i32 %a, %b
  store i32 %q, ptr %x
  br label %join
join:
  %x1 = load i32, ptr %x
  %y1 = load i32, ptr %y
  %r = add i32 %x1, %y1
  ret i32 %r
}

; A loop with two entrances, which the region-based solver cannot take.
define void @tangle(i1 %first, i1 %again) {
entry:
  br i1 %first, label %ping, label %pong
ping:
  br i1 %again, label %pong, label %done
pong:
  br label %ping
done:
  ret void
}

; A function pointer goes through a result, a variable and an argument before it is called.
define i32 @main() {
  %chosen = alloca ptr
  %picked = call ptr @pick()
  store ptr %picked, ptr %chosen
  %pointer = load ptr, ptr %chosen
  %r = call i32 @apply(ptr %pointer)
  ret i32 %r
}

define internal ptr @pick() {
  ret ptr @sum
}

define internal i32 @apply(ptr %function) {
  %r = call i32 %function()
  ret i32 %r
}
