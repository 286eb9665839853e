fn main() {
    println!("NO");
}
