use funhouse::catalogue::Catalogue;
use funhouse::filter::{Filter, Kind};
use funhouse::plan::{Linking, Plan};
use std::rc::Rc;

const SHADE: &str = "fn shade(uv: vec2f) -> vec4f { return source(uv); }";

#[test]
fn a_file_means_the_same_however_it_is_saved() {
    let clean = format!("//! title: Tint\n//! number amount = 0.5 in 0..2 : How far\n//\n// A lesson.\n\n{SHADE}\n");
    for saved in [
        clean.clone(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace("//! title:", "  //!TITLE :").replace("= 0.5 in 0..2", "=0.5\tin  0 .. 2"),
    ] {
        let filter = Filter::parse("Tint", &saved).unwrap();
        assert_eq!([filter.name, filter.title, filter.lesson], ["tint", "Tint", "A lesson."]);
        let param = &filter.params[0];
        assert_eq!(
            (param.kind, param.default.numbers[0], param.max, &*param.help),
            (Kind::Number, 0.5, 2.0, "How far")
        );
    }
}

#[test]
fn errors_are_on_the_authors_line() {
    for (line, expected) in [
        ("//! nubmer a = 1 in 0..2", "Did you mean “number”"),
        ("//! number a = 1", "needs a range"),
        ("//! number a = 3 in 0..2", "from 0 to 2"),
        ("//! choice a = b", "needs options"),
        ("//! pass small", "fn shade_small"),
        ("fn f() { if true { }", "never closed"),
        ("@group(0) @binding(0) var s: sampler;", "no bindings"),
    ] {
        let error = Filter::parse("f", &format!("// é\r\n{line}\r\n{SHADE}")).err().unwrap();
        assert!(error.line == Some(2) && error.message.contains(expected), "{line}: {error}");
    }
}

#[test]
fn sizes_follow_the_rules_of_arithmetic() {
    let code = format!(
        "//! pass p: width = 1 + 2 * -(3 - n) / 4, height = max(ceil(width / n), pow(2, 3)) - 1 - 1\n\
         //! number n = 7 in 0..9\nfn shade_p(uv: vec2f) -> vec4f {{ return vec4f(); }}\n{SHADE}"
    );
    let filter = Filter::parse("f", &code).unwrap();
    let sizes = [&filter.passes[0].width, &filter.passes[0].height]
        .map(|expr| expr.as_ref().unwrap().evaluate([100.0; 6], &[filter.params[0].default.clone()]));
    assert_eq!(sizes, [3.0, 13.0]);
}

#[test]
fn damaged_files_link_or_are_refused_without_a_panic() {
    let catalogue = Catalogue::built_in().unwrap();
    let mut random = fastrand::Rng::with_seed(3);
    let (mut linked, mut refused) = (0, 0);
    for _ in 0..600 {
        let name = random.choice(["mosaic", "bump", "mirror"]).unwrap();
        let mut code: Vec<char> = catalogue.get(name).unwrap().code.chars().collect();
        for _ in 0..3 {
            let at = random.usize(..code.len());
            code[at] = random.choice("{}()/*;:=.é\n@<\u{feff}".chars().collect::<Vec<_>>()).unwrap();
        }
        let code: String = code.into_iter().collect();
        match Filter::parse("damaged", &code).map(Rc::new) {
            Ok(filter) => linked += Plan::new(vec![filter.clone(), filter], Linking::Whole).unwrap().filters.len(),
            Err(error) => {
                assert!((1..=code.lines().count() as u32).contains(&error.line.unwrap()));
                refused += 1;
            }
        }
    }
    assert!(linked > 100 && refused > 100);
}
