use std::path::Path;

use super::{Code, Form, Names};
use crate::judge::Language;

fn code<'a>(name: &str, text: &'a str) -> Option<Code<'a>> {
    Code::in_use(text, Language::of(Path::new(name)).unwrap().syntax)
}

/// The simple statements, each after a dot for every heading around it.
fn outline(name: &str, text: &str) -> String {
    let code = code(name, text).unwrap();
    let simple = code.each(Form::Simple).map(|own| {
        let around = std::iter::successors(code.parent(own), |outer| code.parent(outer));
        let depth = around.filter(|outer| outer.form == Form::Compound).count();
        ".".repeat(depth) + code.slice(&own.span)
    });
    simple.collect::<Vec<_>>().join(" ")
}

#[test]
fn statements_are_found_in_untidy_code() {
    let outlines = [
        ("a.cpp", "int main(){if(a)b;else if(c){d;}e;}", ".b; ..d; e;"),
        ("a.cpp", "int main(){rep(i,1,3)a;do b;while(c);f(x);}", ".a; .b; f(x);"),
        ("a.cpp", "int main(){switch(a){case 1:b;break;default:c;}d;}", ".b; .break; .c; d;"),
        ("a.cpp", "auto f()->std::pair<int,int>{a;}int main(){f();}", "a; f();"),
        (
            "A.java",
            "class A{void main()throws B,java.io.C{try{a;}catch(B b){c;}finally{d;}}}",
            ".a; ..c; ...d;",
        ),
        ("a.py", "if a: b; c\nwhile d:\n\te(1,\n2)\nf", ".b; .c .e(1,\n2) f"),
    ];
    for (name, text, expected) in outlines {
        assert_eq!(outline(name, text), expected);
    }
}

#[test]
fn what_nothing_uses_is_left_out() {
    let text = "#define G g()\n#define H h()\nvoid h(){a;}void g(){b;}void f(){G;}int main(){f();}";
    assert_eq!(outline("a.cpp", text), "b; G; f();");
    assert_eq!(outline("a.py", "def f(): a\ndef g(): b\ng()"), "b g()");
}

#[test]
fn numbers_are_told_from_records_however_the_struct_is_written() {
    for declaration in [
        "struct P{int x;}s,t;",
        "struct{int x;}s,t;",
        "struct P{int x;};P s,t;",
        "struct P{int x;};struct P s,t;",
        "typedef struct{int x;}P;P s,t;",
        "typedef struct Q{int x;}P;P s,t;",
    ] {
        let text = format!("{declaration}int n;int main(){{n=f(s,t);g();}}");
        let code = code("a.c", &text).unwrap();
        assert_eq!(Names::new(&code).numbers_at(code.tokens.len() - 2), ["n"], "{declaration}");
    }
}

#[test]
fn only_code_in_use_counts_towards_the_limits() {
    let long = "a;".repeat(5000);
    assert!(code("a.c", &format!("void f(){{{long}}}int main(){{}}")).is_some());
    assert!(code("a.c", &format!("int main(){{{long}}}")).is_none());
    assert!(code("a.c", &format!("int a={}1{};", "(".repeat(200), ")".repeat(200))).is_none());
}
