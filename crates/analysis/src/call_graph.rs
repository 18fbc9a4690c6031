//! Who calls whom among a module's bodies, and the strongly connected components of that graph.
//!
//! It says nothing of linkage: whether the body that a symbol has here is the one that will run is for a pass to ask.

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::{BitSet, Block, Components, Lists};
use regatta_ir::{Function, Module, Op, Symbol, Value};

use crate::Pointers;

regatta_graph::id! {
    /// A function with a body, by its index among those that the graph was built from.
    Body, "body"
}

/// One edge of the call graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The function that holds the call.
    pub caller: Body,
    /// The function that it calls, or may.
    pub callee: Body,
    /// The call or invoke in the caller.
    pub site: Value,
}

/// The calls between bodies. Calls in unreachable blocks count too.
pub struct CallGraph {
    bodies: Vec<PackedOption<Body>>,
    from: Lists<Call>,
    to: Lists<Call>,
    /// Indexed by body.
    address_taken: BitSet,
    components: Components,
    members: Lists<Body>,
}

/// The function that a call or invoke names, unless it goes through a pointer or is no call at all.
#[inline]
pub fn direct_callee(func: &Function, site: Value) -> Option<Symbol> {
    let is_call = matches!(func[site].op, Op::Call(_) | Op::Invoke(_));
    match func[is_call.then(|| func.arg(site, 0))?].op {
        Op::Address(symbol, 0) => Some(symbol),
        _ => None,
    }
}

impl CallGraph {
    /// The graph of the calls that name their callee, in time linear in the module.
    pub fn direct(module: &Module, functions: &[Function]) -> CallGraph {
        CallGraph::with_calls(module, functions, [])
    }

    /// The same with one edge from each body to each function that its calls through pointers may reach.
    pub fn with_pointers(module: &Module, functions: &[Function], pointers: &Pointers) -> CallGraph {
        let edges = (0..functions.len()).map(Body::new).flat_map(|caller| {
            pointers.reached_from(caller).into_iter().map(move |(callee, site)| (caller, site, callee))
        });
        CallGraph::with_calls(module, functions, edges)
    }

    /// The direct calls, and `more` as (caller, site, callee).
    fn with_calls(
        module: &Module,
        functions: &[Function],
        more: impl IntoIterator<Item = (Body, Value, Symbol)>,
    ) -> CallGraph {
        let mut graph = CallGraph {
            bodies: vec![None.into(); module.symbols.len()],
            from: Lists::default(),
            to: Lists::default(),
            address_taken: BitSet::empty(functions.len()),
            components: Components::default(),
            members: Lists::default(),
        };
        for (index, func) in functions.iter().enumerate() {
            graph.bodies[func.symbol.index()] = Body::new(index).into();
        }
        mentions_outside_code(module).for_each(|symbol| graph.take_address(symbol));
        let mut calls = Vec::new();
        for (index, func) in functions.iter().enumerate() {
            graph.scan(Body::new(index), func, &mut calls);
        }
        let resolve = |(caller, site, symbol)| Some(Call { caller, site, callee: graph.body_of(symbol)? });
        calls.extend(more.into_iter().filter_map(resolve));
        let keyed = |key: fn(&Call) -> Body| calls.iter().map(|call| (key(call).as_u32(), *call)).collect::<Vec<_>>();
        graph.from.group(functions.len(), &keyed(|call| call.caller));
        graph.to.group(functions.len(), &keyed(|call| call.callee));
        graph.find_components();
        graph
    }

    fn scan(&mut self, caller: Body, func: &Function, calls: &mut Vec<Call>) {
        func.personality.into_iter().for_each(|symbol| self.take_address(symbol));
        for block in func.blocks() {
            for site in func.instructions(block) {
                let callee = direct_callee(func, site);
                calls.extend(callee.and_then(|symbol| self.body_of(symbol)).map(|callee| Call {
                    caller,
                    callee,
                    site,
                }));
                self.take_addresses(func, &func.args(site)[usize::from(callee.is_some())..]);
            }
            func.edges(block).iter().for_each(|edge| self.take_addresses(func, func.list(edge.args)));
        }
    }

    #[inline]
    fn take_addresses(&mut self, func: &Function, operands: &[Value]) {
        for &operand in operands {
            if let Op::Address(symbol, _) = func[operand].op {
                self.take_address(symbol);
            }
        }
    }

    fn take_address(&mut self, symbol: Symbol) {
        if let Some(body) = self.body_of(symbol) {
            self.address_taken.insert(body.index());
        }
    }

    fn find_components(&mut self) {
        let mut edges = Lists::default();
        for caller in 0..self.from.keys() {
            edges.push(self.from.get(caller).iter().map(|call| Block::new(call.callee.index())));
        }
        self.components.compute(&edges);
        for component in 0..self.components.count() {
            self.members.push(self.components.members(component).iter().map(|member| Body::new(member.index())));
        }
    }

    /// The body that defines `symbol`.
    #[inline]
    pub fn body_of(&self, symbol: Symbol) -> Option<Body> {
        self.bodies.get(symbol.index())?.expand()
    }

    /// The calls that `caller` makes to bodies. The direct ones come first, in the order of their blocks.
    #[inline]
    pub fn calls_from(&self, caller: Body) -> &[Call] {
        self.from.get(caller.index())
    }

    /// The calls to `callee`.
    #[inline]
    pub fn calls_to(&self, callee: Body) -> &[Call] {
        self.to.get(callee.index())
    }

    /// Whether code, data, an alias or the list of initialisers mentions it other than as the callee of a direct call.
    #[inline]
    pub fn is_address_taken(&self, body: Body) -> bool {
        self.address_taken.contains(body.index())
    }

    /// The components, each after all that it calls.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = &[Body]> + ExactSizeIterator {
        (0..self.members.keys()).map(|component| self.members.get(component))
    }

    /// The place of the body's component in [`CallGraph::bottom_up`].
    #[inline]
    pub fn component(&self, body: Body) -> usize {
        self.components.of(Block::new(body.index()))
    }

    /// Whether a chain of calls leads from the body back to itself. It takes time in the number of the body's calls.
    pub fn is_recursive(&self, body: Body) -> bool {
        self.calls_from(body).iter().any(|call| self.component(call.callee) == self.component(body))
    }
}

fn mentions_outside_code(module: &Module) -> impl Iterator<Item = Symbol> {
    let relocs = module.data.iter().flat_map(|data| &data.relocs);
    let initialisers = module.constructors.iter().chain(&module.destructors);
    (relocs.flat_map(|reloc| [Some(reloc.target), reloc.base]).flatten())
        .chain(module.aliases.iter().map(|alias| alias.target))
        .chain(initialisers.map(|initialiser| initialiser.function))
}
