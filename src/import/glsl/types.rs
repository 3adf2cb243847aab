//! GLSL's types.

use super::token::Text;
use std::{fmt, rc::Rc};

/// In the order of implicit conversion, which never starts from `Bool`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

const SCALARS: [(Scalar, &str, &str); 4] = [
    (Scalar::Bool, "bool", "bvec"),
    (Scalar::Int, "int", "ivec"),
    (Scalar::Uint, "uint", "uvec"),
    (Scalar::Float, "float", "vec"),
];

#[derive(Clone, PartialEq)]
pub enum Type {
    Void,
    /// A scalar is a vector of one.
    Vector(Scalar, usize),
    /// Columns, then rows.
    Matrix(usize, usize),
    Array(Rc<Type>, usize),
    Struct(Rc<Struct>),
    /// naga cannot pass textures to functions, so these are numbered.
    Sampler,
}

pub struct Struct {
    pub written: Text,
    pub name: String,
    pub members: Vec<(Text, Type)>,
    pub size: usize,
    pub depth: usize,
}

impl PartialEq for Struct {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub const BOOL: Type = Type::Vector(Scalar::Bool, 1);
pub const INT: Type = Type::Vector(Scalar::Int, 1);
pub const FLOAT: Type = vec(1);

pub const fn vec(size: usize) -> Type {
    Type::Vector(Scalar::Float, size)
}

impl Type {
    pub fn built_in(name: &str) -> Option<Self> {
        let size = |digit: &str| ["2", "3", "4"].iter().position(|size| *size == digit).map(|index| index + 2);
        if let Some(shape) = name.strip_prefix("mat") {
            let (columns, rows) = shape.split_once('x').unwrap_or((shape, shape));
            return Some(Self::Matrix(size(columns)?, size(rows)?));
        }
        match name {
            "void" => Some(Self::Void),
            "sampler2D" | "sampler2DRect" => Some(Self::Sampler),
            _ => SCALARS.iter().find_map(|&(scalar, one, many)| {
                Some(Self::Vector(scalar, if name == one { 1 } else { size(name.strip_prefix(many)?)? }))
            }),
        }
    }

    pub fn scalar(&self) -> Option<Scalar> {
        match *self {
            Self::Vector(scalar, _) => Some(scalar),
            Self::Matrix(..) => Some(Scalar::Float),
            _ => None,
        }
    }

    /// How many scalars it holds.
    pub fn size(&self) -> usize {
        match self {
            Self::Void | Self::Sampler => 1,
            Self::Vector(_, size) => *size,
            Self::Matrix(columns, rows) => columns * rows,
            Self::Array(element, count) => element.size().saturating_mul(*count),
            Self::Struct(found) => found.size,
        }
    }

    /// How many structs deep it goes.
    pub fn depth(&self) -> usize {
        match self {
            Self::Array(element, _) => element.depth(),
            Self::Struct(found) => found.depth,
            _ => 0,
        }
    }

    /// What an index gives, and how many there are.
    pub fn elements(&self) -> Option<(Type, usize)> {
        match self {
            Self::Vector(scalar, size @ 2..) => Some((Self::Vector(*scalar, 1), *size)),
            Self::Matrix(columns, rows) => Some((vec(*rows), *columns)),
            Self::Array(element, count) => Some(((**element).clone(), *count)),
            _ => None,
        }
    }

    /// As desktop GLSL allows, which ISF is often written in.
    pub fn converts_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Vector(from, a), Self::Vector(to, b)) if *from != Scalar::Bool => from <= to && a == b,
            _ => self == other,
        }
    }

    /// Its type inside a struct, where naga refuses a matrix of two rows.
    pub fn as_member(&self) -> Self {
        if let Self::Matrix(columns, 2) = *self { Self::Matrix(columns, 3) } else { self.clone() }
    }

    /// Its name in the code for naga.
    pub fn code(&self) -> String {
        match self {
            Self::Sampler => "int".into(),
            Self::Struct(found) => found.name.clone(),
            Self::Array(element, count) => {
                let element = element.code();
                let (name, inner_sizes) = element.split_at(element.find('[').unwrap_or(element.len()));
                format!("{name}[{count}]{inner_sizes}")
            }
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => out.write_str("void"),
            Self::Sampler => out.write_str("sampler2D"),
            Self::Vector(scalar, 1) => out.write_str(SCALARS[*scalar as usize].1),
            Self::Vector(scalar, size) => write!(out, "{}{size}", SCALARS[*scalar as usize].2),
            Self::Matrix(columns, rows) if columns == rows => write!(out, "mat{columns}"),
            Self::Matrix(columns, rows) => write!(out, "mat{columns}x{rows}"),
            Self::Array(element, count) => write!(out, "{element}[{count}]"),
            Self::Struct(found) => out.write_str(&found.written),
        }
    }
}
