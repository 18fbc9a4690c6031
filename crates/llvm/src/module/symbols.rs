//! What functions, variables and aliases have in common: linkage, visibility and placement.

use regatta_ir::{Linkage, Result, SymbolData, SymbolKind, TlsModel, Visibility};

use crate::cursor::Name;
use crate::parser::Parser;

/// A symbol as it is being read.
pub struct Properties {
    /// Nameless, since the name is already in the module.
    pub data: SymbolData,
    /// Whether the linkage says that no initialiser follows.
    pub is_external: bool,
    /// Whether a definition is only a copy of one elsewhere, for optimisers to look at.
    pub is_available_externally: bool,
    /// Whether every module that uses it defines it too.
    pub is_link_once: bool,
    pub is_appending: bool,
    pub has_unnamed_address: bool,
}

impl Properties {
    /// Completes `symbol`, for which the text has or lacks a definition.
    pub fn apply(self, symbol: &mut SymbolData, has_definition: bool) {
        let mut data = self.data;
        data.is_defined = has_definition && !self.is_available_externally;
        data.is_local |= data.linkage.is_private() || data.visibility != Visibility::Default;
        // A missing weak symbol's address is null, which no offset from the code can give.
        data.is_local &= data.is_defined || data.linkage != Linkage::Weak;
        (data.is_retained, data.is_used) = (symbol.is_retained, symbol.is_used);
        *symbol = SymbolData { name: std::mem::take(&mut symbol.name), position: symbol.position, ..data };
    }
}

impl Parser<'_> {
    /// Reads the keywords that open a global's definition.
    pub(super) fn properties(&mut self, kind: SymbolKind) -> Result<Properties> {
        let mut properties = Properties {
            data: SymbolData::external("", kind),
            is_external: false,
            is_available_externally: false,
            is_link_once: false,
            is_appending: false,
            has_unnamed_address: false,
        };
        loop {
            self.address_space()?;
            let (start, data) = (self.cursor, &mut properties.data);
            match self.cursor.word() {
                b"private" => data.linkage = Linkage::Private,
                b"internal" => data.linkage = Linkage::Internal,
                b"weak" => data.linkage = Linkage::Weak,
                b"weak_odr" => data.linkage = Linkage::WeakEquivalent,
                b"linkonce" => (data.linkage, properties.is_link_once) = (Linkage::Weak, true),
                b"linkonce_odr" => (data.linkage, properties.is_link_once) = (Linkage::WeakEquivalent, true),
                b"common" => data.linkage = Linkage::Common,
                b"external" => properties.is_external = true,
                b"extern_weak" => (data.linkage, properties.is_external) = (Linkage::Weak, true),
                b"available_externally" => properties.is_available_externally = true,
                b"appending" => properties.is_appending = true,
                b"dso_local" => data.is_local = true,
                b"hidden" => data.visibility = Visibility::Hidden,
                b"protected" => data.visibility = Visibility::Protected,
                b"thread_local" if kind == SymbolKind::Data => data.kind = SymbolKind::ThreadLocal(self.tls_model()?),
                b"unnamed_addr" => properties.has_unnamed_address = true,
                b"dso_preemptable" | b"default" | b"local_unnamed_addr" | b"externally_initialized" => {}
                b"dllimport" | b"dllexport" => return Err(start.unsupported("storage class")),
                _ => {
                    self.cursor = start;
                    return Ok(properties);
                }
            }
        }
    }

    fn tls_model(&mut self) -> Result<TlsModel> {
        if self.cursor.peek() != b'(' {
            return Ok(TlsModel::GeneralDynamic);
        }
        self.parenthesised(|this| {
            let model = this.cursor.eat_word(|word| match word {
                b"localdynamic" => Some(TlsModel::GeneralDynamic),
                b"initialexec" => Some(TlsModel::InitialExec),
                b"localexec" => Some(TlsModel::LocalExec),
                _ => None,
            });
            model.ok_or_else(|| this.cursor.expected("a thread-local model"))
        })
    }

    /// Reads a section, group or alignment for the global `name`, and says whether one was next.
    pub(super) fn placement(&mut self, name: Name, data: &mut SymbolData) -> Result<bool> {
        let start = self.cursor;
        if self.cursor.eat_keyword(b"align") {
            data.align_log2 = self.alignment()?;
            self.object_size(0, data.align_log2)?;
        } else if self.cursor.eat_keyword(b"section") {
            data.section = Some(self.cursor.text_string()?).filter(|section| !section.is_empty());
        } else if self.cursor.eat_keyword(b"comdat") {
            let is_named = self.cursor.peek() == b'(';
            let group = if is_named { self.parenthesised(|this| this.cursor.expect_name(b'$'))? } else { name };
            data.comdat =
                *self.source.tables.comdats.get(&group).ok_or_else(|| start.error("this comdat is not defined"))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
