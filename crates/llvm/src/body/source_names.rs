//! Recovers a body's names from the parser's tables once it has been read, so that reading without them costs nothing.

use regatta_ir::{Names, Op, Value};

use crate::cursor::Name;
use crate::parser::Parser;
use crate::types::Ty;

impl<'a> Parser<'a> {
    /// The names of the body just read. The leaves of an aggregate `%pair` are `%pair#0`, `%pair#1` and so on.
    pub fn source_names(&self) -> Names {
        let mut names = Names::default();
        let func = &*self.builder.func;
        for (name, operand) in self.bindings() {
            let text = spell(name);
            if operand.ty == Ty::LABEL {
                names.name_block(self.buffers.control.labels[operand.id as usize].block, &text);
                continue;
            }
            let is_aggregate = operand.ty.is_aggregate();
            for leaf in 0..if is_aggregate { self.measures(operand.ty).leaves as usize } else { 1 } {
                let value = func.resolve(self.leaf_of(operand, leaf));
                let is_nameable = !func[value].op.is_constant() || matches!(func[value].op, Op::Slot(_));
                // An instruction that makes no node gives a second name to an older one.
                if is_nameable && (names.value(value).is_none() || self.is_defined_as(value, name)) {
                    names.name_value(func, value, &if is_aggregate { format!("{text}#{leaf}") } else { text.clone() });
                }
            }
        }
        names
    }

    fn is_defined_as(&self, value: Value, name: Name<'a>) -> bool {
        self.at(self.builder.func[value].position).expect_name(b'%').is_ok_and(|written| written == name)
    }
}

fn spell(name: Name) -> String {
    match name {
        Name::Number(number) => number.to_string(),
        Name::Text(text) if text.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"-$._".contains(&byte)) => {
            String::from_utf8_lossy(text).into()
        }
        Name::Text(quoted @ [b'"', ..]) => String::from_utf8_lossy(quoted).into(),
        Name::Text(text) => format!("\"{}\"", String::from_utf8_lossy(text)),
    }
}
