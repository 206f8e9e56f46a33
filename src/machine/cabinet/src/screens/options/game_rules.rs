//! Each cartridge's options screen.

use upright_board::{OptionKind, OptionSpec, Values};
use upright_rack::{adjust, show_value};

use crate::context::{Context, rules};
use crate::nav::{Kind, ListScreen, Next, Row};

pub fn game_rules(cartridge: usize, title: &str) -> ListScreen {
    ListScreen::new(Kind::GameOptions, title, move |context| {
        let specs = &context.library.info(cartridge).options;
        let mut rows: Vec<_> =
            specs.iter().map(|spec| option_row(context, cartridge, spec.clone())).collect();
        rows.push(Row::choose("RESTORE THE DEFAULTS", move |context| {
            rules::restore_defaults(&mut context.library, &mut context.ledger, cartridge);
            Next::Stay
        }));
        rows
    })
}

fn option_row(context: &Context, cartridge: usize, spec: OptionSpec) -> Row {
    let value = context.catalogue().setup(cartridge).get(&spec.key);
    let mark = if value != spec.default && spec.kind == OptionKind::Rule { "* " } else { "" };
    let (label, help) = (spec.key.replace('_', " "), spec.help.clone());
    let shown = format!("{mark}{}", show_value(&spec, value));
    let is_number = matches!(spec.values, Values::Range { min, max, .. } if max.abs_diff(min) > 1);
    let change = move |context: &mut Context, pushes| {
        let value = adjust(&spec, value, pushes);
        if let Err(objection) =
            rules::set_option(&mut context.library, &mut context.ledger, cartridge, &spec, value)
        {
            context.feedback.say(objection.message);
        }
    };
    if is_number { Row::count(&label, shown, change) } else { Row::turn(&label, shown, change) }.help(help)
}
