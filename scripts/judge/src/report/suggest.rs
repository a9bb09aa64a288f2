//! The commands that a report suggests.

use crate::{checkout::quoted, context::Context};

/// One of the scripts, with the problem's name.
pub fn script(context: &Context, script: &str) -> String {
    let Context { problem, checkout, .. } = context;
    format!("{}{} {}", checkout.shell, quoted(&checkout.scripts.join(script)), problem.number())
}

/// The same with this run's source and time limit, and then `more`.
pub fn command(context: &Context, name: &str, more: &str) -> String {
    let mut command = script(context, name);
    if let Some(source) = &context.options.source {
        command += &format!(" --source {}", quoted(source));
    }
    if let Some(limit) = context.options.time_limit {
        command += &format!(" --time-limit {}", limit.as_secs_f64());
    }
    format!("{command} {more}").trim_end().into()
}

pub fn rerun(context: &Context) -> String {
    let cases = context.options.cases.as_ref().map(|folder| format!("--cases {}", quoted(folder)));
    command(context, "run.sh", &cases.unwrap_or_default())
}
