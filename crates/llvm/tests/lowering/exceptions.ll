; Each invoke gets a normal block and a landing pad of its own.
@int = external constant ptr

declare i32 @may_throw()
declare i32 @personality(...)
declare i32 @llvm.eh.typeid.for.p0(ptr)

define i32 @shared_pad() personality ptr @personality {
entry:
  %a = invoke i32 @may_throw()
          to label %again unwind label %pad
again:
  %b = invoke i32 @may_throw() to label %done unwind label %pad
pad:
  %progress = phi i32 [ 0, %entry ], [ %a, %again ]
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr @int
          catch ptr null
          filter [1 x ptr] [ptr @int]
          filter [0 x ptr] zeroinitializer
  %selector = extractvalue { ptr, i32 } %caught, 1
  %id = call i32 @llvm.eh.typeid.for.p0(ptr @int)
  %matches = icmp eq i32 %selector, %id
  br i1 %matches, label %done, label %onwards
done:
  %result = phi i32 [ %b, %again ], [ %progress, %pad ]
  ret i32 %result
onwards:
  resume { ptr, i32 } %caught
}
