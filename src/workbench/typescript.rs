//! The calls and their replies as TypeScript declares them.

use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

pub struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    calls: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a type of ours has a file that it could go in.
        if T::output_path().is_some()
            && self
                .types
                .insert(T::name(&self.config), T::decl(&self.config))
                .is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    pub fn call<Ask: TS + 'static, Reply: TS + 'static>(&mut self, name: &str) {
        self.visit::<Ask>();
        self.visit::<Reply>();
        self.calls += &format!(
            "  {name}: {{ ask: {}; reply: {} }};\n",
            Ask::name(&self.config),
            Reply::name(&self.config)
        );
    }
}

pub fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations {
        config,
        types: BTreeMap::new(),
        calls: String::new(),
    };
    super::declare_calls(&mut all);
    let types = String::from_iter(
        all.types
            .values()
            .map(|declared| format!("export {declared}\n\n")),
    );
    format!("{types}export interface Calls {{\n{}}}\n", all.calls)
}
