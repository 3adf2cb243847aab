//! Compiles a user's filter before any chain can use it.

use crate::filter::Filter;
use crate::plan::{InputKind, Linking, Plan};
use crate::{Error, Result};
use alloc::rc::Rc;

/// Gives the compiler's first error, on the author's line.
pub async fn check(device: wgpu::Device, filter: Rc<Filter>) -> Result<()> {
    let plan = Plan::new(vec![filter], Linking::Whole)?;
    for pass in &plan.passes {
        let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let module = super::pipeline::module(&device, &pass.module(InputKind::Premultiplied, false));
        drop(scope.pop());
        let messages = module.get_compilation_info().await.messages;
        if let Some(error) =
            messages.into_iter().find(|error| error.message_type == wgpu::CompilationMessageType::Error)
        {
            let line = error.location.and_then(|at| pass.author_line(at.line_number));
            return Err(Error::in_filter(line.unwrap_or(1), error.message));
        }
    }
    Ok(())
}
