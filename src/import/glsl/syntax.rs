//! The syntax tree of a GLSL shader.

use super::token::Text;

#[derive(Clone)]
pub struct Expr {
    pub line: u32,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    Number(Text),
    Name(Text),
    /// A function or a constructor.
    Call(TypeName, Vec<Expr>),
    /// `{ a, b }`, which takes its type from the variable.
    List(Vec<Expr>),
    Member(Box<Expr>, Text),
    Length(Box<Expr>),
    Index(Box<[Expr; 2]>),
    Prefix(Text, Box<Expr>),
    Postfix(Text, Box<Expr>),
    /// Binary operators, applied from the left. A list, so that a long sum is not a deep tree.
    Chain(Box<Expr>, Vec<(Text, Expr)>),
    Assign(Text, Box<[Expr; 2]>),
    Choose(Box<[Expr; 3]>),
    Sequence(Vec<Expr>),
}

#[derive(Clone)]
pub struct TypeName {
    pub name: Text,
    /// Outermost first. `None` is `[]`.
    pub sizes: Vec<Option<Expr>>,
}

/// Also a parameter, a member, or a function's name and result.
pub struct Variable {
    pub line: u32,
    pub qualifiers: Vec<Text>,
    pub ty: TypeName,
    pub name: Text,
    pub initial: Option<Expr>,
}

impl Variable {
    pub fn is_any(&self, qualifiers: &[&str]) -> bool {
        self.qualifiers.iter().any(|qualifier| qualifiers.contains(&&**qualifier))
    }
}

pub struct Function {
    pub result: Variable,
    pub params: Vec<Variable>,
    /// A prototype has none.
    pub body: Option<Vec<Statement>>,
}

pub struct Loop {
    pub start: Vec<Statement>,
    pub condition: Option<Expr>,
    pub step: Option<Expr>,
    pub body: Vec<Statement>,
    /// `do … while`.
    pub tests_last: bool,
}

pub struct Statement {
    pub line: u32,
    pub action: Action,
}

pub enum Action {
    Variable(Variable),
    Struct(Text, Vec<Variable>),
    Function(Function),
    Evaluate(Expr),
    Block(Vec<Statement>),
    /// Each `if` and `else if`, then the `else`.
    If(Vec<(Expr, Vec<Statement>)>, Vec<Statement>),
    Loop(Loop),
    /// The label of `default` is `None`.
    Switch(Expr, Vec<(Option<Expr>, Vec<Statement>)>),
    Return(Option<Expr>),
    /// `break`, `continue` or `discard`.
    Jump(Text),
}
