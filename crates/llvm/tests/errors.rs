//! Bad and unsupported input. In each text `»` marks the place that the error must name.

mod common;

use common::read;

fn line_and_column(text: &str, position: usize) -> (usize, usize) {
    let before = &text[..position];
    (before.matches('\n').count() + 1, before.rsplit('\n').next().unwrap().len() + 1)
}

#[track_caller]
fn refuses(marked: &str, cause: &str) {
    let text = marked.replace('»', "");
    let error = read(&text).expect_err(marked);
    assert!(error.message.contains(cause), "{marked}\ngave: {error}");
    let place = line_and_column(&text, marked.find('»').expect("the place is marked"));
    assert_eq!(line_and_column(&text, error.position as usize), place, "{marked}\ngave: {error}");
}

/// The same for the instructions of a function, which has a few things to use.
#[track_caller]
fn refuses_body(marked: &str, cause: &str) {
    let header = "define void @f(i64 %n, ptr %p, i1 %c) personality ptr @f {\nentry:";
    refuses(&format!("{header}\n  {}\n  ret void\n}}\n", marked.replace(" | ", "\n  ")), cause);
}

#[test]
fn files_that_are_not_ir_text() {
    assert!(read(b"BC\xc0\xde\x35\x14").unwrap_err().message.contains("llvm-dis"));
    assert!(read(b"\xff\xfed\0e\0").unwrap_err().message.contains("UTF-16"));
    refuses("»int main() {}", "expected a top-level entity, found `int`");
    refuses("\u{feff}\r\n  »oops", "`oops`");
    refuses("!0 = !{}\n»defin void @f() {\n}\n!1 = !{}", "found `defin`");
    refuses("declare void @llvm.trap()\ndefin void »@f() {\n}", "expected an attribute");
    refuses("declare void\n»declare void @f()", "expected the function's name");
    refuses("@a = global i8 0 »@b = global i8 0", "on a new line");
}

#[test]
fn truncated_files() {
    refuses("»define void @f() {\n  ret void\n", "the file ends before");
    refuses("@a = global [2 x i8] [i8 1,»", "the file ends here");
    refuses("@a = global [2 x i8] c»\"a", "not closed");
    refuses("declare void @f() »#0", "`#0` is not a defined attribute group");
    refuses("!0 = !{i32 1, »", "the file ends here");
}

#[test]
fn names() {
    refuses_body("store i8 »%x, ptr %y", "`%x` is not defined");
    refuses_body("br label »%\"no where\" | next:", "`%\"no where\"` is not defined");
    refuses_body("call void »@g()", "`@g` is not defined");
    refuses_body("load »%t, ptr %p", "`%t` is not a defined type");
    refuses_body("»%n = add i64 1, 2", "`%n` is defined twice");
    refuses_body("br label %a | a: | br label %a | »a:", "`a` is defined twice");
    refuses_body("»%x = store i8 0, ptr %p", "gives no value");
    refuses("@a = global i8 0\n»declare void @a()", "`@a` is defined twice");
    refuses("@a = global i8 0\n»@\"\\61\" = global i8 0", "`@a` is defined twice");
    refuses_body("»%\"\\6E\" = add i64 1, 2", "is defined twice");
    refuses("%t = type {}\n»%t = type {}", "`%t` is defined twice");
    refuses("@a = global i8 0, »comdat", "comdat is not defined");
    refuses("»@\"\\FF\" = global i8 0", "UTF-8");
}

#[test]
fn types_that_the_ir_does_not_keep() {
    refuses_body("load i8, ptr »%n", "`%n` has the type `i64`, but is used as `ptr`");
    refuses_body("load i8, »i64 %n", "expected the type `ptr`, found `i64`");
    refuses_body("»add ptr %p, %p", "integers or floats");
    refuses_body("»bitcast ptr %p to i64", "cannot turn `ptr` into `i64`");
    refuses_body("store ptr »0, ptr %p", "expected a value of type `ptr`");
    refuses_body("store i64 »%later, ptr %p | %later = load ptr, ptr %p", "is used as `i64`");
    refuses_body("br label »%n | next:", "is used as `label`");
    refuses_body("ret »i8 0 | next:", "expected the type `void`");
    refuses_body("extractvalue { i8, i8 } undef, »2", "`{ i8, i8 }` has no member 2");
    refuses_body("insertvalue { ptr } undef, »i64 %n, 0", "expected the type `ptr`");
    refuses_body("getelementptr { i8 }, ptr %p, i64 0, »i64 %n", "not an index into `{ i8 }`");
    refuses_body("store float »0.1, ptr %p", "not exactly a value");
    refuses_body("load i8, ptr %p, align »3", "power of two");
    refuses("@a = global [2 x i8] »c\"abc\"", "a string of 3 bytes");
    refuses("@a = global [2 x i8] [i8 1»]", "expected `,`");
}

#[test]
fn the_verifier_reports_at_the_instruction() {
    refuses_body("»fadd i64 %n, %n", "cannot take");
    refuses_body("»switch i65 0, label %a [ i65 1, label %a i65 1, label %a ] | a:", "two cases for one value");
    refuses_body("»%x = add i64 %x, 1", "not defined on every path");
    refuses_body("»%x = bitcast ptr %x to ptr", "not defined on every path");
    refuses_body(
        "br i1 %c, label %a, label %b | a: | %x = add i64 %n, 1 | br label %b | b: | »store i64 %x, ptr %p",
        "every path",
    );
}

#[test]
fn blocks_and_phis() {
    refuses_body("add i64 %n, 1 | »next:", "no terminator");
    refuses_body("»br label %entry | next:", "entry block");
    refuses_body("br i1 %c, label %a, label %b | a: | br label %b | b: | »phi i8 [ 0, %a ]", "no value for one of");
    refuses_body("br label %a | a: | phi i8 [ 0, %entry ], [ 1, »%a ]", "`%a` is not a predecessor");
    refuses_body("br i1 %c, label %a, label %a | a: | phi i8 [ 0, %entry ], [ 1, »%entry ]", "two different values");
    refuses_body("br label %a | a: | phi i8 [ 0, %entry ] | phi i8 [ 0, »%a ]", "not all phis");
    refuses_body("br label %a | a: | add i64 %n, 1 | »phi i8 [ 0, %entry ]", "only phis");
    refuses_body("»br label %a | a: | landingpad { ptr, i32 } cleanup", "only the unwinding edge");
    refuses_body("»invoke void %p() to label %a unwind label %a | a:", "`landingpad`");
    refuses_body("store ptr »blockaddress(@f, %nowhere), ptr %p", "needs a block");
    refuses_body("»musttail call void (...) %p(i64 %n, ptr %p, i1 %c)", "same parameters as its caller");
    refuses("define void @f(...) {\n»musttail call void (...) @f(i8 1, ...)\nret void\n}", "same parameters");
    refuses_body("musttail call void %p() | »add i64 %n, 1", "`ret` after a `musttail` call");
}

#[test]
fn what_could_change_meaning_is_refused_by_name() {
    refuses("»module asm \"nop\"", "`module asm`");
    refuses("@a = »ifunc void (), ptr @a", "`ifunc`");
    refuses("@a = »addrspace(1) global i8 0", "`addrspace(1)`");
    refuses("@a = global i8»* null", "typed pointers");
    refuses("$a = comdat »largest", "`largest`");
    refuses("target datalayout = »\"E-i64:64\"", "`E`");
    refuses("target datalayout = »\"e-p:32:32\"", "`p:32:32`");
    refuses("define void @f() »prefix i8 0 {\nret void\n}", "`prefix`");
    refuses("define »win64cc void @f() {\nret void\n}", "`win64cc`");
    refuses("define »preserve_mostcc void @f() {\nret void\n}", "local to the module");
    refuses("attributes #0 = { »strictfp }", "`strictfp`");
    refuses("@a = global i64 »mul (i64 ptrtoint (ptr @a to i64), i64 2)", "the linker cannot compute");
    refuses("»@a = alias i8, ptr @a", "an alias must lead");
    refuses("»@a = global ptr @t\n@t = thread_local global i8 0", "thread-local");
    refuses_body("load ptr »addrspace(256), ptr %p", "`addrspace(256)`");
    refuses_body("»callbr void asm \"\", \"\"() to label %entry []", "`callbr`");
    refuses_body("%x = »va_arg ptr %p, i32", "`va_arg`");
    refuses_body("load <»vscale x 2 x i8>, ptr %p", "`vscale`");
    refuses_body("load »bfloat, ptr %p", "`bfloat`");
    refuses_body("call void %p() [ »\"deopt\"() ]", "`\"deopt\"`");
    refuses_body("call void %p(ptr »nest %p)", "`nest`");
    refuses_body("call void %p(ptr »swiftself %p)", "`swiftself`");
    refuses_body("alloca »inalloca i8", "`inalloca`");
    refuses_body("atomicrmw »uinc_wrap ptr %p, i8 1 seq_cst", "`uinc_wrap`");
}

/// The attributes are what clang writes for `-mretpoline`, `-mharden-sls=all`, `-mlvi-cfi` and the like.
#[test]
fn a_defence_is_refused_rather_than_dropped() {
    let features = |list: &str| format!("attributes #0 = {{ nounwind »\"target-features\"=\"+cx8,{list},+sse2\" }}");
    refuses(&features("+retpoline-indirect-branches,+retpoline-indirect-calls"), "`retpoline-indirect-branches`");
    for feature in ["retpoline-external-thunk", "harden-sls-ret", "lvi-cfi", "lvi-load-hardening", "seses"] {
        refuses(&features(&format!("+{feature}")), &format!("`{feature}`"));
        read(features(&format!("-{feature}")).replace('»', "")).unwrap();
    }
    refuses("attributes #0 = { »speculative_load_hardening }", "`speculative_load_hardening`");
    refuses("attributes #0 = { »fn_ret_thunk_extern }", "`fn_ret_thunk_extern`");
    refuses("attributes #0 = { »\"zero-call-used-regs\"=\"all\" }", "zero-call-used-regs");
}

/// Clang 15 writes `-mbranch-protection` only as module flags, as every version does `-fcf-protection`.
#[test]
fn a_defence_in_a_module_flag_is_refused() {
    let flag =
        |name: &str, value: &str| format!("!llvm.module.flags = !{{!0}}\n!0 = !{{i32 8, !»\"{name}\", {value}}}");
    for (name, cause) in [
        ("branch-target-enforcement", "-mbranch-protection=none"),
        ("sign-return-address", "-mbranch-protection=none"),
        ("guarded-control-stack", "-mbranch-protection=none"),
        ("cf-protection-branch", "-fcf-protection=none"),
        ("cf-protection-return", "-fcf-protection=none"),
    ] {
        refuses(&flag(name, "i32 1"), cause);
        read(flag(name, "i32 0").replace('»', "")).unwrap();
    }
    refuses(&flag("stack-protector-guard", "!\"sysreg\""), "stack-protector-guard");
    refuses("attributes #0 = { »\"guarded-control-stack\" }", "-mbranch-protection=none");
}

#[test]
fn a_code_model_that_small_code_does_not_serve_is_refused() {
    let flag = |model: u32| format!("!llvm.module.flags = !{{!0}}\n!0 = !{{i32 1, !»\"Code Model\", i32 {model}}}");
    for tiny_or_small in [0, 1] {
        read(flag(tiny_or_small).replace('»', "")).unwrap();
    }
    for (model, cause) in
        [(2, "kernel code model"), (3, "medium code model"), (4, "large code model"), (5, "Code Model")]
    {
        refuses(&flag(model), cause);
    }
}

/// As from `-mstrict-align`, `-mtp=el1`, `-mgeneral-regs-only` and `-mno-sse2`.
#[test]
fn a_restriction_on_the_baseline_is_refused() {
    let features = |list: &str| format!("attributes #0 = {{ »\"target-features\"=\"{list}\" }}");
    for feature in ["+strict-align", "+tpidr-el1", "-fp-armv8", "-neon", "-sse2"] {
        refuses(&features(feature), &format!("`{}`", feature.trim_start_matches('+')));
    }
    read(features("+neon,-strict-align,-sse4a,-fmv").replace('»', "")).unwrap();
}

#[test]
fn intrinsics() {
    let call = |name: &str, call: &str, cause| {
        refuses(&format!("declare void @{name}()\ndefine void @f() {{\n  »{call}\n  ret void\n}}"), cause);
    };
    call("llvm.coro.done", "call void @llvm.coro.done()", "the intrinsic `@llvm.coro.done` is not supported");
    call("llvm.memcpy.element.p0", "call void @llvm.memcpy.element.p0()", "is not supported");
    call("llvm.smax.i8", "call i8 @llvm.smax.i8(i8 1)", "with these arguments");
    call("llvm.returnaddress", "call ptr @llvm.returnaddress(i32 1)", "with these arguments");
    call("llvm.trap", "store ptr @llvm.trap, ptr null", "can only be called");
}

#[test]
fn avx_vectors_between_modules() {
    const AVX: &str = "\"target-features\"=\"+avx\"";
    refuses(&format!("»define void @f(<8 x float> %v) {AVX} {{\nret void\n}}"), "`<8 x float>`");
    refuses(&format!("define void @f(ptr %p) {AVX} {{\n»call <4 x i64> %p()\nret void\n}}"), "`<4 x i64>`");
}

#[test]
fn limits() {
    let nest = |open: &str, depth: usize, close: &str| {
        format!("{}»{}i8{}", open.repeat(128), open.repeat(depth), close.repeat(depth + 128))
    };
    refuses(&format!("@a = external global {}", nest("[1 x ", 100_000, "]")), "nested more than 128");
    refuses(
        &format!("@a = global ptr {}»{}", "no_cfi ".repeat(128), "no_cfi ".repeat(100_000)),
        "nested more than 128",
    );
    let offsets = |depth| "getelementptr (i8, ptr ".repeat(depth);
    refuses_body(&format!("load i8, ptr {}»{}", offsets(128), offsets(100_000)), "nested more than 128");
    refuses("%t = type { %u }\n%u = type [2 x »%t]", "`%t` contains itself");
    let chain: String = (0..1024).map(|level| format!("%t{level} = type {{ %t{} }}\n", level + 1)).collect();
    read(format!("{chain}%t1024 = type i8")).unwrap();
    refuses(&format!("»{chain}%t1024 = type {{}}"), "nested more than 1024");
    refuses_body("load »i4097, ptr %p", "4096 bits");
    refuses_body("load »<4097 x i8>, ptr %p", "4096 scalar lanes");
    refuses_body("»load [1025 x i8], ptr %p", "more than 1024 members");
    refuses_body("»alloca [2147483648 x i8]", "2 GiB");
    refuses_body("»alloca [9999999999 x [9999999999 x i8]]", "larger than 2^61");
    refuses("»@a = global { [2000000000 x i8], i8 } { [2000000000 x i8] zeroinitializer, i8 1 }", "1 GiB");
    let huge = "store <4096 x i4096> zeroinitializer, ptr %p | ";
    refuses_body(&format!("{}»{huge}", huge.repeat(5)), "expands to more than");
}
