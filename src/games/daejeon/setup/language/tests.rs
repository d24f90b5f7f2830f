use super::*;
use crate::text::Lang;

fn canonical(text: &str) -> String {
    Line::parse(text).unwrap().to_string()
}

#[test]
fn not_binds_before_and_before_or() {
    let compare = |value| {
        Condition::Compare(
            Operand::Variable(Variable::Round, 0),
            Operator::Equal,
            Operand::Number(value),
        )
    };
    let expected = Condition::Any(vec![
        compare(1),
        Condition::All(vec![Condition::Not(Box::new(compare(2))), compare(3)]),
    ]);
    assert_eq!(
        Line::parse("wait if round == 1 or not round == 2 and round == 3")
            .unwrap()
            .condition,
        Some(expected)
    );
    assert_eq!(
        canonical("wait if ((round==1) or round==2) and not(round<-3)"),
        "wait if (round == 1 or round == 2) and not round < -3"
    );
}

#[test]
fn lines_are_read_as_people_type_them() {
    assert_eq!(
        canonical("  Hold Position IF Position<=Under_Crowd "),
        "hold-position if position <= under-crowd"
    );
    assert_eq!(
        canonical("спасать если союзник.положение ≤ под толпой и давление = +2"),
        "rescue if ally.position <= under-crowd and pressure == 2"
    );
}

#[test]
fn each_fault_has_its_cause_and_its_fix() {
    let deep = format!("wait if {}round > 1{}", "(".repeat(33), ")".repeat(33));
    let form = "a line looks like: rescue if";
    for (text, cause, fix, russian) in [
        (
            "",
            "does not begin with an action",
            form,
            "не начинается с действия",
        ),
        (
            "resque",
            "no action `resque`",
            "`rescue`?",
            "нет действия `resque`",
        ),
        ("move round > 1", "only `if`", form, "только `если`"),
        ("move if", "something to compare", form, "что сравнивать"),
        (
            "move if presure > 1",
            "cannot look at `presure`",
            "`pressure`?",
            "проверить `presure`",
        ),
        ("move if round", "lacks a sign", form, "нет знака"),
        (
            "move if round >> 1",
            "`>>` is not a comparison",
            "<, <=, ==",
            "не знак сравнения",
        ),
        ("move if round >", "after its sign", form, "после знака"),
        (
            "move if position < 2",
            "`position` is a position",
            "under-crowd, grabbed",
            "это положение",
        ),
        (
            "move if round < steady",
            "not `steady`",
            form,
            "а не с `steady`",
        ),
        (
            "move if position < stedy",
            "no position `stedy`",
            "`steady`?",
            "нет положения `stedy`",
        ),
        (
            "move if round > presure",
            "not `presure`",
            "`pressure`?",
            "а не с `presure`",
        ),
        (
            "move if position > round",
            "is a position",
            "grabbed",
            "это положение",
        ),
        (
            "move if 1 < 2",
            "cannot look at `1`",
            "round, pressure",
            "проверить `1`",
        ),
        (
            "move if position + 1 > steady",
            "added to `position`",
            form,
            "прибавить",
        ),
        (
            "move if zone > hall",
            "only with == or !=",
            form,
            "только через",
        ),
        (
            "rescue to hall",
            "`rescue` cannot name",
            "move, carry, escort, work",
            "нельзя указать зону",
        ),
        ("move to", "zone's name", form, "название зоны"),
        (
            "move hall",
            "only after `to`",
            "move to hall",
            "предлога нет",
        ),
        (
            "assess Bo",
            "no action `assess Bo`",
            "`assess`?",
            "нет действия",
        ),
        ("move to 'hall", "quote is opened", form, "кавычка"),
        ("move if (round > 1", "not closed", form, "не закрыта"),
        ("move if round > 1)", "left over", form, "лишнее"),
        (&deep, "limit of 32", "several lines", "предела 32"),
    ] {
        let fault = Line::parse(text).unwrap_err();
        let (told, advised) = fault.explain(Lang::En);
        assert!(
            told.contains(cause) && advised.contains(fix),
            "{text}: {told}; {advised}"
        );
        assert!(fault.explain(Lang::Ru).0.contains(russian), "{text}");
    }
    assert!(Line::parse(&deep.replacen('(', "", 1).replacen(')', "", 1)).is_ok());
}

#[test]
fn either_side_may_be_a_variable_and_a_zone_may_be_named() {
    for (typed, read) in [
        (
            "rescue if physical+10>=difficulty",
            "rescue if physical + 10 >= difficulty",
        ),
        (
            "wait if rounds left-1 > round − 2",
            "wait if rounds_left - 1 > round - 2",
        ),
        ("wait if steady <= position", "wait if steady <= position"),
        (
            "rescue if ally.position<position",
            "rescue if ally.position < position",
        ),
        ("wait if 'Car 9' != zone", "wait if \"Car 9\" != zone"),
        ("wait if pressure == zone", "wait if pressure == zone"),
        (
            "Move To Waiting hall if zone = z-1",
            "move to \"Waiting hall\" if zone == z-1",
        ),
        ("work to 'to \"or\" fro'", "work to \"to \\\"or\\\" fro\""),
        ("carry to O'Neil's", "carry to \"O'Neil's\""),
        (
            "Rescue Dr Park if round > 1",
            "rescue \"Dr Park\" if round > 1",
        ),
        ("escort 'Way to go' to hall", "escort \"Way to go\" to hall"),
        ("нести на себе Бо на Мост", "carry Бо to Мост"),
        ("спасать другого «В»", "rescue \"В\""),
        ("form line Commuters", "form-line Commuters"),
        (
            "вести в зону «Зал и кассы» если позади > 0",
            "escort to \"Зал и кассы\" if behind > 0",
        ),
    ] {
        assert_eq!(canonical(typed), read);
        assert_eq!(Line::parse(read).unwrap(), Line::parse(typed).unwrap());
    }
    assert_eq!(
        Line::parse("wait if pressure == zone").unwrap().zones_mut(),
        ["pressure"]
    );
}

#[test]
fn a_line_spelt_in_russian_reads_back_the_same_and_has_no_english() {
    use crate::games::daejeon::setup::built_in::BUILT_IN;
    let built_in = BUILT_IN
        .iter()
        .flat_map(|(_, lines)| lines.iter().map(ToString::to_string));
    let actions = Action::ALL.iter().map(|action| action.key().to_owned());
    let variables = Variable::ALL
        .iter()
        .filter(|variable| variable.sort() == Sort::Number);
    let variables = variables.map(|variable| format!("wait if {} - 1 > 2", variable.key()));
    let positions = Position::ALL
        .iter()
        .map(|position| format!("wait if position == {}", position.key()));
    let zones = ["move to \"Зал ожидания\" if zone != Мост".to_owned()];
    for text in built_in
        .chain(actions)
        .chain(variables)
        .chain(positions)
        .chain(zones)
    {
        let line = Line::parse(&text).unwrap();
        let russian = line.spelt(Lang::Ru);
        assert!(
            !russian.contains(|c: char| c.is_ascii_alphabetic()),
            "{russian}"
        );
        assert_eq!(Line::parse(&russian).unwrap(), line, "{russian}");
    }
}
