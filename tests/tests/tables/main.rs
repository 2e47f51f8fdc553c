//! The crates reproduce published values of games from their rules.
//!
//! Whether the tables are there is known only at run time, when `#[ignore]` can no longer be set.
//! So the tests are listed here, and one that is left out of the lists is reported as dead code.

mod grundy;
mod minimax;
mod nim;
mod octal;
mod partisan;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};
use sente_tests::tables;

macro_rules! trials {
    ($($check:path),* $(,)?) => { [$(trial(stringify!($check), $check)),*] };
}

fn main() -> ExitCode {
    let quick = trials![
        grundy::kayles,
        grundy::subtract_square,
        grundy::subtract_square_zeros,
        grundy::grundys_game_and_its_zeros,
        grundy::misere_values,
        grundy::wythoff_grundy,
        grundy::chomp_3_rows,
        grundy::cram,
        minimax::connect_four_quick_rows,
        minimax::tic_tac_toe_has_the_published_counts_and_is_a_draw,
        nim::mock_turtles,
        nim::ruler,
        nim::wythoff_pairs,
        nim::nim_product_small,
        nim::nim_product_powers,
        octal::periods,
        octal::small_periods,
        octal::dawsons_chess,
        octal::officers,
        octal::treblecross,
        octal::kayles,
        partisan::domineering,
        partisan::toads_and_frogs,
    ];
    let slow = trials![minimax::connect_four_middle_games, octal::long_periods];
    let trials = quick.into_iter().chain(slow.map(|trial| trial.with_ignored_flag(true)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn trial(name: &str, check: fn()) -> Trial {
    Trial::ignorable_test(name, move || {
        if let Some(reason) = tables::missing() {
            return Ok(Completion::ignored_with(reason));
        }
        check();
        Ok(Completion::Completed)
    })
}
