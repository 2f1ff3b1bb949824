//! Sums and products of matrices.

use std::ops::{Add, Mul, Neg, Sub};

use super::Matrix;
use crate::linear::{self, Entries};
use crate::{Element, InstructionSet};

impl Matrix {
    pub(crate) fn entries(&self) -> Entries<'_> {
        Entries { field: &self.field, rows: self.rows, columns: self.columns, values: &self.values }
    }

    fn with_values(&self, values: impl Iterator<Item = u32>) -> Self {
        Self { field: self.field.clone(), values: values.collect(), ..*self }
    }

    #[track_caller]
    fn zip_with(&self, other: &Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        self.field.assert_same(&other.field);
        assert_eq!((self.rows, self.columns), (other.rows, other.columns), "the shapes differ");
        self.with_values(self.values.iter().zip(&other.values).map(|(&a, &b)| operation(a, b)))
    }
}

impl Add for &Matrix {
    type Output = Matrix;

    #[track_caller]
    fn add(self, other: Self) -> Matrix {
        self.zip_with(other, |a, b| self.field.arithmetic().add(a, b))
    }
}

impl Sub for &Matrix {
    type Output = Matrix;

    #[track_caller]
    fn sub(self, other: Self) -> Matrix {
        self.zip_with(other, |a, b| self.field.arithmetic().sub(a, b))
    }
}

impl Neg for &Matrix {
    type Output = Matrix;

    fn neg(self) -> Matrix {
        let arithmetic = self.field.arithmetic();
        self.with_values(self.values.iter().map(|&value| arithmetic.neg(value)))
    }
}

impl Mul<Element<'_>> for &Matrix {
    type Output = Matrix;

    #[track_caller]
    fn mul(self, factor: Element<'_>) -> Matrix {
        self.field.assert_same(factor.field());
        let arithmetic = self.field.arithmetic();
        self.with_values(self.values.iter().map(|&value| arithmetic.mul(value, factor.value())))
    }
}

impl Mul for &Matrix {
    type Output = Matrix;

    #[track_caller]
    fn mul(self, other: Self) -> Matrix {
        self.field.assert_same(&other.field);
        assert_eq!(
            self.columns, other.rows,
            "the left needs as many columns as the right has rows"
        );
        let (rows, columns) = (self.rows, other.columns);
        let work = self.values.len().saturating_mul(columns);
        if work == 0 {
            return Matrix::zero(&self.field, rows, columns);
        }
        let values = linear::engine(&self.field, work, InstructionSet::best())
            .product(self.entries(), other.entries());
        Matrix { field: self.field.clone(), rows, columns, values }
    }
}
