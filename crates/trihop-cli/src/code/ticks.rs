//! Making every loop of C, C++ or Java call a function on each turn, so that a harness can count the
//! turns. It works on tokens, and so reaches the loops in macros and lambdas too.

use super::{Code, Patch, Syntax, applied};

/// `tick` is a call that returns true. The lines stay where they were.
pub fn with_ticks(text: &str, syntax: Syntax, tick: &str) -> String {
    let code = Code::of_tokens(syntax.tokens(text), text, syntax);
    let loops = code.find(&["for", "while"]).filter(|&word| code.at(word + 1) == "(");
    let patches: Vec<Patch> = loops.flat_map(|word| ticking(&code, word, tick)).collect();
    applied(text, &patches).expect("each loop has tokens of its own")
}

fn ticking(code: &Code, word: usize, tick: &str) -> Vec<Patch> {
    let (open, close) = (word + 1, code.past(word + 1) - 1);
    let before_close = |text: String| Patch::insertion(code.tokens[close].bytes.start, text);
    let ends_a_do = code.at(close + 1) == ";"
        || (code.before(word) == "}" && code.before(code.partners[word - 1]) == "do");
    match code.at(word) {
        // A loop over a collection ends by itself.
        "for" if !code.has(&code.inside(open), &[";"]) => Vec::new(),
        "for" if code.before(close) == ";" => vec![before_close(tick.to_owned())],
        "for" => vec![before_close(format!(",{tick}"))],
        // Java tells `while (true)` from other loops, and a test in C++ may declare a variable. As a
        // `for`, the loop keeps its test as it is.
        _ if !ends_a_do => {
            vec![
                code.replace(word, "for"),
                code.replace(open, "(;"),
                before_close(format!(";{tick}")),
            ]
        }
        _ if code.at(open + 1) == "true" && code.syntax == Syntax::Java => Vec::new(),
        _ => vec![code.replace(open, format!("({tick}&&(")), before_close(")".to_owned())],
    }
}

#[test]
fn every_kind_of_loop_ticks_and_a_string_is_left_alone() {
    for (before, after) in [
        ("for(i=0;i<n;i++)f(\"while(1)\");", "for(i=0;i<n;i++,T())f(\"while(1)\");"),
        ("for(;;);for(auto x:v);", "for(;;T());for(auto x:v);"),
        ("while(int k=f())g();", "for(;int k=f();T())g();"),
        ("do f();while(a||b);", "do f();while(T()&&(a||b));"),
        ("#define M do{}while(0)\nint n;", "#define M do{}while(T()&&(0))\nint n;"),
    ] {
        assert_eq!(with_ticks(before, Syntax::Cpp, "T()"), after);
    }
}
