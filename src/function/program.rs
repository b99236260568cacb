//! A function inside a whole program, ready for the language's own tools.

use super::{Function, Language};

const PSEUDOCODE: &str = "\
FUNCTION

hanoi(DISKS, A, C, B)
";

const PYTHON: &str = r#"def move(source, target):
    print(source, "->", target)


FUNCTION


hanoi(DISKS, "A", "C", "B")
"#;

const JAVA: &str = r#"public class Hanoi {
    static void move(char source, char target) {
        System.out.println(source + " -> " + target);
    }

FUNCTION

    public static void main(String[] args) {
        hanoi(DISKS, 'A', 'C', 'B');
    }
}
"#;

const C: &str = r#"#include <stdio.h>

void move(char source, char target) {
    printf("%c -> %c\n", source, target);
}

FUNCTION

int main(void) {
    hanoi(DISKS, 'A', 'C', 'B');
    return 0;
}
"#;

const JAVASCRIPT: &str = r#"function move(source, target) {
    console.log(source + " -> " + target);
}

FUNCTION

hanoi(DISKS, "A", "C", "B");
"#;

impl Function {
    /// A program that prints this function's moves for a tower from A to C.
    pub fn program(&self, language: Language, disks: u8) -> String {
        let (template, margin) = match language {
            Language::Pseudocode => (PSEUDOCODE, ""),
            Language::Python => (PYTHON, ""),
            Language::Java => (JAVA, "    "),
            Language::C => (C, ""),
            Language::JavaScript => (JAVASCRIPT, ""),
        };
        let rows: String =
            self.listing(language).iter().map(|row| format!("{margin}{row}\n")).collect();
        template.replace("DISKS", &disks.to_string()).replace("FUNCTION\n", &rows)
    }
}
