//! The table of instructions: one row gives an opcode its name and its encoding.
//!
//! Nearly every x86 instruction has one `reg` field and one `r/m` field. A row's [`Form`] says which operands fill them,
//! so that a register, a spill slot and an address in the `r/m` field all share the row.

use regatta_machine::{Effects, Inst, Opcode};

/// How to encode an instruction.
#[derive(Clone, Copy)]
pub struct Encoding<'a> {
    pub name: &'static str,
    pub form: Form,
    pub width: Width,
    /// A mandatory prefix if there is one, then the opcode.
    pub bytes: &'a [u8],
    pub immediate: Immediate,
    pub flags: Flags,
}

/// Where the operands go. The `r/m` field is the instruction's address, if it has one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The first operand is `reg`, and the last is `r/m`.
    RegRm,
    /// The first operand is `r/m`, and the last is `reg`.
    RmReg,
    /// The `reg` field extends the opcode, and the last operand is `r/m`.
    Digit(u8),
    /// Just the bytes.
    Bare,
    /// The encoder expands it by itself.
    Pseudo,
}

/// How the instruction's size shows in its encoding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    /// An integer operation: the opcode before this one for a byte, a prefix for a word, REX.W for a quadword.
    Int,
    /// The size is the source's, a byte or a word, and the result has 32 bits.
    To32,
    /// Likewise, but the source may be a doubleword and the result has 64 bits.
    To64,
    /// The prefix picks `ss` or `sd`.
    Scalar,
    /// It does not show.
    Fixed,
}

/// The immediate that follows the operands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Immediate {
    Absent,
    Byte,
    /// As wide as the operation, up to 32 bits.
    Full,
    /// The same, or one byte under the opcode after next if that is enough.
    Shortest,
}

/// What an instruction does to the flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flags {
    Keeps,
    /// The zero and sign flags describe its result, in a register or in memory.
    Describes,
    Spoils,
}

macro_rules! codes {
    ($($(#[$doc:meta])* $code:ident $name:literal $form:ident $(($digit:literal))? $width:ident $bytes:tt $immediate:ident $flags:ident;)*) => {
        /// An x86 instruction. `Imm` marks the forms with an immediate, and `To` those that write their `r/m` operand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($(#[$doc])* $code,)*
        }

        static ENCODINGS: &[(Code, Encoding<'static>)] = &[$((Code::$code, Encoding {
            name: $name,
            form: Form::$form$(($digit))?,
            width: Width::$width,
            bytes: &$bytes,
            immediate: Immediate::$immediate,
            flags: Flags::$flags,
        }),)*];
    };
}

codes! {
    Mov             "mov"        RegRm    Int    [0x8b]                   Absent   Keeps;
    MovTo           "mov"        RmReg    Int    [0x89]                   Absent   Keeps;
    MovImmTo        "mov"        Digit(0) Int    [0xc7]                   Full     Keeps;
    MovZx           "movzx"      RegRm    To32   [0x0f, 0xb7]             Absent   Keeps;
    MovSx32         "movsxl"     RegRm    To32   [0x0f, 0xbf]             Absent   Keeps;
    MovSx64         "movsxq"     RegRm    To64   [0x0f, 0xbf]             Absent   Keeps;
    MovSxd          "movsxq"     RegRm    To64   [0x63]                   Absent   Keeps;
    Lea             "lea"        RegRm    Int    [0x8d]                   Absent   Keeps;
    Add             "add"        RegRm    Int    [0x03]                   Absent   Describes;
    /// An `add` of the entry in the global offset table that holds a thread-local symbol's offset. The linker may
    /// make it a `lea`.
    AddThreadOffset "add"        RegRm    Int    [0x03]                   Absent   Spoils;
    AddTo           "add"        RmReg    Int    [0x01]                   Absent   Describes;
    AddImm          "add"        Digit(0) Int    [0x81]                   Shortest Describes;
    Or              "or"         RegRm    Int    [0x0b]                   Absent   Describes;
    OrTo            "or"         RmReg    Int    [0x09]                   Absent   Describes;
    OrImm           "or"         Digit(1) Int    [0x81]                   Shortest Describes;
    Adc             "adc"        RegRm    Int    [0x13]                   Absent   Describes;
    AdcImm          "adc"        Digit(2) Int    [0x81]                   Shortest Describes;
    Sbb             "sbb"        RegRm    Int    [0x1b]                   Absent   Describes;
    SbbImm          "sbb"        Digit(3) Int    [0x81]                   Shortest Describes;
    And             "and"        RegRm    Int    [0x23]                   Absent   Describes;
    AndTo           "and"        RmReg    Int    [0x21]                   Absent   Describes;
    AndImm          "and"        Digit(4) Int    [0x81]                   Shortest Describes;
    Sub             "sub"        RegRm    Int    [0x2b]                   Absent   Describes;
    SubTo           "sub"        RmReg    Int    [0x29]                   Absent   Describes;
    SubImm          "sub"        Digit(5) Int    [0x81]                   Shortest Describes;
    Xor             "xor"        RegRm    Int    [0x33]                   Absent   Describes;
    XorTo           "xor"        RmReg    Int    [0x31]                   Absent   Describes;
    XorImm          "xor"        Digit(6) Int    [0x81]                   Shortest Describes;
    Inc             "inc"        Digit(0) Int    [0xff]                   Absent   Describes;
    Dec             "dec"        Digit(1) Int    [0xff]                   Absent   Describes;
    Not             "not"        Digit(2) Int    [0xf7]                   Absent   Keeps;
    Neg             "neg"        Digit(3) Int    [0xf7]                   Absent   Describes;
    MulWide         "mul"        Digit(4) Int    [0xf7]                   Absent   Spoils;
    ImulWide        "imul"       Digit(5) Int    [0xf7]                   Absent   Spoils;
    Div             "div"        Digit(6) Int    [0xf7]                   Absent   Spoils;
    Idiv            "idiv"       Digit(7) Int    [0xf7]                   Absent   Spoils;
    Imul            "imul"       RegRm    Int    [0x0f, 0xaf]             Absent   Spoils;
    ImulImm         "imul"       RegRm    Int    [0x69]                   Shortest Spoils;
    RolImm          "rol"        Digit(0) Int    [0xc1]                   Byte     Spoils;
    RorImm          "ror"        Digit(1) Int    [0xc1]                   Byte     Spoils;
    ShlImm          "shl"        Digit(4) Int    [0xc1]                   Byte     Spoils;
    ShrImm          "shr"        Digit(5) Int    [0xc1]                   Byte     Spoils;
    SarImm          "sar"        Digit(7) Int    [0xc1]                   Byte     Spoils;
    Rol             "rol"        Digit(0) Int    [0xd3]                   Absent   Spoils;
    Ror             "ror"        Digit(1) Int    [0xd3]                   Absent   Spoils;
    Shl             "shl"        Digit(4) Int    [0xd3]                   Absent   Spoils;
    Shr             "shr"        Digit(5) Int    [0xd3]                   Absent   Spoils;
    Sar             "sar"        Digit(7) Int    [0xd3]                   Absent   Spoils;
    ShldImm         "shld"       RmReg    Int    [0x0f, 0xa4]             Byte     Spoils;
    Shld            "shld"       RmReg    Int    [0x0f, 0xa5]             Absent   Spoils;
    Shrd            "shrd"       RmReg    Int    [0x0f, 0xad]             Absent   Spoils;
    Bsr             "bsr"        RegRm    Int    [0x0f, 0xbd]             Absent   Spoils;
    /// Older processors run it as `bsf`, which agrees but for zero: like `bsr`, it then leaves its destination alone.
    Tzcnt           "tzcnt"      RegRm    Int    [0xf3, 0x0f, 0xbc]       Absent   Spoils;
    Xchg            "xchg"       RegRm    Int    [0x87]                   Absent   Keeps;
    LockXadd        "lock xadd"  RegRm    Int    [0xf0, 0x0f, 0xc1]       Absent   Spoils;
    LockCmpxchg     "lock cmpxchg" RmReg  Int    [0xf0, 0x0f, 0xb1]       Absent   Spoils;
    /// The condition is added to the opcode.
    Cmov            "cmov"       RegRm    Int    [0x0f, 0x40]             Absent   Keeps;
    /// Likewise.
    Set             "set"        Digit(0) Int    [0x0f, 0x91]             Absent   Keeps;

    // These set the flags for the consumer that they are fused with.
    Cmp             "cmp"        RegRm    Int    [0x3b]                   Absent   Spoils;
    CmpImm          "cmp"        Digit(7) Int    [0x81]                   Shortest Spoils;
    Test            "test"       RegRm    Int    [0x85]                   Absent   Spoils;
    TestImm         "test"       Digit(0) Int    [0xf7]                   Full     Spoils;
    Bt              "bt"         RmReg    Int    [0x0f, 0xa3]             Absent   Spoils;
    BtImm           "bt"         Digit(4) Int    [0x0f, 0xba]             Byte     Spoils;
    Ucomiss         "ucomiss"    RegRm    Fixed  [0x0f, 0x2e]             Absent   Spoils;
    Ucomisd         "ucomisd"    RegRm    Fixed  [0x66, 0x0f, 0x2e]       Absent   Spoils;
    Fucomip         "fucomip"    Bare     Fixed  [0xdf, 0xe9]             Absent   Spoils;

    MovAps          "movaps"     RegRm    Fixed  [0x0f, 0x28]             Absent   Keeps;
    MovUps          "movups"     RegRm    Fixed  [0x0f, 0x10]             Absent   Keeps;
    MovUpsTo        "movups"     RmReg    Fixed  [0x0f, 0x11]             Absent   Keeps;
    MovS            "movs"       RegRm    Scalar [0x0f, 0x10]             Absent   Keeps;
    MovSTo          "movs"       RmReg    Scalar [0x0f, 0x11]             Absent   Keeps;
    MovD            "movd"       RegRm    Int    [0x66, 0x0f, 0x6e]       Absent   Keeps;
    MovDTo          "movd"       RmReg    Int    [0x66, 0x0f, 0x7e]       Absent   Keeps;
    AddS            "adds"       RegRm    Scalar [0x0f, 0x58]             Absent   Keeps;
    MulS            "muls"       RegRm    Scalar [0x0f, 0x59]             Absent   Keeps;
    SubS            "subs"       RegRm    Scalar [0x0f, 0x5c]             Absent   Keeps;
    MinS            "mins"       RegRm    Scalar [0x0f, 0x5d]             Absent   Keeps;
    DivS            "divs"       RegRm    Scalar [0x0f, 0x5e]             Absent   Keeps;
    MaxS            "maxs"       RegRm    Scalar [0x0f, 0x5f]             Absent   Keeps;
    SqrtS           "sqrts"      RegRm    Scalar [0x0f, 0x51]             Absent   Keeps;
    CmpS            "cmps"       RegRm    Scalar [0x0f, 0xc2]             Byte     Keeps;
    /// To the other of `f32` and `f64`.
    CvtS            "cvts"       RegRm    Scalar [0x0f, 0x5a]             Absent   Keeps;
    CvtSi2Ss        "cvtsi2ss"   RegRm    Int    [0xf3, 0x0f, 0x2a]       Absent   Keeps;
    CvtSi2Sd        "cvtsi2sd"   RegRm    Int    [0xf2, 0x0f, 0x2a]       Absent   Keeps;
    CvttSs2Si       "cvttss2si"  RegRm    Int    [0xf3, 0x0f, 0x2c]       Absent   Keeps;
    CvttSd2Si       "cvttsd2si"  RegRm    Int    [0xf2, 0x0f, 0x2c]       Absent   Keeps;
    AndPs           "andps"      RegRm    Fixed  [0x0f, 0x54]             Absent   Keeps;
    AndnPs          "andnps"     RegRm    Fixed  [0x0f, 0x55]             Absent   Keeps;
    OrPs            "orps"       RegRm    Fixed  [0x0f, 0x56]             Absent   Keeps;
    XorPs           "xorps"      RegRm    Fixed  [0x0f, 0x57]             Absent   Keeps;
    PcmpeqD         "pcmpeqd"    RegRm    Fixed  [0x66, 0x0f, 0x76]       Absent   Keeps;

    AddPs           "addps"      RegRm    Fixed  [0x0f, 0x58]             Absent   Keeps;
    AddPd           "addpd"      RegRm    Fixed  [0x66, 0x0f, 0x58]       Absent   Keeps;
    SubPs           "subps"      RegRm    Fixed  [0x0f, 0x5c]             Absent   Keeps;
    SubPd           "subpd"      RegRm    Fixed  [0x66, 0x0f, 0x5c]       Absent   Keeps;
    MulPs           "mulps"      RegRm    Fixed  [0x0f, 0x59]             Absent   Keeps;
    MulPd           "mulpd"      RegRm    Fixed  [0x66, 0x0f, 0x59]       Absent   Keeps;
    DivPs           "divps"      RegRm    Fixed  [0x0f, 0x5e]             Absent   Keeps;
    DivPd           "divpd"      RegRm    Fixed  [0x66, 0x0f, 0x5e]       Absent   Keeps;
    MinPs           "minps"      RegRm    Fixed  [0x0f, 0x5d]             Absent   Keeps;
    MinPd           "minpd"      RegRm    Fixed  [0x66, 0x0f, 0x5d]       Absent   Keeps;
    MaxPs           "maxps"      RegRm    Fixed  [0x0f, 0x5f]             Absent   Keeps;
    MaxPd           "maxpd"      RegRm    Fixed  [0x66, 0x0f, 0x5f]       Absent   Keeps;
    SqrtPs          "sqrtps"     RegRm    Fixed  [0x0f, 0x51]             Absent   Keeps;
    SqrtPd          "sqrtpd"     RegRm    Fixed  [0x66, 0x0f, 0x51]       Absent   Keeps;
    CmpPs           "cmpps"      RegRm    Fixed  [0x0f, 0xc2]             Byte     Keeps;
    CmpPd           "cmppd"      RegRm    Fixed  [0x66, 0x0f, 0xc2]       Byte     Keeps;
    MovmskPs        "movmskps"   RegRm    Fixed  [0x0f, 0x50]             Absent   Keeps;
    MovmskPd        "movmskpd"   RegRm    Fixed  [0x66, 0x0f, 0x50]       Absent   Keeps;
    RcpPs           "rcpps"      RegRm    Fixed  [0x0f, 0x53]             Absent   Keeps;
    RcpSs           "rcpss"      RegRm    Fixed  [0xf3, 0x0f, 0x53]       Absent   Keeps;
    RsqrtPs         "rsqrtps"    RegRm    Fixed  [0x0f, 0x52]             Absent   Keeps;
    RsqrtSs         "rsqrtss"    RegRm    Fixed  [0xf3, 0x0f, 0x52]       Absent   Keeps;
    CvtDq2Ps        "cvtdq2ps"   RegRm    Fixed  [0x0f, 0x5b]             Absent   Keeps;
    CvtPs2Dq        "cvtps2dq"   RegRm    Fixed  [0x66, 0x0f, 0x5b]       Absent   Keeps;
    CvttPs2Dq       "cvttps2dq"  RegRm    Fixed  [0xf3, 0x0f, 0x5b]       Absent   Keeps;
    CvtDq2Pd        "cvtdq2pd"   RegRm    Fixed  [0xf3, 0x0f, 0xe6]       Absent   Keeps;
    CvtPd2Dq        "cvtpd2dq"   RegRm    Fixed  [0xf2, 0x0f, 0xe6]       Absent   Keeps;
    CvttPd2Dq       "cvttpd2dq"  RegRm    Fixed  [0x66, 0x0f, 0xe6]       Absent   Keeps;
    CvtPs2Pd        "cvtps2pd"   RegRm    Fixed  [0x0f, 0x5a]             Absent   Keeps;
    CvtPd2Ps        "cvtpd2ps"   RegRm    Fixed  [0x66, 0x0f, 0x5a]       Absent   Keeps;
    CvtSs2Si        "cvtss2si"   RegRm    Int    [0xf3, 0x0f, 0x2d]       Absent   Keeps;
    CvtSd2Si        "cvtsd2si"   RegRm    Int    [0xf2, 0x0f, 0x2d]       Absent   Keeps;
    ShufPs          "shufps"     RegRm    Fixed  [0x0f, 0xc6]             Byte     Keeps;

    Pand            "pand"       RegRm    Fixed  [0x66, 0x0f, 0xdb]       Absent   Keeps;
    Pandn           "pandn"      RegRm    Fixed  [0x66, 0x0f, 0xdf]       Absent   Keeps;
    Por             "por"        RegRm    Fixed  [0x66, 0x0f, 0xeb]       Absent   Keeps;
    Pxor            "pxor"       RegRm    Fixed  [0x66, 0x0f, 0xef]       Absent   Keeps;
    PaddB           "paddb"      RegRm    Fixed  [0x66, 0x0f, 0xfc]       Absent   Keeps;
    PaddW           "paddw"      RegRm    Fixed  [0x66, 0x0f, 0xfd]       Absent   Keeps;
    PaddD           "paddd"      RegRm    Fixed  [0x66, 0x0f, 0xfe]       Absent   Keeps;
    PaddQ           "paddq"      RegRm    Fixed  [0x66, 0x0f, 0xd4]       Absent   Keeps;
    PsubB           "psubb"      RegRm    Fixed  [0x66, 0x0f, 0xf8]       Absent   Keeps;
    PsubW           "psubw"      RegRm    Fixed  [0x66, 0x0f, 0xf9]       Absent   Keeps;
    PsubD           "psubd"      RegRm    Fixed  [0x66, 0x0f, 0xfa]       Absent   Keeps;
    PsubQ           "psubq"      RegRm    Fixed  [0x66, 0x0f, 0xfb]       Absent   Keeps;
    PaddsB          "paddsb"     RegRm    Fixed  [0x66, 0x0f, 0xec]       Absent   Keeps;
    PaddsW          "paddsw"     RegRm    Fixed  [0x66, 0x0f, 0xed]       Absent   Keeps;
    PaddusB         "paddusb"    RegRm    Fixed  [0x66, 0x0f, 0xdc]       Absent   Keeps;
    PaddusW         "paddusw"    RegRm    Fixed  [0x66, 0x0f, 0xdd]       Absent   Keeps;
    PsubsB          "psubsb"     RegRm    Fixed  [0x66, 0x0f, 0xe8]       Absent   Keeps;
    PsubsW          "psubsw"     RegRm    Fixed  [0x66, 0x0f, 0xe9]       Absent   Keeps;
    PsubusB         "psubusb"    RegRm    Fixed  [0x66, 0x0f, 0xd8]       Absent   Keeps;
    PsubusW         "psubusw"    RegRm    Fixed  [0x66, 0x0f, 0xd9]       Absent   Keeps;
    PmullW          "pmullw"     RegRm    Fixed  [0x66, 0x0f, 0xd5]       Absent   Keeps;
    PmulhW          "pmulhw"     RegRm    Fixed  [0x66, 0x0f, 0xe5]       Absent   Keeps;
    PmulhuW         "pmulhuw"    RegRm    Fixed  [0x66, 0x0f, 0xe4]       Absent   Keeps;
    PmuluDq         "pmuludq"    RegRm    Fixed  [0x66, 0x0f, 0xf4]       Absent   Keeps;
    PmaddWd         "pmaddwd"    RegRm    Fixed  [0x66, 0x0f, 0xf5]       Absent   Keeps;
    PsadBw          "psadbw"     RegRm    Fixed  [0x66, 0x0f, 0xf6]       Absent   Keeps;
    PavgB           "pavgb"      RegRm    Fixed  [0x66, 0x0f, 0xe0]       Absent   Keeps;
    PavgW           "pavgw"      RegRm    Fixed  [0x66, 0x0f, 0xe3]       Absent   Keeps;
    PminuB          "pminub"     RegRm    Fixed  [0x66, 0x0f, 0xda]       Absent   Keeps;
    PmaxuB          "pmaxub"     RegRm    Fixed  [0x66, 0x0f, 0xde]       Absent   Keeps;
    PminsW          "pminsw"     RegRm    Fixed  [0x66, 0x0f, 0xea]       Absent   Keeps;
    PmaxsW          "pmaxsw"     RegRm    Fixed  [0x66, 0x0f, 0xee]       Absent   Keeps;
    PcmpeqB         "pcmpeqb"    RegRm    Fixed  [0x66, 0x0f, 0x74]       Absent   Keeps;
    PcmpeqW         "pcmpeqw"    RegRm    Fixed  [0x66, 0x0f, 0x75]       Absent   Keeps;
    PcmpgtB         "pcmpgtb"    RegRm    Fixed  [0x66, 0x0f, 0x64]       Absent   Keeps;
    PcmpgtW         "pcmpgtw"    RegRm    Fixed  [0x66, 0x0f, 0x65]       Absent   Keeps;
    PcmpgtD         "pcmpgtd"    RegRm    Fixed  [0x66, 0x0f, 0x66]       Absent   Keeps;
    PsllW           "psllw"      RegRm    Fixed  [0x66, 0x0f, 0xf1]       Absent   Keeps;
    PsllD           "pslld"      RegRm    Fixed  [0x66, 0x0f, 0xf2]       Absent   Keeps;
    PsllQ           "psllq"      RegRm    Fixed  [0x66, 0x0f, 0xf3]       Absent   Keeps;
    PsrlW           "psrlw"      RegRm    Fixed  [0x66, 0x0f, 0xd1]       Absent   Keeps;
    PsrlD           "psrld"      RegRm    Fixed  [0x66, 0x0f, 0xd2]       Absent   Keeps;
    PsrlQ           "psrlq"      RegRm    Fixed  [0x66, 0x0f, 0xd3]       Absent   Keeps;
    PsraW           "psraw"      RegRm    Fixed  [0x66, 0x0f, 0xe1]       Absent   Keeps;
    PsraD           "psrad"      RegRm    Fixed  [0x66, 0x0f, 0xe2]       Absent   Keeps;
    PsllWImm        "psllw"      Digit(6) Fixed  [0x66, 0x0f, 0x71]       Byte     Keeps;
    PsllDImm        "pslld"      Digit(6) Fixed  [0x66, 0x0f, 0x72]       Byte     Keeps;
    PsllQImm        "psllq"      Digit(6) Fixed  [0x66, 0x0f, 0x73]       Byte     Keeps;
    PsrlWImm        "psrlw"      Digit(2) Fixed  [0x66, 0x0f, 0x71]       Byte     Keeps;
    PsrlDImm        "psrld"      Digit(2) Fixed  [0x66, 0x0f, 0x72]       Byte     Keeps;
    PsrlQImm        "psrlq"      Digit(2) Fixed  [0x66, 0x0f, 0x73]       Byte     Keeps;
    PsraWImm        "psraw"      Digit(4) Fixed  [0x66, 0x0f, 0x71]       Byte     Keeps;
    PsraDImm        "psrad"      Digit(4) Fixed  [0x66, 0x0f, 0x72]       Byte     Keeps;
    PsllDq          "pslldq"     Digit(7) Fixed  [0x66, 0x0f, 0x73]       Byte     Keeps;
    PsrlDq          "psrldq"     Digit(3) Fixed  [0x66, 0x0f, 0x73]       Byte     Keeps;
    PackssWb        "packsswb"   RegRm    Fixed  [0x66, 0x0f, 0x63]       Absent   Keeps;
    PackssDw        "packssdw"   RegRm    Fixed  [0x66, 0x0f, 0x6b]       Absent   Keeps;
    PackusWb        "packuswb"   RegRm    Fixed  [0x66, 0x0f, 0x67]       Absent   Keeps;
    PunpcklBw       "punpcklbw"  RegRm    Fixed  [0x66, 0x0f, 0x60]       Absent   Keeps;
    PunpcklWd       "punpcklwd"  RegRm    Fixed  [0x66, 0x0f, 0x61]       Absent   Keeps;
    PunpcklDq       "punpckldq"  RegRm    Fixed  [0x66, 0x0f, 0x62]       Absent   Keeps;
    PunpcklQdq      "punpcklqdq" RegRm    Fixed  [0x66, 0x0f, 0x6c]       Absent   Keeps;
    PunpckhBw       "punpckhbw"  RegRm    Fixed  [0x66, 0x0f, 0x68]       Absent   Keeps;
    PunpckhWd       "punpckhwd"  RegRm    Fixed  [0x66, 0x0f, 0x69]       Absent   Keeps;
    PunpckhDq       "punpckhdq"  RegRm    Fixed  [0x66, 0x0f, 0x6a]       Absent   Keeps;
    PunpckhQdq      "punpckhqdq" RegRm    Fixed  [0x66, 0x0f, 0x6d]       Absent   Keeps;
    PshufD          "pshufd"     RegRm    Fixed  [0x66, 0x0f, 0x70]       Byte     Keeps;
    PshuflW         "pshuflw"    RegRm    Fixed  [0xf2, 0x0f, 0x70]       Byte     Keeps;
    PshufhW         "pshufhw"    RegRm    Fixed  [0xf3, 0x0f, 0x70]       Byte     Keeps;
    PinsrW          "pinsrw"     RegRm    Fixed  [0x66, 0x0f, 0xc4]       Byte     Keeps;
    PextrW          "pextrw"     RegRm    Fixed  [0x66, 0x0f, 0xc5]       Byte     Keeps;
    PmovmskB        "pmovmskb"   RegRm    Fixed  [0x66, 0x0f, 0xd7]       Absent   Keeps;
    MaskmovDqu      "maskmovdqu" RegRm    Fixed  [0x66, 0x0f, 0xf7]       Absent   Keeps;
    Ldmxcsr         "ldmxcsr"    Digit(2) Fixed  [0x0f, 0xae]             Absent   Keeps;
    Stmxcsr         "stmxcsr"    Digit(3) Fixed  [0x0f, 0xae]             Absent   Keeps;
    Clflush         "clflush"    Digit(7) Fixed  [0x0f, 0xae]             Absent   Keeps;
    Lfence          "lfence"     Bare     Fixed  [0x0f, 0xae, 0xe8]       Absent   Keeps;
    Sfence          "sfence"     Bare     Fixed  [0x0f, 0xae, 0xf8]       Absent   Keeps;

    // Beyond SSE2. Only intrinsics select these.
    AddsubPs        "addsubps"   RegRm    Fixed  [0xf2, 0x0f, 0xd0]       Absent   Keeps;
    AddsubPd        "addsubpd"   RegRm    Fixed  [0x66, 0x0f, 0xd0]       Absent   Keeps;
    HaddPs          "haddps"     RegRm    Fixed  [0xf2, 0x0f, 0x7c]       Absent   Keeps;
    HaddPd          "haddpd"     RegRm    Fixed  [0x66, 0x0f, 0x7c]       Absent   Keeps;
    HsubPs          "hsubps"     RegRm    Fixed  [0xf2, 0x0f, 0x7d]       Absent   Keeps;
    HsubPd          "hsubpd"     RegRm    Fixed  [0x66, 0x0f, 0x7d]       Absent   Keeps;
    PshufB          "pshufb"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x00] Absent   Keeps;
    PhaddW          "phaddw"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x01] Absent   Keeps;
    PhaddD          "phaddd"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x02] Absent   Keeps;
    PhaddsW         "phaddsw"    RegRm    Fixed  [0x66, 0x0f, 0x38, 0x03] Absent   Keeps;
    PmaddubsW       "pmaddubsw"  RegRm    Fixed  [0x66, 0x0f, 0x38, 0x04] Absent   Keeps;
    PhsubW          "phsubw"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x05] Absent   Keeps;
    PhsubD          "phsubd"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x06] Absent   Keeps;
    PhsubsW         "phsubsw"    RegRm    Fixed  [0x66, 0x0f, 0x38, 0x07] Absent   Keeps;
    PsignB          "psignb"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x08] Absent   Keeps;
    PsignW          "psignw"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x09] Absent   Keeps;
    PsignD          "psignd"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0x0a] Absent   Keeps;
    PmulhrsW        "pmulhrsw"   RegRm    Fixed  [0x66, 0x0f, 0x38, 0x0b] Absent   Keeps;
    PblendvB        "pblendvb"   RegRm    Fixed  [0x66, 0x0f, 0x38, 0x10] Absent   Keeps;
    BlendvPs        "blendvps"   RegRm    Fixed  [0x66, 0x0f, 0x38, 0x14] Absent   Keeps;
    BlendvPd        "blendvpd"   RegRm    Fixed  [0x66, 0x0f, 0x38, 0x15] Absent   Keeps;
    Ptest           "ptest"      RegRm    Fixed  [0x66, 0x0f, 0x38, 0x17] Absent   Spoils;
    PackusDw        "packusdw"   RegRm    Fixed  [0x66, 0x0f, 0x38, 0x2b] Absent   Keeps;
    PhminposUw      "phminposuw" RegRm    Fixed  [0x66, 0x0f, 0x38, 0x41] Absent   Keeps;
    RoundPs         "roundps"    RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x08] Byte     Keeps;
    RoundPd         "roundpd"    RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x09] Byte     Keeps;
    RoundSs         "roundss"    RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x0a] Byte     Keeps;
    RoundSd         "roundsd"    RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x0b] Byte     Keeps;
    InsertPs        "insertps"   RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x21] Byte     Keeps;
    DpPs            "dpps"       RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x40] Byte     Keeps;
    DpPd            "dppd"       RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x41] Byte     Keeps;
    Pclmulqdq       "pclmulqdq"  RegRm    Fixed  [0x66, 0x0f, 0x3a, 0x44] Byte     Keeps;
    AesImc          "aesimc"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0xdb] Absent   Keeps;
    AesEnc          "aesenc"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0xdc] Absent   Keeps;
    AesEncLast      "aesenclast" RegRm    Fixed  [0x66, 0x0f, 0x38, 0xdd] Absent   Keeps;
    AesDec          "aesdec"     RegRm    Fixed  [0x66, 0x0f, 0x38, 0xde] Absent   Keeps;
    AesDecLast      "aesdeclast" RegRm    Fixed  [0x66, 0x0f, 0x38, 0xdf] Absent   Keeps;
    AesKeygenAssist "aeskeygenassist" RegRm    Fixed  [0x66, 0x0f, 0x3a, 0xdf] Byte     Keeps;
    Sha1NextE       "sha1nexte"  RegRm    Fixed  [0x0f, 0x38, 0xc8]       Absent   Keeps;
    Sha1Msg1        "sha1msg1"   RegRm    Fixed  [0x0f, 0x38, 0xc9]       Absent   Keeps;
    Sha1Msg2        "sha1msg2"   RegRm    Fixed  [0x0f, 0x38, 0xca]       Absent   Keeps;
    Sha1Rnds4       "sha1rnds4"  RegRm    Fixed  [0x0f, 0x3a, 0xcc]       Byte     Keeps;
    Sha256Rnds2     "sha256rnds2" RegRm    Fixed  [0x0f, 0x38, 0xcb]       Absent   Keeps;
    Sha256Msg1      "sha256msg1" RegRm    Fixed  [0x0f, 0x38, 0xcc]       Absent   Keeps;
    Sha256Msg2      "sha256msg2" RegRm    Fixed  [0x0f, 0x38, 0xcd]       Absent   Keeps;
    Crc32           "crc32"      RegRm    Int    [0xf2, 0x0f, 0x38, 0xf1] Absent   Keeps;

    Fld32           "fld"        Digit(0) Fixed  [0xd9]                   Absent   Keeps;
    Fld64           "fld"        Digit(0) Fixed  [0xdd]                   Absent   Keeps;
    Fld80           "fld"        Digit(5) Fixed  [0xdb]                   Absent   Keeps;
    Fild64          "fild"       Digit(5) Fixed  [0xdf]                   Absent   Keeps;
    Fstp32          "fstp"       Digit(3) Fixed  [0xd9]                   Absent   Keeps;
    Fstp64          "fstp"       Digit(3) Fixed  [0xdd]                   Absent   Keeps;
    Fstp80          "fstp"       Digit(7) Fixed  [0xdb]                   Absent   Keeps;
    Fistp64         "fistp"      Digit(7) Fixed  [0xdf]                   Absent   Keeps;
    Fldcw           "fldcw"      Digit(5) Fixed  [0xd9]                   Absent   Keeps;
    Fnstcw          "fnstcw"     Digit(7) Fixed  [0xd9]                   Absent   Keeps;
    /// Drops the top of the x87 stack.
    Fpop            "fstp"       Bare     Fixed  [0xdd, 0xd8]             Absent   Keeps;
    Faddp           "faddp"      Bare     Fixed  [0xde, 0xc1]             Absent   Keeps;
    Fmulp           "fmulp"      Bare     Fixed  [0xde, 0xc9]             Absent   Keeps;
    Fsubp           "fsubp"      Bare     Fixed  [0xde, 0xe9]             Absent   Keeps;
    Fdivp           "fdivp"      Bare     Fixed  [0xde, 0xf9]             Absent   Keeps;
    Fchs            "fchs"       Bare     Fixed  [0xd9, 0xe0]             Absent   Keeps;
    Fabs            "fabs"       Bare     Fixed  [0xd9, 0xe1]             Absent   Keeps;
    Fsqrt           "fsqrt"      Bare     Fixed  [0xd9, 0xfa]             Absent   Keeps;

    PrefetchNta     "prefetchnta" Digit(0) Fixed [0x0f, 0x18]             Absent   Keeps;
    PrefetchT0      "prefetcht0" Digit(1) Fixed  [0x0f, 0x18]             Absent   Keeps;
    PrefetchT1      "prefetcht1" Digit(2) Fixed  [0x0f, 0x18]             Absent   Keeps;
    PrefetchT2      "prefetcht2" Digit(3) Fixed  [0x0f, 0x18]             Absent   Keeps;
    Mfence          "mfence"     Bare     Fixed  [0x0f, 0xae, 0xf0]       Absent   Keeps;
    Pause           "pause"      Bare     Fixed  [0xf3, 0x90]             Absent   Keeps;
    Nop             "nop"        Bare     Fixed  [0x90]                   Absent   Keeps;
    Ud2             "ud2"        Bare     Fixed  [0x0f, 0x0b]             Absent   Keeps;
    Int3            "int3"       Bare     Fixed  [0xcc]                   Absent   Spoils;
    Rdtsc           "rdtsc"      Bare     Fixed  [0x0f, 0x31]             Absent   Keeps;
    Xgetbv          "xgetbv"     Bare     Fixed  [0x0f, 0x01, 0xd0]       Absent   Keeps;
    CallRm          "call"       Digit(2) Fixed  [0xff]                   Absent   Spoils;
    JumpRm          "jmp"        Digit(4) Fixed  [0xff]                   Absent   Spoils;

    /// Any integer constant, in the shortest way.
    Constant        "mov"        Pseudo   Int    []                       Absent   Spoils;
    /// Clears a vector register.
    Zeros           "zeros"      Pseudo   Fixed  []                       Absent   Keeps;
    /// Sets every bit of a vector register.
    Ones            "ones"       Pseudo   Fixed  []                       Absent   Keeps;
    /// The sum of two operands in a third: `add` if it shares a register with one, and otherwise `lea`.
    Sum             "add"        Pseudo   Int    []                       Absent   Spoils;
    /// Likewise, of an operand and the immediate.
    SumImm          "add"        Pseudo   Int    []                       Absent   Spoils;
    Bswap           "bswap"      Pseudo   Int    []                       Absent   Keeps;
    /// Multiplies two operands in `r11`, only for the flags.
    TrialImul       "trial-imul" Pseudo   Int    []                       Absent   Spoils;
    /// Extends `rax` into `rdx` and divides; signed if its immediate is one.
    Divide          "divide"     Pseudo   Int    []                       Absent   Spoils;
    /// Calls the symbol that is its address.
    Call            "call"       Pseudo   Fixed  []                       Absent   Spoils;
    /// Calls its last operand, or what its address holds.
    CallIndirect    "call"       Pseudo   Fixed  []                       Absent   Spoils;
    /// Leaves the frame and jumps to the symbol that is its address, or else to `r11`.
    TailCall        "tailcall"   Pseudo   Fixed  []                       Absent   Spoils;
    Return          "ret"        Pseudo   Fixed  []                       Absent   Spoils;
    /// The general-dynamic sequence for the symbol that is its address. The immediate is `__tls_get_addr`'s symbol.
    TlsAddress      "tlsaddress" Pseudo   Fixed  []                       Absent   Spoils;
    /// Takes stack space of its operand's size, aligned to its immediate.
    Alloca          "alloca"     Pseudo   Fixed  []                       Absent   Spoils;
    SetStack        "setstack"   Pseudo   Fixed  []                       Absent   Spoils;
    /// `cpuid`, with what it puts in `rbx` moved to the first operand: the frame may need `rbx`.
    Cpuid           "cpuid"      Pseudo   Fixed  []                       Absent   Spoils;
    /// Pads to two to the power of its immediate.
    Align           "align"      Pseudo   Fixed  []                       Absent   Keeps;
    /// No code, but it keeps its operands alive and memory accesses in order.
    Barrier         "barrier"    Pseudo   Fixed  []                       Absent   Keeps;
}

impl Code {
    /// The code of an instruction that is not one of the common ones.
    #[inline]
    pub fn of(inst: &Inst) -> Code {
        ENCODINGS[usize::from(inst.opcode.0) - Opcode::COMMON.len()].0
    }

    #[inline]
    pub fn encoding(self) -> &'static Encoding<'static> {
        &ENCODINGS[self as usize].1
    }

    /// An instruction that works on `size` bytes.
    #[inline]
    pub fn sized(self, size: u8) -> Inst {
        Inst::new(Opcode(self as u16 + Opcode::COMMON.len() as u16), size)
    }

    /// The same, with an immediate.
    #[inline]
    pub fn with(self, size: u8, immediate: i64) -> Inst {
        Inst { immediate, ..self.sized(size) }
    }

    /// An instruction that stays in order with every other that has an effect.
    #[inline]
    pub fn ordered(self, size: u8) -> Inst {
        Inst { effects: Effects::ORDERED, ..self.sized(size) }
    }
}
