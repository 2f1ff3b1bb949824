//! The `field` commands.

mod calc;
mod choice;
mod linear;
mod polynomials;
mod table;

use cli_kit::{Context, Outcome, Result, Run};

/// The first line of the help.
pub const ABOUT: &str = "Calculate in finite fields, with matrices and polynomials";

cli_kit::export_command!(Task);

#[derive(clap::Subcommand, Debug)]
enum Task {
    /// Describe the field with Q elements
    #[command(after_help = "Examples:
  mathgames field info 9
  mathgames field info 2^8 --modulus 0x11B")]
    Info(calc::Info),
    /// Print the addition or multiplication table
    #[command(after_help = "Examples:
  mathgames field table 4 --op mul
  mathgames field table 9 --op add --json")]
    Table(table::Table),
    /// Work out an expression with + - * / ^, brackets, log, sqrt, order, trace and norm
    #[command(after_help = r#"Examples:
  mathgames field calc 9 "(5 + 7) / 2^3"
  mathgames field calc 16 "log(x^2 + 1)"
  mathgames field calc 2^255-19 "sqrt(-1)" --format hex
  mathgames field calc 256 "0x57 * 0x83" --modulus 0x11B"#)]
    Calc(calc::Calc),
    /// Find the rank of a matrix
    #[command(after_help = r#"Examples:
  mathgames field rank 256 matrix.txt
  echo "1 2; 3 4" | mathgames field rank 5 -"#)]
    Rank(linear::MatrixArguments),
    /// Find every solution of a linear system, whose right-hand side is the last column
    #[command(after_help = r#"Examples:
  mathgames field solve 7 system.txt
  echo "1 2 | 3; 2 4 | 6" | mathgames field solve 7 -"#)]
    Solve(linear::MatrixArguments),
    /// Invert a square matrix
    #[command(after_help = r#"Examples:
  mathgames field inverse 256 matrix.txt
  echo "1 2; 3 4" | mathgames field inverse 7 -"#)]
    Inverse(linear::MatrixArguments),
    /// Find the determinant of a square matrix
    #[command(after_help = r#"Examples:
  echo "1 2; 3 4" | mathgames field det 7 - --steps"#)]
    Det(linear::MatrixArguments),
    /// Find a basis of the vectors that a matrix takes to zero, one in each row
    #[command(after_help = r#"Examples:
  echo "1 1 0; 0 1 1" | mathgames field kernel 2 -"#)]
    Kernel(linear::MatrixArguments),
    /// Bring a matrix to reduced row echelon form
    #[command(after_help = r#"Examples:
  echo "2 4 1; 1 2 4" | mathgames field echelon 5 - --steps"#)]
    Echelon(linear::MatrixArguments),
    /// Multiply two matrices
    #[command(after_help = r#"Examples:
  mathgames field multiply 256 matrix.txt matrix.txt"#)]
    Multiply(linear::Multiply),
    /// Factor a polynomial
    #[command(after_help = r#"Examples:
  mathgames field factor 2 "x^15 - 1"
  mathgames field factor 4 "x^5 + 1" --format power"#)]
    Factor(polynomials::Factor),
    /// Find the roots of a polynomial
    #[command(after_help = r#"Examples:
  mathgames field roots 16 "x^4 + x + 1" --format power"#)]
    Roots(polynomials::One),
    /// Find the greatest common divisor of two polynomials
    #[command(after_help = r#"Examples:
  mathgames field gcd 3 "x^4 - 1" "x^6 - 1""#)]
    Gcd(polynomials::Two),
    /// Divide one polynomial by another
    #[command(after_help = r#"Examples:
  mathgames field divide 2 "x^7 + 1" "x^3 + x + 1""#)]
    Divide(polynomials::Two),
    /// Find the minimal polynomial of an element over the prime field
    #[command(after_help = r#"Examples:
  mathgames field minpoly 16 "g^3""#)]
    Minpoly(polynomials::Minpoly),
    /// List the irreducible or primitive polynomials of a degree
    #[command(after_help = r#"Examples:
  mathgames field polynomials 2 --degree 4
  mathgames field polynomials 2 --degree 32 --primitive --limit 1"#)]
    Polynomials(polynomials::List),
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Info(info) => info.run(context),
            Self::Table(table) => table.run(context),
            Self::Calc(calc) => calc.run(context),
            Self::Rank(arguments) => arguments.rank(context),
            Self::Solve(arguments) => arguments.solve(context),
            Self::Inverse(arguments) => arguments.inverse(context),
            Self::Det(arguments) => arguments.determinant(context),
            Self::Kernel(arguments) => arguments.kernel(context),
            Self::Echelon(arguments) => arguments.echelon(context),
            Self::Multiply(multiply) => multiply.run(context),
            Self::Factor(factor) => factor.run(context),
            Self::Roots(one) => one.roots(context),
            Self::Gcd(two) => two.gcd(context),
            Self::Divide(two) => two.divide(context),
            Self::Minpoly(minpoly) => minpoly.run(context),
            Self::Polynomials(list) => list.run(context),
        }
    }
}
