//! The stable codes that end the first line of an error. `docs/errors.md` lists them.

/// Transcripts store these codes, so a released code keeps its spelling and its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ErrorCode {
    // Commands and files.
    Usage,
    UnreadableFile,
    UnwritableFile,
    Encoding,
    SizeLimit,
    Interrupted,
    MalformedTranscript,
    InvalidRule,
    UnusableSolution,
    SolutionDiffers,
    PythonNotFound,
    WorkerFailure,

    // Statements.
    Syntax,
    Indentation,
    UnsupportedPython,
    UnknownVariable,
    UnknownMethod,
    UnknownAttribute,
    PrivateAttribute,
    MissingObject,
    MissingParentheses,
    NotCallable,
    NoReturnValue,
    ArgumentCount,
    ArgumentType,
    OperandType,
    InvalidValue,
    IndexOutOfRange,
    Overflow,
    DivisionByZero,
    NotIterable,
    CannotUnpack,
    InvalidAssignment,
    NameConflict,
}

impl ErrorCode {
    pub(crate) fn as_str(self) -> &'static str {
        self.into()
    }
}
