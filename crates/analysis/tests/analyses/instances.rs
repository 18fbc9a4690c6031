//! Each analysis on a function whose answer can be worked out by hand.

use regatta_analysis::{
    Chains, Domain, Facts, Numeric, Variables, available_copies, liveness, reaching_definitions, very_busy_expressions,
};
use regatta_graph::dataflow::fixed_point;
use regatta_graph::lattice::{Flat, Interval, Lifted};
use regatta_graph::{Block, Flow};
use regatta_ir::{Function, Names};

struct Subject {
    func: Function,
    flow: Flow,
    names: Names,
}

impl Subject {
    fn new(text: &str) -> Subject {
        let (_, mut functions, mut names) = crate::read(text);
        let mut subject = Subject { func: functions.remove(0), flow: Flow::default(), names: names.remove(0) };
        subject.flow.compute(&subject.func);
        subject
    }

    fn variables(&self) -> Variables<'_> {
        Variables::new(&self.func, &self.flow)
    }

    fn block(&self, name: &str) -> Block {
        self.func.blocks().find(|&block| self.names.block(block) == Some(name)).unwrap()
    }

    /// The facts at the top of a block, sorted.
    fn before<T>(&self, facts: &Facts<T>, block: &str, show: impl Fn(&T) -> String) -> Vec<String> {
        let solution = fixed_point(&facts.problem, &self.flow);
        let mut shown: Vec<_> = facts.members(solution.before(self.block(block))).map(show).collect();
        shown.sort();
        shown
    }

    /// What is known of a variable at the top of a block; none if the block is not reached.
    fn number<D: Domain>(&self, block: &str, name: &str) -> Option<D> {
        let variables = self.variables();
        let variable = variables.all().find(|variable| variable.show(&self.names) == name).unwrap();
        match fixed_point(&Numeric::<D>::new(&variables).unwrap(), &self.flow).before(self.block(block)) {
            Lifted::Reached(known) => Some(known.get(variable)),
            Lifted::Unreached => None,
        }
    }
}

/// x = a; y = x; if (c) { x = y + 1; z = a * a; } else { z = a * a + (y + 1); } return x + z;
const DIAMOND: &str = "
declare void @escape(ptr)
define i32 @f(i32 %a, i1 %c) {
entry:
  %x = alloca i32
  %y = alloca i32
  %z = alloca i32
  %memory = alloca i32
  call void @escape(ptr %memory)
  store i32 %a, ptr %x
  %x0 = load i32, ptr %x
  store i32 %x0, ptr %y
  br label %test
test:
  br i1 %c, label %left, label %right
left:
  %y1 = load i32, ptr %y
  %sum1 = add i32 %y1, 1
  store i32 %sum1, ptr %x
  %square1 = mul i32 %a, %a
  store i32 %square1, ptr %z
  br label %join
right:
  %square2 = mul i32 %a, %a
  %y2 = load i32, ptr %y
  %sum2 = add i32 %y2, 1
  store i32 %sum2, ptr %memory
  br label %join
join:
  %x3 = load i32, ptr %x
  %z3 = load i32, ptr %z
  %m3 = load i32, ptr %memory
  %r = add i32 %x3, %z3
  ret i32 %r
}";

#[test]
fn slots_are_live_until_stored_and_an_escaped_one_is_no_variable() {
    let subject = Subject::new(DIAMOND);
    let facts = liveness(&subject.variables()).unwrap();
    let live = |block| subject.before(&facts, block, |variable| variable.show(&subject.names));
    assert_eq!(live("left"), ["%a", "%y"]);
    assert_eq!(live("right"), ["%a", "%x", "%y", "%z"]);
    assert_eq!(live("entry"), ["%z"]);
}

#[test]
fn a_use_is_chained_to_each_definition_that_reaches_it() {
    let subject = Subject::new(DIAMOND);
    let variables = subject.variables();
    let facts = reaching_definitions(&variables).unwrap();
    let chains = Chains::new(&variables, &facts, &fixed_point(&facts.problem, &subject.flow)).unwrap();
    let homes = |load| {
        let index = chains.uses.iter().position(|each| subject.names.value(each.statement) == Some(load)).unwrap();
        assert!(chains.definitions_of(index).iter().all(|&definition| chains.uses_of(definition).contains(&index)));
        let statements = chains.definitions_of(index).iter().map(|&bit| facts.universe[bit].statement);
        statements.map(|statement| subject.names.block(subject.func[statement?].block()?)).collect::<Vec<_>>()
    };
    assert_eq!(homes("x0"), [Some("entry")]);
    assert_eq!(homes("x3"), [Some("entry"), Some("left")]);
    assert_eq!(homes("z3"), [None, Some("left")]);
}

#[test]
fn a_copy_is_lost_when_either_side_is_written_on_any_path() {
    let subject = Subject::new(DIAMOND);
    let (facts, names) = (available_copies(&subject.variables()).unwrap(), &subject.names);
    let copies = |block| subject.before(&facts, block, |copy| copy.target.show(names) + &copy.source.show(names));
    assert_eq!(copies("test"), ["%x%a", "%y%x"]);
    assert_eq!(copies("join"), [""; 0]);
}

#[test]
fn an_expression_is_very_busy_if_both_arms_compute_it() {
    let subject = Subject::new(DIAMOND);
    let facts = very_busy_expressions(&subject.variables()).unwrap();
    let busy = |block| subject.before(&facts, block, |expression| expression.op.to_string());
    assert_eq!(busy("test"), ["add", "mul"], "x + z is killed on the left");
    assert_eq!(busy("right"), ["add", "add", "mul"]);
    assert_eq!(busy("entry"), [""; 0]);
}

#[test]
fn a_stale_load_is_neither_a_copy_nor_part_of_an_expression() {
    let subject = Subject::new(
        "define i32 @f() {\n %x = alloca i32\n %y = alloca i32\n %old = load i32, ptr %x\n store i32 1, ptr %x\n \
         store i32 %old, ptr %y\n %r = add i32 %old, 1\n ret i32 %r\n}",
    );
    assert_eq!(available_copies(&subject.variables()).unwrap().universe, []);
    assert_eq!(very_busy_expressions(&subject.variables()).unwrap().universe, []);
}

/// for (i = 0; i < 10; i++) { for (j = 0; j < i; j++) if (j > 20) never(); }, with i in a slot and j in SSA form.
const NEST: &str = "
define i32 @f() {
entry:
  %i = alloca i32
  %k = alloca i32
  store i32 0, ptr %i
  store i32 7, ptr %k
  br label %outer
outer:
  %i1 = load i32, ptr %i
  %more = icmp slt i32 %i1, 10
  br i1 %more, label %inner, label %done
inner:
  %j = phi i32 [ 0, %outer ], [ %next, %body ]
  %again = icmp slt i32 %j, %i1
  br i1 %again, label %body, label %latch
body:
  %next = add i32 %j, 1
  %big = icmp sgt i32 %j, 20
  br i1 %big, label %never, label %inner
never:
  unreachable
latch:
  %k1 = load i32, ptr %k
  %k2 = sub i32 14, %k1
  store i32 %k2, ptr %k
  %i2 = load i32, ptr %i
  %i3 = add i32 %i2, 1
  store i32 %i3, ptr %i
  br label %outer
done:
  ret i32 0
}";

#[test]
fn a_constant_survives_a_loop_that_computes_it_again() {
    let subject = Subject::new(NEST);
    assert_eq!(subject.number("done", "%k"), Some(Flat::Constant(7)));
    assert_eq!(subject.number("done", "%i"), Some(Flat::Top));
}

#[test]
fn narrowing_recovers_the_bounds_of_nested_counters() {
    let subject = Subject::new(NEST);
    assert_eq!(subject.number("outer", "%i"), Some(Interval::new(0, 10)));
    assert_eq!(subject.number("done", "%i"), Some(Interval::point(10)));
    assert_eq!(subject.number("inner", "%j"), Some(Interval::new(0, 9)));
    assert_eq!(subject.number::<Interval>("never", "%j"), None);
}

#[test]
fn a_function_too_large_for_whole_sets_is_refused() {
    let blocks: String =
        (0..12_000).map(|n| format!("b{n}:\n %v{n} = phi i8 [ 0, %b{} ]\n br label %b{}\n", n - 1, n + 1)).collect();
    let subject = Subject::new(&format!("define void @f() {{\nb-1:\n br label %b0\n{blocks}b12000:\n ret void\n}}"));
    let message = reaching_definitions(&subject.variables()).err().unwrap().to_string();
    assert!(message.contains("12002 blocks times 12000 facts"), "{message}");
}

#[test]
fn chains_too_long_to_hold_are_refused() {
    // Each of 300 stores reaches each of 15,000 loads.
    let stores: String =
        (0..300).map(|n| format!("b{n}:\n store i8 0, ptr %x\n br i1 %c, label %b300, label %b{}\n", n + 1)).collect();
    let loads = " load i8, ptr %x\n".repeat(15_000);
    let subject = Subject::new(&format!(
        "define void @f(i1 %c) {{\n %x = alloca i8\n br label %b0\n{stores}b300:\n{loads} ret void\n}}"
    ));
    let variables = subject.variables();
    let facts = reaching_definitions(&variables).unwrap();
    let message =
        Chains::new(&variables, &facts, &fixed_point(&facts.problem, &subject.flow)).err().unwrap().to_string();
    assert!(message.contains("the length of its chains"), "{message}");
}
