//! Parses by recursive descent, and builds the IR as it goes.
//!
//! ```text
//! program    = { "fn" name "(" names ")" block }
//! block      = "{" { statement } "}"
//! statement  = [ "let" ] name "=" expression ";" | ( "print" | "return" ) expression ";"
//!            | "if" expression block [ "else" block ] | "while" expression block
//! expression = number | name | name "(" expressions ")" | "(" expression ")" | expression operator expression
//! ```

use regatta::build::{FunctionBuilder, ModuleBuilder, Prototype, Variable};
use regatta::ir::{Block, IntCond, Linkage, Op, Result, Symbol, Type, Value};

use crate::tokens::Tokens;

const INT: Type = Type::I64;

/// The operators, from those that bind least. Division by zero is undefined, as in C.
const LEVELS: [&[(&str, Op)]; 3] = [
    &[
        ("==", Op::ICmp(IntCond::Equal)),
        ("!=", Op::ICmp(IntCond::NotEqual)),
        ("<", Op::ICmp(IntCond::Less)),
        ("<=", Op::ICmp(IntCond::LessEqual)),
        (">", Op::ICmp(IntCond::Greater)),
        (">=", Op::ICmp(IntCond::GreaterEqual)),
    ],
    &[("+", Op::Add), ("-", Op::Sub)],
    &[("*", Op::Mul), ("/", Op::SDiv), ("%", Op::SRem)],
];

pub fn program(name: &str, text: &str) -> Result<ModuleBuilder> {
    let (mut module, mut tokens) = (ModuleBuilder::new(name), Tokens::new(text));
    start(&mut module);
    while !tokens.peek().is_empty() {
        function(&mut module, &mut tokens)?;
    }
    Ok(module)
}

/// C's `main`, which calls the program's.
fn start(module: &mut ModuleBuilder) {
    module.at(1);
    let ours = declare(module, "main", 0);
    let main = module.function("main", Linkage::External, Prototype::new(&[], &[Type::I32]));
    let mut body = module.define(main);
    let result = body.call(ours, &[])[0];
    let status = body.inst(Op::Trunc, Type::I32, &[result]);
    body.ret(&[status]);
}

/// A call declares its callee too, so Regatta reports one that is never defined or has other parameters. The prefix
/// keeps our names apart from the C library's.
fn declare(module: &mut ModuleBuilder, name: &str, arity: usize) -> Symbol {
    module.function(&format!("toy.{name}"), Linkage::Internal, Prototype::new(&vec![INT; arity], &[INT]))
}

fn function(module: &mut ModuleBuilder, tokens: &mut Tokens) -> Result<()> {
    tokens.expect("fn")?;
    let (name, mut params) = (tokens.name()?, Vec::new());
    tokens.expect("(")?;
    while tokens.has_item(params.len())? {
        params.push(tokens.name()?);
    }
    module.at(tokens.line);
    let symbol = declare(module, name, params.len());
    let mut body = module.define(symbol);
    let scope = params.into_iter().zip(body.params()).map(|(name, value)| (name, body.variable(value))).collect();
    let mut translator = Translator { tokens, body, scope };
    translator.block()?;
    let zero = translator.body.int(INT, 0);
    translator.body.ret(&[zero]);
    Ok(())
}

/// The state within one function.
struct Translator<'a, 't> {
    tokens: &'a mut Tokens<'t>,
    body: FunctionBuilder<'a>,
    /// The variables that can be seen, innermost last.
    scope: Vec<(&'t str, Variable)>,
}

impl Translator<'_, '_> {
    fn block(&mut self) -> Result<()> {
        let outer = self.scope.len();
        self.tokens.expect("{")?;
        while !self.tokens.eat("}") {
            self.statement()?;
        }
        self.scope.truncate(outer);
        Ok(())
    }

    fn statement(&mut self) -> Result<()> {
        match self.tokens.name()? {
            "if" => return self.conditional(),
            "while" => return self.repetition(),
            "print" => self.print()?,
            "return" => {
                let value = self.expression(0)?;
                self.body.ret(&[value]);
                // Whatever follows needs a block to go in. Nothing leads there, so it is never compiled.
                let rest = self.body.block(&[]);
                self.body.move_to(rest);
            }
            "let" => {
                let (name, value) = (self.tokens.name()?, self.assigned()?);
                self.scope.push((name, self.body.variable(value)));
            }
            name => {
                let (variable, value) = (self.variable(name)?, self.assigned()?);
                self.body.set(variable, value);
            }
        }
        self.tokens.expect(";")
    }

    fn conditional(&mut self) -> Result<()> {
        let [otherwise, after] = [(); 2].map(|()| self.body.block(&[]));
        self.guarded_block(otherwise, after)?;
        if self.tokens.eat("else") {
            self.block()?;
        }
        self.fall_into(after);
        Ok(())
    }

    fn repetition(&mut self) -> Result<()> {
        let [test, after] = [(); 2].map(|()| self.body.block(&[]));
        self.fall_into(test);
        self.guarded_block(after, test)
    }

    /// A condition, and a block that runs if it holds and then goes to `next`. Building goes on in `otherwise`.
    fn guarded_block(&mut self, otherwise: Block, next: Block) -> Result<()> {
        let (value, zero, then) = (self.expression(0)?, self.body.int(INT, 0), self.body.block(&[]));
        let holds = self.body.compare(IntCond::NotEqual, value, zero);
        self.body.branch(holds, then, otherwise);
        self.body.move_to(then);
        self.block()?;
        self.body.jump(next, &[]);
        self.body.move_to(otherwise);
        Ok(())
    }

    fn fall_into(&mut self, block: Block) {
        self.body.jump(block, &[]);
        self.body.move_to(block);
    }

    fn print(&mut self) -> Result<()> {
        let (value, module) = (self.expression(0)?, self.body.module());
        let printf =
            module.function("printf", Linkage::External, Prototype::new(&[Type::PTR], &[Type::I32]).variadic());
        let format = module.c_string("%ld\n");
        let format = self.body.address(format);
        self.body.call(printf, &[format, value]);
        Ok(())
    }

    fn assigned(&mut self) -> Result<Value> {
        self.tokens.expect("=")?;
        self.expression(0)
    }

    /// Operands joined by the operators of one of the [`LEVELS`].
    fn expression(&mut self, level: usize) -> Result<Value> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.expression(level + 1)?;
        while let Some(&(_, op)) = operators.iter().find(|(token, _)| self.tokens.eat(token)) {
            let right = self.expression(level + 1)?;
            left = if let Op::ICmp(cond) = op {
                let holds = self.body.compare(cond, left, right);
                self.body.inst(Op::ZExt, INT, &[holds])
            } else {
                self.body.binary(op, left, right)
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Value> {
        if let Ok(number) = self.tokens.peek().parse() {
            self.tokens.take();
            return Ok(self.body.int(INT, number));
        }
        if self.tokens.eat("(") {
            let value = self.expression(0)?;
            return self.tokens.expect(")").map(|()| value);
        }
        let name = self.tokens.name()?;
        if self.tokens.eat("(") { self.call(name) } else { self.variable(name).map(|variable| self.body.get(variable)) }
    }

    fn call(&mut self, name: &str) -> Result<Value> {
        let mut args = Vec::new();
        while self.tokens.has_item(args.len())? {
            args.push(self.expression(0)?);
        }
        self.body.at(self.tokens.line);
        let callee = declare(self.body.module(), name, args.len());
        Ok(self.body.call(callee, &args)[0])
    }

    fn variable(&self, name: &str) -> Result<Variable> {
        let found = self.scope.iter().rfind(|entry| entry.0 == name);
        found.map(|entry| entry.1).ok_or_else(|| self.tokens.error(format!("no variable is named `{name}`")))
    }
}
