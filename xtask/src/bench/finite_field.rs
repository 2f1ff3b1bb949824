//! `finite-field` against M4RIE, FFLAS-FFPACK, NTL, FLINT and galois, on one thread.
//!
//! A contender's arguments are `build ORDER`, or `TASK ORDER MODULUS SIZE FILE`. The modulus is the
//! integer Σ cᵢpⁱ, and the file holds a square matrix, row by row, as little-endian 32-bit words.
//! The answer to `inverse` and `square` is the sum of each entry times its place, counting from 1.
//! For `product` and `factor` the file has two monic polynomials, of SIZE lower coefficients each. The
//! answer is that sum for their product, or the sum of the squares of the first one's factors' degrees.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use anyhow::{Context, Result, bail};
use finite_field::{Field, InstructionSet, Matrix, Polynomial};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::case::{Case, Places};
use super::contender::{Contender, Timing};

const SIZE: usize = 1000;

pub(super) fn cases() -> Vec<Case> {
    let m4rie = || Contender::c("M4RIE", "field_m4rie.c", &["m4rie", "m4ri", "m"]);
    let flint = || Contender::python("FLINT", "field_flint.py", "flint");
    let galois = || Contender::python("galois", "field_galois.py", "galois");
    let mut cases = vec![
        rank(256).against(m4rie().target(5.0)),
        rank(65521).against(flint().target(1.5)),
        rank(65536).against(m4rie()),
        rank(4_294_967_291).against(flint()),
    ];
    for task in ["inverse", "square"] {
        let rival = if task == "square" { m4rie().target(2.0) } else { m4rie() };
        cases.push(matrix_case(task, 256, "").against(rival));
        cases.push(matrix_case(task, 65521, "").against(flint()));
    }
    for (task, target) in [("rank", 2.0), ("square", 1.5)] {
        for (order, size) in [(65521, 2000), (65521, 4000), (251, 2000), (251, 4000)] {
            let libraries = &["openblas", "givaro", "gmpxx", "gmp"];
            let fflas = Contender::c("FFLAS-FFPACK", "field_fflas.cpp", libraries).target(target);
            let name = format!("field {task} GF({order}) at {size}");
            cases.push(
                Case::new(name, input(task, order, size, size * size), matrix_task).against(fflas),
            );
        }
    }
    for (task, order, degree) in
        [("product", 65521, 1_000_000), ("factor", 65521, 1000), ("factor", 2, 10_000)]
    {
        let ntl = Contender::c("NTL", "field_ntl.cpp", &["ntl", "gmp"]).target(1.5);
        let name = format!("field polynomial {task} GF({order})");
        let case =
            Case::new(name, input(task, order, degree, 2 * degree), polynomial_task).against(ntl);
        // FLINT has no packed polynomials over GF(2), and is far behind there.
        cases.push(if order == 2 { case } else { case.against(flint().target(1.5)) });
    }
    // galois takes long, so it has cases of its own with fewer rounds.
    for order in [256, 65521, 243] {
        let case = with_slower_kernels(matrix_case("rank", order, " beside galois"));
        cases.push(case.against(galois().target(100.0)).rounds(1));
    }
    for order in [256, 59049, 63001, 65521, 65536] {
        let arguments = move |_: &Places| Ok(vec!["build".to_owned(), order.to_string()]);
        let case = Case::new(format!("field build GF({order})"), arguments, build);
        cases.push(case.against(galois().target(1000.0)).rounds(1));
    }
    cases
}

fn rank(order: u32) -> Case {
    with_slower_kernels(matrix_case("rank", order, ""))
}

/// Shows what CPUs with fewer instructions than this one would get.
fn with_slower_kernels(mut case: Case) -> Case {
    let has = |name| InstructionSet::available().any(|set| set.name() == name);
    if has("AVX-512") {
        case = case.against(Contender::rust("mathgames, AVX2", |task| rank_on("AVX2", task)));
    }
    if has("AVX2") {
        case = case.against(Contender::rust("mathgames, 128-bit", |task| rank_on("128-bit", task)));
    }
    case.against(Contender::rust("mathgames, portable", |task| rank_on("portable", task)))
}

fn matrix_case(task: &'static str, order: u32, suffix: &str) -> Case {
    Case::new(
        format!("field {task} GF({order}){suffix}"),
        input(task, order, SIZE, SIZE * SIZE),
        matrix_task,
    )
}

/// Writes so many random `values`, and gives the arguments.
fn input(
    task: &'static str,
    order: u32,
    size: usize,
    values: usize,
) -> impl Fn(&Places) -> Result<Vec<String>> {
    move |places| {
        let path = places.scratch.join("matrix");
        let (mut file, mut rng) =
            (BufWriter::new(File::create(&path)?), ChaCha8Rng::seed_from_u64(1));
        for _ in 0..values {
            file.write_all(&rng.random_range(0..order).to_le_bytes())?;
        }
        file.flush()?;
        let modulus = modulus_value(&Field::new(order)?);
        let numbers = [order.into(), modulus, size as u64].map(|number| number.to_string());
        Ok([&[task.to_owned()], &numbers[..], &[path.display().to_string()]].concat())
    }
}

fn modulus_value(field: &Field) -> u64 {
    let p = u64::from(field.characteristic());
    field.modulus().iter().rev().fold(0, |value, &c| value * p + u64::from(c))
}

/// The answer is the modulus, so that both sides are known to have built the same field.
fn build(arguments: &[String]) -> Result<Timing> {
    let order = arguments.get(1).context("expected an order")?.parse()?;
    Ok(Timing::of(|| Field::new(order), |field| field.map_or(0, |field| modulus_value(&field))))
}

fn read(arguments: &[String]) -> Result<(Field, usize, Vec<u32>)> {
    let [_, order, modulus, size, path] = arguments else { bail!("expected five arguments") };
    let (field, size) = (Field::with_modulus(order.parse()?, modulus.parse()?)?, size.parse()?);
    let bytes = fs::read(path)?;
    let values = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    Ok((field, size, values))
}

fn read_matrix(arguments: &[String]) -> Result<Matrix> {
    let (field, size, values) = read(arguments)?;
    Ok(Matrix::new(&field, size, size, values)?)
}

fn checksum(values: &[u32]) -> u64 {
    values.iter().zip(1..).map(|(&value, place)| u64::from(value) * place).sum()
}

fn polynomial_task(arguments: &[String]) -> Result<Timing> {
    let (field, degree, values) = read(arguments)?;
    let monic = |lower: &[u32]| Polynomial::new(&field, lower.iter().copied().chain([1]));
    let (a, b) = (monic(&values[..degree])?, monic(&values[degree..])?);
    let square = |(it, times): &(Polynomial, usize)| it.degree().unwrap_or_default().pow(2) * times;
    Ok(match arguments[0].as_str() {
        "product" => Timing::of(|| &a * &b, |product| checksum(product.coefficients())),
        _ => Timing::of(|| a.factor(), |factors| factors.iter().map(square).sum::<usize>()),
    })
}

fn matrix_task(arguments: &[String]) -> Result<Timing> {
    let matrix = read_matrix(arguments)?;
    let checksum = |result: Matrix| checksum(result.values());
    Ok(match arguments[0].as_str() {
        "rank" => Timing::of(|| matrix.rank(), |rank| rank),
        "inverse" => Timing::of(|| matrix.inverse(), |inverse| inverse.map_or(0, checksum)),
        "square" => Timing::of(|| &matrix * &matrix, checksum),
        task => bail!("no such task: {task}"),
    })
}

fn rank_on(name: &str, arguments: &[String]) -> Result<Timing> {
    let set = InstructionSet::available().find(|set| set.name() == name);
    let (set, matrix) = (set.context("this CPU lacks the instructions")?, read_matrix(arguments)?);
    Ok(Timing::of(|| matrix.rank_on(set), |rank| rank))
}
