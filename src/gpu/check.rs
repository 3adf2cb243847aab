//! Compiles a user's filter before any chain can use it.

use crate::filter::Filter;
use crate::plan::{InputKind, Linking, Plan};
use crate::prelude::*;
use crate::{Error, Result};
use alloc::rc::Rc;

/// Gives the compiler's first error, on the author's line.
pub async fn check(device: wgpu::Device, filter: Rc<Filter>) -> Result<()> {
    let plan = Plan::new(vec![filter], Linking::Whole)?;
    for pass in &plan.passes {
        if let Some((line, message)) = first_error(&device, &pass.module(InputKind::Premultiplied, false)).await {
            return Err(Error::in_filter(pass.author_line(line).unwrap_or(1), message));
        }
    }
    Ok(())
}

#[cfg(not(feature = "webgpu"))]
async fn first_error(device: &wgpu::Device, code: &str) -> Option<(u32, String)> {
    let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let module = super::pipeline::module(device, code);
    drop(scope.pop());
    let messages = module.get_compilation_info().await.messages;
    let error = messages.into_iter().find(|error| error.message_type == wgpu::CompilationMessageType::Error)?;
    Some((error.location.map_or(0, |at| at.line_number), error.message))
}

/// wgpu's wrappers of these calls would add a twentieth to the download.
#[cfg(feature = "webgpu")]
async fn first_error(device: &wgpu::Device, code: &str) -> Option<(u32, String)> {
    use crate::web::host;
    let error = host::settled(host::first_shader_error(device.as_webgpu()?, code)).await.ok()?;
    Some((host::get(&error, "lineNum").as_f64()? as u32, host::get(&error, "message").as_string()?))
}
