//! The text form of the machine IR, before or after allocation.

use std::fmt::{self, Display, Formatter};

use regatta_graph::Block;
use regatta_ir::Module;

use crate::{Base, Constraint, Function, Inst, Isa, Location, Opcode, Origin, Role, Target};

impl Function {
    /// The function as text. Operands show their constraints before allocation and their places after it.
    pub fn display<'a>(&'a self, module: &'a Module, target: &'a dyn Target) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            writeln!(out, "function {} {{", module.display(self.symbol))?;
            let printer = Printer { func: self, module, target };
            self.listed_blocks().try_for_each(|block| printer.block(block, out))?;
            writeln!(out, "}}")
        })
    }
}

impl Isa {
    /// What dumps call a register or a spill slot.
    pub fn location_name(&self, location: Location) -> String {
        match (location.reg(), location.slot()) {
            (Some(reg), _) => self.reg_name(reg).to_owned(),
            (_, Some(slot)) => slot.to_string(),
            _ => "nowhere".to_owned(),
        }
    }
}

struct Printer<'a> {
    func: &'a Function,
    module: &'a Module,
    target: &'a dyn Target,
}

fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

impl Printer<'_> {
    fn block(&self, block: Block, out: &mut Formatter<'_>) -> fmt::Result {
        let func = self.func;
        writeln!(
            out,
            "{block}({}):  ; frequency {:.3}",
            joined(func.params(block), ", "),
            func.blocks[block].frequency
        )?;
        let mut lines: Vec<String> = func.insts(block).iter().map(|inst| self.inst(inst)).collect();
        if let (Some(last), [_, ..]) = (lines.last_mut(), func.edges(block)) {
            *last += &format!(" -> {}", joined(func.edges(block).iter().map(|edge| edge.to), ", "));
            if !func.args(block).is_empty() {
                *last += &format!("({})", joined(func.args(block), ", "));
            }
        }
        lines.iter().try_for_each(|line| writeln!(out, "    {line}"))
    }

    fn inst(&self, inst: &Inst) -> String {
        let mut operands: Vec<String> = inst.operands.range().map(|index| self.operand(index)).collect();
        let address_registers = operands.split_off(operands.len() - inst.address.register_count());
        let mut uses = operands.split_off(self.func.operands(inst).iter().take_while(|each| each.is_def()).count());
        uses.extend(self.address(inst, address_registers));
        uses.extend((inst.immediate != 0).then(|| format!("${}", inst.immediate)));

        let name = match Opcode::COMMON.get(usize::from(inst.opcode.0)) {
            Some(&name) => name.to_owned(),
            None => self.target.mnemonic(inst),
        };
        let defs = if operands.is_empty() { String::new() } else { operands.join(", ") + " = " };
        let size = if inst.size == 0 { String::new() } else { format!(".{}", u32::from(inst.size) * 8) };
        let text = format!("{defs}{name}{size} {}", uses.join(", "));
        match inst.origin {
            Origin::Selected => text.trim_end().to_owned(),
            origin => format!("{}  ; {}", text.trim_end(), format!("{origin:?}").to_lowercase()),
        }
    }

    fn operand(&self, index: usize) -> String {
        let (operand, isa) = (self.func.operands[index], self.target.isa());
        if let Some(&location) = self.func.locations.get(index) {
            return isa.location_name(location);
        }
        let timing = match operand.role {
            Role::Use | Role::Def => "",
            Role::LateUse => ":late",
            Role::EarlyDef => ":early",
        };
        match operand.constraint {
            Constraint::Reg | Constraint::Prefers(_) => format!("{}{timing}", operand.vreg),
            Constraint::RegOrSlot => format!("{}:any{timing}", operand.vreg),
            Constraint::Fixed(reg) => format!("{}:{}{timing}", operand.vreg, isa.reg_name(reg)),
            Constraint::Tied(index) => format!("{}:tied{index}{timing}", operand.vreg),
        }
    }

    fn address(&self, inst: &Inst, mut terms: Vec<String>) -> Option<String> {
        let address = inst.address;
        if let (Some(index), 2..) = (terms.last_mut(), address.scale) {
            *index += &format!("*{}", address.scale);
        }
        let base = match address.base {
            Base::Absent => return None,
            Base::Reg | Base::Zero => None,
            Base::Slot(slot) => Some(slot.to_string()),
            Base::Incoming => Some("incoming".to_owned()),
            Base::Outgoing => Some("outgoing".to_owned()),
            Base::Thread => Some("thread".to_owned()),
            Base::Symbol(symbol) => Some(self.module.display(symbol).to_string()),
            Base::Got(symbol) => Some(format!("got({})", self.module.display(symbol))),
            Base::ThreadLocal(symbol) => Some(format!("thread + {}", self.module.display(symbol))),
            Base::Constant(constant) => Some(format!("constant({:#x})", self.func.constants[constant].bits)),
            Base::Table(table) => Some(table.to_string()),
        };
        let offset = (address.offset != 0).then(|| address.offset.to_string());
        Some(format!("[{}]", joined(base.into_iter().chain(terms).chain(offset), " + ")))
    }
}
