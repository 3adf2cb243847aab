use funhouse::catalogue::Catalogue;
use funhouse::chain::Stage;
use funhouse::filter::{Filter, Value};
use std::rc::Rc;

fn catalogue() -> Catalogue {
    let mut catalogue = Catalogue::built_in().unwrap();
    let code = "//! colour colour = red\n//! image map\nfn shade(uv: vec2f) -> vec4f { return colour; }";
    catalogue.insert(Rc::new(Filter::parse("paint", code).unwrap()));
    catalogue
}

fn summary(stages: Vec<Stage>) -> Vec<(String, Vec<Value>)> {
    stages.into_iter().map(|stage| (stage.filter.name.clone(), stage.values)).collect()
}

#[test]
fn a_chain_means_the_same_however_it_is_typed() {
    let catalogue = catalogue();
    let clean = summary(catalogue.resolve("mirror fisheye(strength=0.8, centre=0 1) paint(colour=#ff8800)").unwrap());
    assert_eq!(clean[1].1[0].numbers, [0.8]);
    assert_eq!(clean[2].1[0].numbers, [1.0, 136.0 / 255.0, 0.0, 1.0]);
    for typed in [
        "MIRROR Fisheye(Strength=0.8, CENTER=0 1) PAINT(Color=#F80)",
        "\u{feff} mirror(),\r\n\tfisheye ( .8 , 0   1 , ),paint(#ff8800ff)\n",
        "none mirror\u{a0}fisheye(centre = 0% 100%, 8e-1)paint('#f80')",
    ] {
        assert_eq!(summary(catalogue.resolve(typed).unwrap()), clean, "{typed}");
    }
}

#[test]
fn a_url_keeps_its_case_commas_and_brackets() {
    for (typed, url) in [
        ("paint(map=URL( My Map (1).png ))", "My Map (1).png"),
        ("paint(red, url(data:image/png;base64,Ab==))", "data:image/png;base64,Ab=="),
        ("paint(map=url(\"a).png\"))", "a).png"),
        ("paint(map=url(Ann's.png))", "Ann's.png"),
    ] {
        assert_eq!(catalogue().resolve(typed).unwrap()[0].values[1].url.as_deref(), Some(url));
    }
}

#[test]
fn errors_name_the_cause_and_the_remedy() {
    let catalogue = catalogue();
    for (chain, expected) in [
        ("fishey", "There is no filter “fishey”. Did you mean “fisheye”?"),
        ("mosaic(sise=4)", "In mosaic, there is no parameter “sise”. Did you mean “size”?"),
        ("mosaic(0)", "In mosaic, “size” takes a whole number from 1 to 256, not “0”."),
        ("mirror(side=up)", "one of right, left, top, bottom, quad"),
        ("fisheye(centre=1)", "2 numbers from 0 to 1"),
        ("fisheye(strength=0,5)", "Write decimals with a point"),
        ("fisheye(NaN)", "a number from -1 to 2"),
        ("fisheye(1, strength=1)", "given twice"),
        ("fisheye(1, 0 0, 3)", "too many values"),
        ("fisheye(1", "never closed"),
        ("mirror; comic", "Expected a filter's name at “; comic”"),
        (&"mirror ".repeat(65), "at most 64 filters"),
    ] {
        let message = catalogue.resolve(chain).err().unwrap().message;
        assert!(message.contains(expected), "{chain}: {message}");
    }
}

#[test]
fn any_text_gives_values_in_range_or_a_short_message() {
    let catalogue = catalogue();
    let pieces = [
        "fisheye", "mosaic", "paint", "(", "(", ")", ")", ",", "=", " ", "0.5", "-", "1e99", "size", "url(", "'", "é",
        "#", "%", "centre", "\u{feff}", "°",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..5000 {
        let chain: String = (0..random.usize(1..9)).map(|_| random.choice(pieces).unwrap()).collect();
        match catalogue.resolve(&chain) {
            Err(error) => assert!((10..300).contains(&error.message.len()), "{chain}"),
            Ok(stages) => {
                accepted += stages.len();
                for (param, value) in stages.iter().flat_map(|stage| stage.filter.params.iter().zip(&stage.values)) {
                    let in_range = value.numbers.iter().all(|number| (param.min..=param.max).contains(number));
                    assert!(in_range || !param.options.is_empty() || value.url.is_some(), "{chain}");
                }
            }
        }
    }
    assert!(accepted > 100);
}
