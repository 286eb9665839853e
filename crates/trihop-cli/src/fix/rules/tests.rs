use super::{Code, Edit, Patch, Problem, Site, Syntax, all, mutations, original_line};
use crate::code::applied;
use crate::judge::Language;

const IN_CPP: &str = "using namespace std;\nlong long l,r,p,q,t;int main(){BODY}";

/// The texts that the rules make of this one, each with the name of its last rule.
fn mutants(name: &str, text: &str, uses_files: bool) -> Vec<(&'static str, String)> {
    let problem = Problem { uses_files, ..Problem::usual() };
    let language = Language::of(name.as_ref()).unwrap();
    let code = Code::in_use(text, language.syntax).unwrap();
    let mutations = mutations(&Site::new(&code, &problem), &|| true);
    mutations
        .iter()
        .filter_map(|it| Some((it.edits.last()?.rule.name, applied(text, it.patches())?)))
        .collect()
}

fn texts(name: &str, text: &str) -> Vec<String> {
    mutants(name, text, false).into_iter().map(|(_, text)| text).collect()
}

#[test]
fn each_rule_turns_its_before_into_its_after() {
    let misses = |rule: &&super::Rule| {
        let (name, program) = match rule.languages[0] {
            Syntax::Python => ("a.py", "BODY"),
            Syntax::Java => ("A.java", "class A{void main(){BODY}}"),
            _ => ("a.cpp", IN_CPP),
        };
        let [before, after] = rule.example.map(|body| program.replace("BODY", body));
        !mutants(name, &before, after.contains("hop.")).contains(&(rule.name, after))
    };
    assert_eq!(Vec::from_iter(all().filter(misses).map(|rule| rule.name)), [""; 0]);
}

#[test]
fn an_edit_keeps_the_files_own_layout() {
    let moved = texts("a.py", "if a:\r\n\tf()\r\n\tg()  # why\r\n");
    assert!(moved.contains(&"if a:\r\n\tg()  # why\r\n\tf()\r\n".to_owned()));
    let widened = texts("a.cpp", "#define ll long long\nint k; ll n;int main(){f(k,n);}");
    assert!(
        widened.contains(&"#define ll long long\nlong long k; ll n;int main(){f(k,n);}".to_owned())
    );
}

#[test]
fn widening_spares_strings_and_headers() {
    for (name, text, narrow, wide) in [
        ("a.c", "#include <float.h>\nint main(){T k;f(k,\"a\\\"int.txt\");}", "int", "long long"),
        ("A.java", "class A{void main(){T k;f(k,\"int.txt\");}}", "int", "long"),
        ("a.pas", "var k:T;begin f(k,'integer.txt')end.", "integer", "int64"),
        ("a.rs", "fn main(){let k:T;f(k,\"i32.txt\");}", "i32", "i64"),
    ] {
        assert!(
            texts(name, &text.replace('T', narrow)).contains(&text.replace('T', wide)),
            "{name}"
        );
    }
}

#[test]
fn a_container_is_sorted_whole_even_if_a_template_shares_its_name() {
    let program = "template<class T>void in(T &x){}int main(){array<int,3> T;in(T[0]);f();}";
    let sorts = texts("a.cpp", program).into_iter().filter(|text| text.contains("sort"));
    assert_eq!(
        Vec::from_iter(sorts),
        [program.replace("f();", "std::sort(T.begin(),T.end()); f();")]
    );
}

/// Each of these would cost its batch another build, or is not what a person would write.
#[test]
fn contrived_edits_are_not_proposed() {
    let useless = [
        (
            "a.cpp",
            "int o;vector<int> v;int main(){rep(i,0,2) swap(o,v[i]);return o+1;}",
            &[
                "{rep(o,0,2) swap(o,v[i]);r",
                "rep(i+",
                "rep(2*",
                "vector<=",
                "swap(o+1",
                "o+1+1",
                "]);return o+1; ",
            ][..],
        ),
        (
            "a.cpp",
            "int s,t;int main(){s<<=1;t=s-t;assert(s&&t);return s%1000000007;}",
            &["<<=0", "%4000000000", "s||t", "assert(s)", "=s-s;", "=t-t;"],
        ),
        ("a.cpp", "int s,t;int main(){return s+2*t;}", &["return s*t"]),
        ("a.cpp", "int f(int k){return k<9;}int main(){return 0;}", &["k<=9"]),
        (
            "a.c",
            "int main(){int p[3],q,r;scanf(p);q=r/q;while(q)v.add(p[0]);}",
            &["sort", "min(", "reverse"],
        ),
        (
            "A.java",
            "class A{long main(){long t,u;t=1;u=2;swap(t);return t;}}",
            &["Math.swap", "u;u=2;swap(t);return t;}", "swap(t);}"],
        ),
    ];
    for (name, program, fragments) in useless {
        let texts = texts(name, program);
        for fragment in fragments {
            assert_eq!(texts.iter().find(|text| text.contains(fragment)), None);
        }
        assert!(!texts.is_empty());
    }
}

/// With each of these edits, the rule's sentence would be false.
#[test]
fn a_rule_does_only_what_it_says() {
    for (name, body, rule, fragment) in [
        ("a.cpp", "t=q/p;", "double", "q/2*p"),
        ("a.cpp", "t=l-p*q;", "absolute", "abs(l-p)"),
        ("a.cpp", "t=p-1+q;", "drop_constant", "p-q"),
        ("a.cpp", "t=2*q/p;", "run_length", "(q-1)"),
        ("a.cpp", "t=(l+r+1)/2;", "round_up", "+1+1"),
        ("a.cpp", "q%=r-l;", "gap_left", "%r+1"),
        ("a.cpp", "while(l<r){t=p-r;l+=t;}", "remaining_jumps", "p-r-l"),
        ("a.cpp", "f(p);f(q);if(r-l==t-r)g();", "other_pair", "==t&&"),
        ("a.cpp", "for(t=0;t<3;t++)cout<<t;", "largest_first", "t--"),
        ("a.cpp", "if(p)if(q)f();g();", "missing_else", "else"),
        ("a.cpp", "if(p){f();}else g();if(q){h();}", "as_in_other_branch", "f(); h()"),
        ("a.cpp", "q=t=='-';f(p);", "minus_sign", "q*=q"),
        ("a.py", "for i in range(30, -1, -1):\n  f(1 << i)\n", "largest_first", "reversed"),
        ("a.py", "if a:\n  if b: x()\nelse: y()\n", "exchange_branches", "b: y()"),
        ("a.py", "f(p)\nf(q)\nx, y = g(p)\nh()\n", "swap", "= q"),
        ("a.py", "print('x=', x, file=sys.stderr)\nf()\n", "debug_line", ""),
    ] {
        let text = if name == "a.py" { body.to_owned() } else { IN_CPP.replace("BODY", body) };
        let all = mutants(name, &text, false);
        assert!(!all.is_empty() && super::all().any(|it| it.name == rule));
        assert_eq!(all.iter().find(|it| it.0 == rule && it.1.contains(fragment)), None);
    }
}

#[test]
fn untidy_habits_hide_no_edit() {
    for (program, fragment) in [
        ("int x,y,z;int main(){if(x==y and z)f(y<z);}", "y<=z"),
        ("//#define int long long\nint main(){int k;f(k);}", "{long long k;"),
        ("long long gcd(){}int f(){g();}int main(){f();}", "long long gcd(){}void f()"),
        ("int main(){d[0]%=d[1];}", "d[0]=(d[0]-1)%d[1]+1;"),
        ("int main(){int t;f(min(t,1000000000));}", "{long long t;f(min(t,4000000000LL))"),
        ("int l,r,t;int main(){f(l);f(r);if(t){l=t;}else{r=t;}g(l);}", "{r=t;}else{l=t;}g(r)"),
    ] {
        assert!(texts("a.cpp", program).iter().any(|it| it.contains(fragment)), "{program}");
    }
}

#[test]
fn a_line_of_the_edited_text_is_traced_to_the_users_own() {
    for (bytes, text, lines) in [
        (2..4, "", &[1, 3, 4][..]),
        (2..2, "x\ny\n", &[1, 2, 2, 2, 3, 4]),
        (3..3, "\nx", &[1, 2, 2, 3, 4]),
        (2..5, "x", &[1, 2, 4]),
    ] {
        let patches = vec![Patch::new(bytes, text)];
        let edits = [Edit { rule: all().next().unwrap(), patches, weight: 0 }];
        let traced = (1..=lines.len()).map(|line| original_line("a\nb\nc\nd\n", &edits, line));
        assert_eq!(Vec::from_iter(traced), lines);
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
        for text in texts(name, &program.replace("CALL", call)) {
            let calls = text.matches(function).count();
            assert!(calls <= 1 && calls == text.matches(call).count(), "{text}");
        }
    }
}

/// A program that compiles can still look like any of these, under `#if 0` or through macros.
#[test]
fn no_text_makes_the_edits_panic() {
    let programs = [
        ("a.cpp", include_str!("../../../tests/ui/student.cpp")),
        ("a.py", include_str!("../../../tests/ui/student.py")),
    ];
    for (name, program) in programs {
        let cuts: Vec<usize> =
            (0..program.len()).filter(|&at| program.is_char_boundary(at)).collect();
        let pieces = cuts.windows(60).step_by(7).map(|cuts| &program[cuts[0]..cuts[59]]);
        let edits: usize = pieces
            .flat_map(|piece| [piece.to_owned(), format!("f(){{{piece}}}")])
            .map(|text| texts(name, &text).len())
            .sum();
        assert!(edits > 0);
    }
}
