use std::path::Path;
use std::time::Duration;

use super::{Code, Problem, all, applied};
use crate::cases::{Framing, Subtask};
use crate::judge::Language;

fn candidates(name: &str, text: &str) -> Vec<String> {
    let problem = Problem {
        name: "hop".to_owned(),
        seed: 0,
        time_limit: Duration::from_secs(1),
        megabytes: 512,
        subtasks: Subtask::official(&1_000_000_000.into(), 100),
        framing: Framing::Single,
        cases_per_test: 1,
        uses_files: false,
    };
    let code = Code::new(text, Language::of(Path::new(name)).unwrap());
    all(&code, &problem).iter().map(|edit| applied(text, &edit.parts).unwrap()).collect()
}

#[test]
fn each_family_proposes_what_a_person_would_write() {
    let mends = [
        ("while(l<r)f();", "while(l<=r)f();"),
        ("t=q/p;u=p/q;", "t=(q-1)/p;u=(p-1)/q;"),
        ("t=p-q;", "t=abs(p-q);"),
        ("if(u.x==v.x)f(u.y,u.z);", "if(u.x==v.x&&u.y==v.y&&u.z==v.z)f(u.y,u.z);"),
        ("f(l);g(r);", "g(r); f(l);"),
        ("if(l<r)f();", "if(l<r){ f(); return 0; }"),
        ("l+=2;f(l);", "l+=2;l=0; f(l);"),
        ("f(0x3f3f3f3f,1<<30,1e9+7);", "f(0x3f3f3f3f3f3f3f3fLL,1<<30,1e9+7);"),
        ("int k=1<<30;", "long long k=1LL<<32;"),
        ("f(l-1);", "f(l-t);"),
        ("f(2*(p-q+l));", "f(p-q+2*l);"),
        ("f(1<<30);", "f(1LL<<32);"),
        ("f(1e9+7);", "f(4000000000LL+7);"),
        ("t=q/p;}int g(){f(q[0],p.x);", "t=(q-1)/p;}int g(){f(q[0],p.x);"),
        ("return p=q;", "return p==q;"),
        ("if(p<q);f();", "if(p<q)f();"),
        ("{long long t=1;}", "{t=1;}"),
        ("long long u[30];", "long long u[64];"),
        ("memcpy(u,v,sizeof(v));", "memcpy(u,v,3*sizeof(u[0]));"),
        ("while(l<r){if(t>r)t=r;l+=t;}", "while(l<r){if(t>r-l)t=r-l;l+=t;}"),
        ("while(f()){t+=min(p,q);}", "while(f()){t+=min(p,q); if(p!=q) break;}"),
        ("while(f())v.pb(t);g();", "while(f())v.pb(t);reverse(v.begin(),v.end()); g();"),
        ("while(t--)f(p,1<<t),f(q,1<<t);g(l+2);", "while(t--)f(p,1<<t),f(q,1<<t);g(l+(p!=q?2:0));"),
        ("puts(\"No\");printf(\"l=%lld\",l);", "puts(\"NO\");"),
        ("printf(\"YES %lld\\n\",l);", "printf(\"YES\\n%lld\\n\",l);"),
    ];
    let program =
        |body: &str| format!("using namespace std;\nlong long l,r,p,q,t;int main(){{{body}}}");
    for (wrong, right) in mends {
        assert!(candidates("a.cpp", &program(wrong)).contains(&program(right)), "{right}");
    }
    let in_python = [
        ("def up(p):\n    return p\nup(a)\n", "def up(p):\n    return p\na=up(a)\n"),
        ("p = q\np[0] = 1\n", "p = q[:]\np[0] = 1\n"),
        ("t = p == q\n", "t = list(p) == list(q)\n"),
        ("f(range(9, 0, -1))\n", "f(range(9, -1, -1))\n"),
    ];
    for (wrong, right) in in_python {
        assert!(candidates("a.py", wrong).contains(&right.to_owned()), "{right}");
    }
    let moved = "if a:\r\n    f()\r\n    g()  # why\r\n";
    assert!(
        candidates("a.py", moved).contains(&"if a:\r\n    g()  # why\r\n    f()\r\n".to_owned())
    );
}

/// Each of these would cost its batch another build, or would be dead code.
#[test]
fn edits_that_cannot_help_are_not_proposed() {
    let program = "int o;vector<int> v;int main(){rep(i,0,2) swap(o,v[i]);return o+1;}";
    let texts = candidates("a.cpp", program);
    assert!(texts.contains(&program.replace("o+1", "o+2")));
    for useless in [
        "{rep(o,0,2) swap(o,v[i]);r",
        "rep(i+",
        "rep(2*",
        "vector<=",
        "swap(o+1",
        "o+1+1",
        "]);return o+1; ",
    ] {
        assert_eq!(texts.iter().find(|text| text.contains(useless)), None);
    }
}

#[test]
fn no_edit_alters_or_copies_what_names_a_file_or_a_command() {
    let programs = [
        ("a.cpp", "char *a,*b;int main(){\nCALL;\nputs(b);\n}", "system(a+1)"),
        ("a.cpp", "char *a,*b;int main(){\nCALL;\nputs(b);\n}", "freopen(\"no\",\"w\",stdout)"),
        ("a.py", "a, b = 'x', 'y'\nCALL\nprint(b)\n", "os.remove(a + 'No')"),
    ];
    for (name, program, call) in programs {
        let function = call.split(['(', '.']).next().unwrap();
        for text in candidates(name, &program.replace("CALL", call)) {
            let calls = text.matches(function).count();
            assert!(calls <= 1 && calls == text.matches(call).count(), "{text}");
        }
    }
}

/// A program that compiles can still look like any of these, under `#if 0` or through macros.
#[test]
fn no_text_makes_the_edits_panic() {
    let programs = [
        ("a.cpp", include_str!("../../../tests/ui/fixes/five-mistakes.cpp")),
        ("a.py", include_str!("../../../tests/ui/accepted/student.py")),
    ];
    for (name, program) in programs {
        let cuts: Vec<usize> =
            (0..program.len()).filter(|&at| program.is_char_boundary(at)).collect();
        let pieces = cuts.windows(60).step_by(7).map(|cuts| &program[cuts[0]..cuts[59]]);
        let edits: usize = pieces
            .flat_map(|piece| [piece.to_owned(), format!("f(){{{piece}}}")])
            .map(|text| candidates(name, &text).len())
            .sum();
        assert!(edits > 0);
    }
}

#[test]
fn java_loses_a_statement_only_if_the_rest_still_compiles() {
    let program = "class A{long f(){long t;t=1;g();return t;}}";
    let texts = candidates("A.java", program);
    let is_deleted = |statement| texts.contains(&program.replace(statement, ""));
    assert_eq!(["g();", "t=1;", "return t;"].map(is_deleted), [true, false, false]);
}
