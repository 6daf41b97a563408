//! The steps of one program's audit.

use super::protocol::{Fault, ProtocolCheck};
use super::report::{BoardReport, ProgramReport};
use super::workers::Subject;
use super::{level, search};
use crate::players::{Level, PlayerError};
use crate::signals::Signals;
use anyhow::bail;
use indicatif::ProgressFinish;

/// Fills in the report. Outside a class, a program that cannot be started is an error.
pub fn audit(report: &mut ProgramReport, signals: &Signals) -> anyhow::Result<()> {
    let Err(error) = take_steps(report, signals) else {
        report.is_complete = signals.check().is_ok();
        return Ok(());
    };
    match error.downcast::<PlayerError>()? {
        _ if signals.check().is_err() => {}
        error if !report.plan.is_class => bail!("player \"{}\" {error}", report.player),
        // One pupil's missing program must not cost the teacher the rest of the class.
        error => {
            report.protocol.add(Fault::NeverRan(error));
            report.is_complete = true;
        }
    }
    Ok(())
}

fn take_steps(report: &mut ProgramReport, signals: &Signals) -> anyhow::Result<()> {
    let plan = report.plan;
    let player = report.player;
    let status = plan.status_line().with_finish(ProgressFinish::AndClear);
    status.set_message("compiling");
    player.compile(&signals.stop_flag())?;

    status.set_message("checking the protocol");
    let program = player.judge_program();
    let mut check = program.map(|program| ProtocolCheck::new(program, plan, signals.stop_flag()));
    if let Some(check) = &mut check {
        check.run(&mut report.protocol)?;
    }

    if report.protocol.prevents_play() {
        return Ok(());
    }

    for &game in &plan.games {
        let subject = Subject {
            plan,
            player,
            game,
            signals,
            status: &status,
        };
        let placement = level::place(subject)?;
        if placement.level == Level::BOTTOM && report.protocol.may_spoil(game) {
            // These games show the fault, and nothing of its strategy.
            continue;
        }
        let watch_endings = check.is_some() && !report.protocol.has_bad_exit();
        let search = search::run(subject, placement.flaws(), watch_endings)?;
        let bad_exits = search.findings.bad_exits.clone();
        report.add_board(BoardReport {
            game,
            placement,
            search,
        });
        if signals.check().is_err() {
            break;
        } else if let Some(check) = &mut check {
            check.report_bad_exits(&bad_exits, &mut report.protocol)?;
        }
    }
    Ok(())
}
