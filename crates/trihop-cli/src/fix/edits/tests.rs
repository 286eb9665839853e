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
        ("puts(\"No\");printf(\"l=%lld\",l);", "puts(\"NO\");"),
        ("printf(\"YES %lld\\n\",l);", "printf(\"YES\\n%lld\\n\",l);"),
    ];
    let program =
        |body: &str| format!("using namespace std;\nlong long l,r,p,q,t;int main(){{{body}}}");
    for (wrong, right) in mends {
        assert!(candidates("a.cpp", &program(wrong)).contains(&program(right)), "{right}");
    }
    let moved = "if a:\r\n    f()\r\n    g()  # why\r\n";
    assert!(
        candidates("a.py", moved).contains(&"if a:\r\n    g()  # why\r\n    f()\r\n".to_owned())
    );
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
