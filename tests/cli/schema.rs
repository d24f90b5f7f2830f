//! The schema passes what the manual allows, and flags a mistake.

use super::*;

/// The part of JSON Schema that ours uses.
fn passes(root: &Value, schema: &Value, value: &Value) -> bool {
    let fits = |schema: &Value, value: &Value| passes(root, schema, value);
    let matches =
        |pattern: &str, text: &str| regex_lite::Regex::new(pattern).unwrap().is_match(text);
    let list = |value: &Value| {
        value
            .as_array()
            .cloned()
            .unwrap_or_else(|| vec![value.clone()])
    };
    let entries = || value.as_object().into_iter().flatten();
    let patterns = |key: &str| {
        let all = schema["patternProperties"]
            .as_object()
            .into_iter()
            .flatten();
        Vec::from_iter(
            all.filter(|(pattern, _)| matches(pattern, key))
                .map(|(_, inner)| inner),
        )
    };
    let is_of_type = |name: &Value| match name.as_str().unwrap() {
        "object" => value.is_object(),
        "array" => value.is_array(),
        "string" => value.is_string(),
        "integer" => value.is_i64(),
        "number" => value.is_number(),
        _ => value.is_boolean(),
    };
    let holds = |(keyword, argument): (&String, &Value)| match keyword.as_str() {
        "$ref" => fits(
            root.pointer(&argument.as_str().unwrap()[1..]).unwrap(),
            value,
        ),
        "type" => list(argument).iter().any(is_of_type),
        "enum" => list(argument).contains(value),
        "pattern" => value
            .as_str()
            .is_none_or(|text| matches(argument.as_str().unwrap(), text)),
        "minimum" => !value.is_number() || value.as_f64() >= argument.as_f64(),
        "maximum" => value.as_f64() <= argument.as_f64(),
        "anyOf" => list(argument).iter().any(|option| fits(option, value)),
        "allOf" => list(argument).iter().all(|part| fits(part, value)),
        "not" => !fits(argument, value),
        "if" => fits(
            &schema[if fits(argument, value) {
                "then"
            } else {
                "else"
            }],
            value,
        ),
        "required" => {
            !value.is_object()
                || list(argument)
                    .iter()
                    .all(|key| value.get(key.as_str().unwrap()).is_some())
        }
        "items" => value
            .as_array()
            .into_iter()
            .flatten()
            .all(|item| fits(argument, item)),
        "propertyNames" => entries().all(|(key, _)| fits(argument, &key.as_str().into())),
        "properties" => entries().all(|(key, inner)| fits(&argument[key], inner)),
        "patternProperties" => {
            entries().all(|(key, inner)| patterns(key).iter().all(|schema| fits(schema, inner)))
        }
        "additionalProperties" => entries().all(|(key, inner)| {
            schema["properties"].get(key).is_some()
                || !patterns(key).is_empty()
                || fits(argument, inner)
        }),
        _ => true,
    };
    *schema != false && schema.as_object().into_iter().flatten().all(holds)
}

#[test]
fn the_schema_agrees_with_the_loader() {
    let desk = Desk::new();
    let (schema, of_any_file) = (desk.json("schema scenario"), desk.json("schema"));
    let examples = std::fs::read_dir(project("scenarios")).unwrap();
    let examples = examples.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    let teenager = "system = 'the evergreen state'\nscene = [{ name = 's', move = 'rest' }]\n[[party]]\nname = 'A'\n";
    let survivor = "zone = ['z']\n[[party]]\nname = 'A'\n";
    let others = [
        format!("{teenager}reptile = 'D8'"),
        format!("{teenager}reptile = 'd7'"),
        format!("{teenager}physical = 1"),
        format!("{survivor}'физика' = 1\naspects = [{{ name = 'x', helps = ['физика'] }}]"),
        format!("{survivor}phisical = 1"),
        format!("{survivor}physical = 21"),
        "zone = ['z']".into(),
    ];
    for text in examples.chain(others) {
        let is_valid = desk.write("file.toml", &text).run("check file.toml").status == 0;
        let file = toml::from_str(&text).unwrap();
        assert_eq!(passes(&schema, &schema, &file), is_valid, "{text}");
        let is_of_targets = file.get("target").is_some();
        assert_eq!(
            passes(&of_any_file, &of_any_file, &file),
            is_valid || is_of_targets,
            "{text}"
        );
    }
    for example in ["siege", "daejeon-station", "metro", "bad-week"] {
        let resolved = &desk.json(&format!("check {example}"))["scenarios"][0]["resolved"];
        assert!(passes(&schema, &schema, resolved), "{example}");
    }
    // The editor's help comes only from here.
    assert_eq!(schema["anyOf"][0]["$ref"], "#/else");
}

#[test]
fn each_kind_of_file_passes_its_own_schema_and_the_common_one() {
    let desk = Desk::new();
    desk.ok("schema --out schemas");
    let kinds = ["onslaught", "scenario", "party", "rules", "targets"];
    let schemas = kinds.map(|kind| {
        serde_json::from_str::<Value>(&desk.read(&format!("schemas/{kind}.schema.json"))).unwrap()
    });
    let targets = std::fs::read_to_string(project("scenarios/targets.toml")).unwrap();
    let target = "rules = 'r.toml'\n[[target]]\nname = 'a'\nscenario = 'siege'\nmetric = 'survivors'\nexpect = 3.5\n";
    for (text, passed) in [
        (targets.as_str(), "onslaught targets"),
        (&format!("{target}within = 1"), "onslaught targets"),
        (target, ""),
        (
            "tactic = 'team'\nparty = [{ name = 'A', physical = 1 }]",
            "onslaught party",
        ),
        (
            "party = [{ name = 'A', reptile = 'd6' }]",
            "onslaught party",
        ),
        ("party = [{ name = 'A', phisical = 1 }]", ""),
        (
            "system = 'evergreen-state'\nparty = [{ name = 'A', physical = 1 }]",
            "",
        ),
        ("[rules]\nbite.chance = 0.3", "onslaught rules"),
        ("system = 'evergreen-state'\n[rules]", "onslaught rules"),
        ("[rules]\nbite.chanse = 0.3", ""),
        ("rounds = 3\nparty = ['A']", "party"),
    ] {
        let file = toml::from_str(text).unwrap();
        let fitting = kinds
            .iter()
            .zip(&schemas)
            .filter(|(_, schema)| passes(schema, schema, &file));
        assert_eq!(
            Vec::from_iter(fitting.map(|(kind, _)| *kind)).join(" "),
            passed,
            "{text}"
        );
    }
}

#[test]
fn out_writes_what_is_printed_and_replaces_only_a_schema() {
    let desk = Desk::new();
    let printed = desk.ok("schema party --lang ru");
    let from_powershell = Vec::from_iter(printed.encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(desk.path("s.json"), from_powershell).unwrap();
    desk.ok("schema party --lang ru --out s.json");
    assert!(desk.read("s.json") == printed);

    desk.write("mine.json", "{}")
        .refusal("schema --out mine.json");
    assert_eq!(desk.read("mine.json"), "{}");
}
