//! The table of instructions: one row gives an opcode its name, its encoding and its scheduling class.
//!
//! A row is named as a disassembler spells it. Its other columns are those of a [`Row`], in order.

use regatta_machine::OpClass;

use super::{Fields, Immediate, Row, Width};

macro_rules! codes {
    ($($(#[$doc:meta])* $code:ident $name:literal $fields:ident $width:ident $bits:literal $immediate:ident $(($at:literal))? $class:ident;)*) => {
        /// An AArch64 instruction. `Imm` marks the forms with an immediate, `F` those on floats and `V` those on vectors.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($(#[$doc])* $code,)*
        }

        /// Every instruction, in the order of their codes.
        pub static ROWS: &[(Code, Row)] = &[$((Code::$code, Row {
            name: $name,
            fields: Fields::$fields,
            width: Width::$width,
            bits: $bits,
            immediate: Immediate::$immediate$(($at))?,
            class: codes!(@class $class),
        }),)*];
    };
    (@class Free) => { None };
    (@class $class:ident) => { Some(OpClass::$class) };
}

codes! {
    Mov         "mov"     Dm     Int    0x2a0003e0 Absent     Alu;
    Movz        "mov"     D      Int    0x52800000 At(5)      Alu;
    Movn        "mov"     D      Int    0x12800000 At(5)      Alu;
    Movk        "movk"    D      Int    0x72800000 At(5)      Alu;
    Add         "add"     Dnm    Int    0x0b000000 Modified   Alu;
    AddImm      "add"     Dn     Int    0x11000000 Arithmetic Alu;
    Sub         "sub"     Dnm    Int    0x4b000000 Modified   Alu;
    SubImm      "sub"     Dn     Int    0x51000000 Arithmetic Alu;
    Neg         "neg"     Dm     Int    0x4b0003e0 Modified   Alu;
    And         "and"     Dnm    Int    0x0a000000 Modified   Alu;
    AndImm      "and"     Dn     Int    0x12000000 Logical    Alu;
    Bic         "bic"     Dnm    Int    0x0a200000 Modified   Alu;
    Orr         "orr"     Dnm    Int    0x2a000000 Modified   Alu;
    OrrImm      "orr"     Dn     Int    0x32000000 Logical    Alu;
    Orn         "orn"     Dnm    Int    0x2a200000 Modified   Alu;
    Eor         "eor"     Dnm    Int    0x4a000000 Modified   Alu;
    EorImm      "eor"     Dn     Int    0x52000000 Logical    Alu;
    Eon         "eon"     Dnm    Int    0x4a200000 Modified   Alu;
    Mvn         "mvn"     Dm     Int    0x2a2003e0 Modified   Alu;
    /// Shifts by a constant and extensions are bit-field moves too.
    Ubfx        "ubfx"    Dn     Both   0x53000000 Extract    Shift;
    Sbfx        "sbfx"    Dn     Both   0x13000000 Extract    Shift;
    Ubfiz       "ubfiz"   Dn     Both   0x53000000 Insert     Shift;
    Sbfiz       "sbfiz"   Dn     Both   0x13000000 Insert     Shift;
    Bfi         "bfi"     Ddn    Both   0x33000000 Insert     Shift;
    Extr        "extr"    Dnm    Both   0x13800000 At(10)     Shift;
    Lsl         "lsl"     Dnm    Int    0x1ac02000 Absent     Shift;
    Lsr         "lsr"     Dnm    Int    0x1ac02400 Absent     Shift;
    Asr         "asr"     Dnm    Int    0x1ac02800 Absent     Shift;
    Ror         "ror"     Dnm    Int    0x1ac02c00 Absent     Shift;
    Clz         "clz"     Dn     Int    0x5ac01000 Absent     BitScan;
    Rbit        "rbit"    Dn     Int    0x5ac00000 Absent     BitScan;
    Rev16       "rev16"   Dn     Int    0x5ac00400 Absent     BitScan;
    Rev32       "rev"     Dn     Fixed  0x5ac00800 Absent     BitScan;
    Rev64       "rev"     Dn     Fixed  0xdac00c00 Absent     BitScan;
    Mul         "mul"     Dnm    Int    0x1b007c00 Absent     Multiply;
    Madd        "madd"    Dnma   Int    0x1b000000 Absent     Multiply;
    Msub        "msub"    Dnma   Int    0x1b008000 Absent     Multiply;
    Smull       "smull"   Dnm    Fixed  0x9b207c00 Absent     Multiply;
    Smaddl      "smaddl"  Dnma   Fixed  0x9b200000 Absent     Multiply;
    Smsubl      "smsubl"  Dnma   Fixed  0x9b208000 Absent     Multiply;
    Umull       "umull"   Dnm    Fixed  0x9ba07c00 Absent     Multiply;
    Umaddl      "umaddl"  Dnma   Fixed  0x9ba00000 Absent     Multiply;
    Umsubl      "umsubl"  Dnma   Fixed  0x9ba08000 Absent     Multiply;
    Smulh       "smulh"   Dnm    Fixed  0x9b407c00 Absent     Multiply64;
    Umulh       "umulh"   Dnm    Fixed  0x9bc07c00 Absent     Multiply64;
    Sdiv        "sdiv"    Dnm    Int    0x1ac00c00 Absent     Divide;
    Udiv        "udiv"    Dnm    Int    0x1ac00800 Absent     Divide;

    // These set the flags for the consumer that they are fused with.
    Cmp         "cmp"     Nm     Int    0x6b00001f Modified   Alu;
    CmpImm      "cmp"     N      Int    0x7100001f Arithmetic Alu;
    Cmn         "cmn"     Nm     Int    0x2b00001f Modified   Alu;
    CmnImm      "cmn"     N      Int    0x3100001f Arithmetic Alu;
    Tst         "tst"     Nm     Int    0x6a00001f Modified   Alu;
    TstImm      "tst"     N      Int    0x7200001f Logical    Alu;
    Fcmp        "fcmp"    Nm     Float  0x1e202000 Absent     FloatCompare;
    FcmpZero    "fcmp"    N      Float  0x1e202008 Absent     FloatCompare;
    // These are their own consumers. `Cc::NE` makes them `cbnz` and `tbnz`.
    Cbz         "cbz"     D      Int    0x34000000 Absent     Branch;
    Tbz         "tbz"     D      Fixed  0x36000000 Absent     Branch;
    // The encoder adds a condition to these, and flags to the conditional compares.
    Ccmp        "ccmp"    Nm     Int    0x7a400000 Absent     Alu;
    CcmpImm     "ccmp"    N      Int    0x7a400800 At(16)     Alu;
    CcmnImm     "ccmn"    N      Int    0x3a400800 At(16)     Alu;
    Fccmp       "fccmp"   Nm     Float  0x1e200400 Absent     FloatCompare;
    Csel        "csel"    Dnm    Int    0x1a800000 Absent     Select;
    Csinc       "csinc"   Dnm    Int    0x1a800400 Absent     Select;
    Csinv       "csinv"   Dnm    Int    0x5a800000 Absent     Select;
    Csneg       "csneg"   Dnm    Int    0x5a800400 Absent     Select;
    Fcsel       "fcsel"   Dnm    Float  0x1e200c00 Absent     Select;
    BCond       "b.eq"    Bare   Fixed  0x54000000 Absent     Branch;

    B           "b"       Bare   Fixed  0x14000000 Absent     Branch;
    Bl          "bl"      Bare   Fixed  0x94000000 Absent     Call;
    Br          "br"      N      Fixed  0xd61f0000 Absent     Branch;
    Blr         "blr"     N      Fixed  0xd63f0000 Absent     Call;
    Ret         "ret"     Bare   Fixed  0xd65f03c0 Absent     Branch;
    Adrp        "adrp"    D      Fixed  0x90000000 Absent     Address;

    Ldr         "ldr"     Memory Access 0x39400000 Absent     Load;
    /// Sign-extends to 32 bits.
    Ldrs32      "ldrs"    Memory Access 0x39c00000 Absent     Load;
    /// Sign-extends to 64.
    Ldrs64      "ldrs"    Memory Access 0x39800000 Absent     Load;
    Str         "str"     Memory Access 0x39000000 Absent     Store;
    LdrF        "ldr"     Memory Access 0x3d400000 Absent     FloatLoad;
    StrF        "str"     Memory Access 0x3d000000 Absent     Store;
    /// Its immediate is the kind of prefetch, which takes the place of a register.
    Prfm        "prfm"    Memory Fixed  0xf9800000 Absent     Load;
    Ldp         "ldp"     Pair   Int    0x29400000 Absent     Load;
    Ldpsw       "ldpsw"   Pair   Fixed  0x69400000 Absent     Load;
    Stp         "stp"     Pair   Int    0x29000000 Absent     Store;
    LdpF        "ldp"     Pair   FloatPair 0x2d400000 Absent  FloatLoad;
    StpF        "stp"     Pair   FloatPair 0x2d000000 Absent  Store;
    Ldar        "ldar"    Dn     Access 0x08dffc00 Absent     Other;
    Stlr        "stlr"    Dn     Access 0x089ffc00 Absent     Other;
    Ldxr        "ldxr"    Dn     Access 0x085f7c00 Absent     Other;
    Ldaxr       "ldaxr"   Dn     Access 0x085ffc00 Absent     Other;
    /// The last register gets the status.
    Stxr        "stxr"    Dnm    Access 0x08007c00 Absent     Other;
    Stlxr       "stlxr"   Dnm    Access 0x0800fc00 Absent     Other;
    Ldaxp       "ldaxp"   Pair   Fixed  0xc87f8000 Absent     Other;
    /// The low half, the address, the status and the high half.
    Stlxp       "stlxp"   Dnma   Fixed  0xc8208000 Absent     Other;

    Dmb         "dmb"     Bare   Fixed  0xd50330bf At(8)      Other;
    Dsb         "dsb"     Bare   Fixed  0xd503309f At(8)      Other;
    Isb         "isb"     Bare   Fixed  0xd50330df At(8)      Other;
    Clrex       "clrex"   Bare   Fixed  0xd503305f At(8)      Other;
    /// `nop`, `yield` and the like.
    Hint        "hint"    Bare   Fixed  0xd503201f At(5)      Other;
    Brk         "brk"     Bare   Fixed  0xd4200000 At(5)      Other;
    Mrs         "mrs"     D      Fixed  0xd5200000 At(5)      Other;

    Fadd        "fadd"    Dnm    Float  0x1e202800 Absent     FloatAdd;
    Fsub        "fsub"    Dnm    Float  0x1e203800 Absent     FloatAdd;
    Fmul        "fmul"    Dnm    Float  0x1e200800 Absent     FloatMultiply;
    Fdiv        "fdiv"    Dnm    Float  0x1e201800 Absent     FloatDivide;
    Fmadd       "fmadd"   Dnma   Float  0x1f000000 Absent     FloatMultiply;
    Fmin        "fmin"    Dnm    Float  0x1e205800 Absent     FloatAdd;
    Fmax        "fmax"    Dnm    Float  0x1e204800 Absent     FloatAdd;
    Fminnm      "fminnm"  Dnm    Float  0x1e207800 Absent     FloatAdd;
    Fmaxnm      "fmaxnm"  Dnm    Float  0x1e206800 Absent     FloatAdd;
    Fabs        "fabs"    Dn     Float  0x1e20c000 Absent     Vector;
    Fneg        "fneg"    Dn     Float  0x1e214000 Absent     Vector;
    Fsqrt       "fsqrt"   Dn     Float  0x1e21c000 Absent     FloatDivide;
    Frintn      "frintn"  Dn     Float  0x1e244000 Absent     Convert;
    Frintp      "frintp"  Dn     Float  0x1e24c000 Absent     Convert;
    Frintm      "frintm"  Dn     Float  0x1e254000 Absent     Convert;
    Frintz      "frintz"  Dn     Float  0x1e25c000 Absent     Convert;
    Frinta      "frinta"  Dn     Float  0x1e264000 Absent     Convert;
    Frintx      "frintx"  Dn     Float  0x1e274000 Absent     Convert;
    Frinti      "frinti"  Dn     Float  0x1e27c000 Absent     Convert;
    Fmov        "fmov"    Dn     Float  0x1e204000 Absent     Vector;
    FmovImm     "fmov"    D      Float  0x1e201000 Float      Vector;
    FmovFromInt "fmov"    Dn     Both   0x1e270000 Absent     Transfer;
    FmovToInt   "fmov"    Dn     Both   0x1e260000 Absent     Transfer;
    // Conversions. `H`, `S` and `D` are floats of two, four and eight bytes, and the size is the integer's.
    FcvtHToS    "fcvt"    Dn     Fixed  0x1ee24000 Absent     Convert;
    FcvtHToD    "fcvt"    Dn     Fixed  0x1ee2c000 Absent     Convert;
    FcvtSToH    "fcvt"    Dn     Fixed  0x1e23c000 Absent     Convert;
    FcvtSToD    "fcvt"    Dn     Fixed  0x1e22c000 Absent     Convert;
    FcvtDToH    "fcvt"    Dn     Fixed  0x1e63c000 Absent     Convert;
    FcvtDToS    "fcvt"    Dn     Fixed  0x1e624000 Absent     Convert;
    ScvtfS      "scvtf"   Dn     Int    0x1e220000 Absent     Convert;
    ScvtfD      "scvtf"   Dn     Int    0x1e620000 Absent     Convert;
    UcvtfS      "ucvtf"   Dn     Int    0x1e230000 Absent     Convert;
    UcvtfD      "ucvtf"   Dn     Int    0x1e630000 Absent     Convert;
    FcvtzsS     "fcvtzs"  Dn     Int    0x1e380000 Absent     Convert;
    FcvtzsD     "fcvtzs"  Dn     Int    0x1e780000 Absent     Convert;
    FcvtzuS     "fcvtzu"  Dn     Int    0x1e390000 Absent     Convert;
    FcvtzuD     "fcvtzu"  Dn     Int    0x1e790000 Absent     Convert;

    ZerosV      "movi"    D      Fixed  0x6f00e400 Absent     Vector;
    AndV        "and"     Dnm    Fixed  0x4e201c00 Absent     Vector;
    OrrV        "orr"     Dnm    Fixed  0x4ea01c00 Absent     Vector;
    EorV        "eor"     Dnm    Fixed  0x6e201c00 Absent     Vector;
    Bsl         "bsl"     Ddnm   Fixed  0x6e601c00 Absent     Vector;
    Cnt         "cnt"     Dn     Fixed  0x4e205800 Absent     Vector;
    Addv        "addv"    Dn     Lanes  0x4e31b800 Absent     Shuffle;
    DupInt      "dup"     Dn     Fixed  0x4e000c00 Lane       Transfer;
    DupLane     "dup"     Dn     Fixed  0x4e000400 Lane       Shuffle;
    InsInt      "mov"     Ddn    Fixed  0x4e001c00 Lane       Transfer;
    InsLane     "mov"     Ddn    Fixed  0x6e000400 Lane       Shuffle;
    /// For lanes of up to four bytes.
    Umov        "umov"    Dn     Fixed  0x0e003c00 Lane       Transfer;
    Umov64      "mov"     Dn     Fixed  0x4e003c00 Lane       Transfer;

    // NEON's logic and constants.
    BicV        "bic"     Dnm    Fixed  0x4e601c00 Absent     Vector;
    OrnV        "orn"     Dnm    Fixed  0x4ee01c00 Absent     Vector;
    MvnV        "mvn"     Dn     Fixed  0x6e205800 Absent     Vector;
    Bit         "bit"     Ddnm   Fixed  0x6ea01c00 Absent     Vector;
    /// Each bit of the immediate fills a byte of each half.
    MoviMask    "movi"    D      Fixed  0x6f00e400 Byte       Vector;
    Movi8       "movi"    D      Fixed  0x4f00e400 Byte       Vector;
    Movi16      "movi"    D      Fixed  0x4f008400 Byte       Vector;
    Mvni16      "mvni"    D      Fixed  0x6f008400 Byte       Vector;
    Movi32      "movi"    D      Fixed  0x4f000400 Byte       Vector;
    Mvni32      "mvni"    D      Fixed  0x6f000400 Byte       Vector;
    FmovSingles "fmov"    D      Fixed  0x4f00f400 Byte       Vector;
    FmovDoubles "fmov"    D      Fixed  0x6f00f400 Byte       Vector;

    // Integer lanes.
    AddV        "add"     Dnm    Lanes  0x4e208400 Absent     Vector;
    SubV        "sub"     Dnm    Lanes  0x6e208400 Absent     Vector;
    NegV        "neg"     Dn     Lanes  0x6e20b800 Absent     Vector;
    AbsV        "abs"     Dn     Lanes  0x4e20b800 Absent     Vector;
    MulV        "mul"     Dnm    Lanes  0x4e209c00 Absent     VectorMultiply;
    Mla         "mla"     Ddnm   Lanes  0x4e209400 Absent     VectorMultiply;
    Mls         "mls"     Ddnm   Lanes  0x6e209400 Absent     VectorMultiply;
    Smin        "smin"    Dnm    Lanes  0x4e206c00 Absent     Vector;
    Smax        "smax"    Dnm    Lanes  0x4e206400 Absent     Vector;
    Umin        "umin"    Dnm    Lanes  0x6e206c00 Absent     Vector;
    Umax        "umax"    Dnm    Lanes  0x6e206400 Absent     Vector;
    Sqadd       "sqadd"   Dnm    Lanes  0x4e200c00 Absent     Vector;
    Uqadd       "uqadd"   Dnm    Lanes  0x6e200c00 Absent     Vector;
    Sqsub       "sqsub"   Dnm    Lanes  0x4e202c00 Absent     Vector;
    Uqsub       "uqsub"   Dnm    Lanes  0x6e202c00 Absent     Vector;
    Shl         "shl"     Dn     Fixed  0x4f005400 Left       Vector;
    Ushr        "ushr"    Dn     Fixed  0x6f000400 Right      Vector;
    Sshr        "sshr"    Dn     Fixed  0x4f000400 Right      Vector;
    Usra        "usra"    Ddn    Fixed  0x6f001400 Right      Vector;
    Ushl        "ushl"    Dnm    Lanes  0x6e204400 Absent     Vector;
    Sshl        "sshl"    Dnm    Lanes  0x4e204400 Absent     Vector;
    ClzV        "clz"     Dn     Lanes  0x6e204800 Absent     Vector;
    RbitV       "rbit"    Dn     Fixed  0x6e605800 Absent     Vector;
    Cmeq        "cmeq"    Dnm    Lanes  0x6e208c00 Absent     Vector;
    Cmtst       "cmtst"   Dnm    Lanes  0x4e208c00 Absent     Vector;
    Cmgt        "cmgt"    Dnm    Lanes  0x4e203400 Absent     Vector;
    Cmge        "cmge"    Dnm    Lanes  0x4e203c00 Absent     Vector;
    Cmhi        "cmhi"    Dnm    Lanes  0x6e203400 Absent     Vector;
    Cmhs        "cmhs"    Dnm    Lanes  0x6e203c00 Absent     Vector;
    CmeqZero    "cmeq"    Dn     Lanes  0x4e209800 Absent     Vector;
    CmltZero    "cmlt"    Dn     Lanes  0x4e20a800 Absent     Vector;
    CmgtZero    "cmgt"    Dn     Lanes  0x4e208800 Absent     Vector;
    CmgeZero    "cmge"    Dn     Lanes  0x6e208800 Absent     Vector;
    Addp        "addp"    Dn     Fixed  0x5ef1b800 Absent     Shuffle;
    Sminv       "sminv"   Dn     Lanes  0x4e31a800 Absent     Shuffle;
    Smaxv       "smaxv"   Dn     Lanes  0x4e30a800 Absent     Shuffle;
    Uminv       "uminv"   Dn     Lanes  0x6e31a800 Absent     Shuffle;
    Umaxv       "umaxv"   Dn     Lanes  0x6e30a800 Absent     Shuffle;

    // Between lanes of two widths. The size is the narrower one's, and `2` marks the forms that read a high half.
    Uxtl        "ushll"   Dn     Fixed  0x2f00a400 Left       Shuffle;
    Uxtl2       "ushll2"  Dn     Fixed  0x6f00a400 Left       Shuffle;
    Sxtl        "sshll"   Dn     Fixed  0x0f00a400 Left       Shuffle;
    Sxtl2       "sshll2"  Dn     Fixed  0x4f00a400 Left       Shuffle;
    Uaddw       "uaddw"   Dnm    Lanes  0x2e201000 Absent     Vector;
    Uaddw2      "uaddw2"  Dnm    Lanes  0x6e201000 Absent     Vector;
    Saddw       "saddw"   Dnm    Lanes  0x0e201000 Absent     Vector;
    Saddw2      "saddw2"  Dnm    Lanes  0x4e201000 Absent     Vector;
    UmullV      "umull"   Dnm    Lanes  0x2e20c000 Absent     VectorMultiply;
    Umull2      "umull2"  Dnm    Lanes  0x6e20c000 Absent     VectorMultiply;
    SmullV      "smull"   Dnm    Lanes  0x0e20c000 Absent     VectorMultiply;
    Smull2      "smull2"  Dnm    Lanes  0x4e20c000 Absent     VectorMultiply;
    Uaddlp      "uaddlp"  Dn     Lanes  0x6e202800 Absent     Vector;
    Xtn         "xtn"     Dn     Lanes  0x0e212800 Absent     Shuffle;
    Fcvtl       "fcvtl"   Dn     Fixed  0x0e617800 Absent     Convert;
    Fcvtl2      "fcvtl2"  Dn     Fixed  0x4e617800 Absent     Convert;
    Fcvtn       "fcvtn"   Dn     Fixed  0x0e616800 Absent     Convert;

    // Shuffles.
    Zip1        "zip1"    Dnm    Lanes  0x4e003800 Absent     Shuffle;
    Zip2        "zip2"    Dnm    Lanes  0x4e007800 Absent     Shuffle;
    Uzp1        "uzp1"    Dnm    Lanes  0x4e001800 Absent     Shuffle;
    Uzp2        "uzp2"    Dnm    Lanes  0x4e005800 Absent     Shuffle;
    Trn1        "trn1"    Dnm    Lanes  0x4e002800 Absent     Shuffle;
    Trn2        "trn2"    Dnm    Lanes  0x4e006800 Absent     Shuffle;
    Rev16V      "rev16"   Dn     Fixed  0x4e201800 Absent     Shuffle;
    Rev32V      "rev32"   Dn     Lanes  0x6e200800 Absent     Shuffle;
    Rev64V      "rev64"   Dn     Lanes  0x4e200800 Absent     Shuffle;
    Ext         "ext"     Dnm    Fixed  0x6e000000 At(11)     Shuffle;
    Tbl         "tbl"     Dnm    Fixed  0x4e000000 Absent     Shuffle;
    Tbx         "tbx"     Ddnm   Fixed  0x4e001000 Absent     Shuffle;

    // Float lanes.
    FaddV       "fadd"    Dnm    Float  0x4e20d400 Absent     FloatAdd;
    FsubV       "fsub"    Dnm    Float  0x4ea0d400 Absent     FloatAdd;
    FmulV       "fmul"    Dnm    Float  0x6e20dc00 Absent     FloatMultiply;
    FdivV       "fdiv"    Dnm    Float  0x6e20fc00 Absent     FloatDivide;
    Fmla        "fmla"    Ddnm   Float  0x4e20cc00 Absent     FloatMultiply;
    FminV       "fmin"    Dnm    Float  0x4ea0f400 Absent     FloatAdd;
    FmaxV       "fmax"    Dnm    Float  0x4e20f400 Absent     FloatAdd;
    FminnmV     "fminnm"  Dnm    Float  0x4ea0c400 Absent     FloatAdd;
    FmaxnmV     "fmaxnm"  Dnm    Float  0x4e20c400 Absent     FloatAdd;
    FabsV       "fabs"    Dn     Float  0x4ea0f800 Absent     Vector;
    FnegV       "fneg"    Dn     Float  0x6ea0f800 Absent     Vector;
    FsqrtV      "fsqrt"   Dn     Float  0x6ea1f800 Absent     FloatDivide;
    Fcmeq       "fcmeq"   Dnm    Float  0x4e20e400 Absent     FloatCompare;
    Fcmge       "fcmge"   Dnm    Float  0x6e20e400 Absent     FloatCompare;
    Fcmgt       "fcmgt"   Dnm    Float  0x6ea0e400 Absent     FloatCompare;
    FrintnV     "frintn"  Dn     Float  0x4e218800 Absent     Convert;
    FrintpV     "frintp"  Dn     Float  0x4ea18800 Absent     Convert;
    FrintmV     "frintm"  Dn     Float  0x4e219800 Absent     Convert;
    FrintzV     "frintz"  Dn     Float  0x4ea19800 Absent     Convert;
    FrintaV     "frinta"  Dn     Float  0x6e218800 Absent     Convert;
    FrintxV     "frintx"  Dn     Float  0x6e219800 Absent     Convert;
    FrintiV     "frinti"  Dn     Float  0x6ea19800 Absent     Convert;
    ScvtfV      "scvtf"   Dn     Float  0x4e21d800 Absent     Convert;
    UcvtfV      "ucvtf"   Dn     Float  0x6e21d800 Absent     Convert;
    FcvtzsV     "fcvtzs"  Dn     Float  0x4ea1b800 Absent     Convert;
    FcvtzuV     "fcvtzu"  Dn     Float  0x6ea1b800 Absent     Convert;

    // Only intrinsics select the rest of NEON.
    Shadd       "shadd"   Dnm    Lanes  0x4e200400 Absent     Vector;
    Uhadd       "uhadd"   Dnm    Lanes  0x6e200400 Absent     Vector;
    Srhadd      "srhadd"  Dnm    Lanes  0x4e201400 Absent     Vector;
    Urhadd      "urhadd"  Dnm    Lanes  0x6e201400 Absent     Vector;
    Shsub       "shsub"   Dnm    Lanes  0x4e202400 Absent     Vector;
    Uhsub       "uhsub"   Dnm    Lanes  0x6e202400 Absent     Vector;
    Sabd        "sabd"    Dnm    Lanes  0x4e207400 Absent     Vector;
    Uabd        "uabd"    Dnm    Lanes  0x6e207400 Absent     Vector;
    Sqshl       "sqshl"   Dnm    Lanes  0x4e204c00 Absent     Vector;
    Uqshl       "uqshl"   Dnm    Lanes  0x6e204c00 Absent     Vector;
    Srshl       "srshl"   Dnm    Lanes  0x4e205400 Absent     Vector;
    Urshl       "urshl"   Dnm    Lanes  0x6e205400 Absent     Vector;
    Sqrshl      "sqrshl"  Dnm    Lanes  0x4e205c00 Absent     Vector;
    Uqrshl      "uqrshl"  Dnm    Lanes  0x6e205c00 Absent     Vector;
    AddpV       "addp"    Dnm    Lanes  0x4e20bc00 Absent     Vector;
    Sminp       "sminp"   Dnm    Lanes  0x4e20ac00 Absent     Vector;
    Smaxp       "smaxp"   Dnm    Lanes  0x4e20a400 Absent     Vector;
    Uminp       "uminp"   Dnm    Lanes  0x6e20ac00 Absent     Vector;
    Umaxp       "umaxp"   Dnm    Lanes  0x6e20a400 Absent     Vector;
    Raddhn      "raddhn"  Dnm    Lanes  0x2e204000 Absent     Vector;
    Rsubhn      "rsubhn"  Dnm    Lanes  0x2e206000 Absent     Vector;
    Sqdmulh     "sqdmulh" Dnm    Lanes  0x4e20b400 Absent     VectorMultiply;
    Sqrdmulh    "sqrdmulh" Dnm    Lanes  0x6e20b400 Absent     VectorMultiply;
    Sqdmull     "sqdmull" Dnm    Lanes  0x0e20d000 Absent     VectorMultiply;
    Pmul        "pmul"    Dnm    Fixed  0x6e209c00 Absent     VectorMultiply;
    Pmull       "pmull"   Dnm    Fixed  0x0e20e000 Absent     VectorMultiply;
    Suqadd      "suqadd"  Ddn    Lanes  0x4e203800 Absent     Vector;
    Usqadd      "usqadd"  Ddn    Lanes  0x6e203800 Absent     Vector;
    Sqabs       "sqabs"   Dn     Lanes  0x4e207800 Absent     Vector;
    Sqneg       "sqneg"   Dn     Lanes  0x6e207800 Absent     Vector;
    Cls         "cls"     Dn     Lanes  0x4e204800 Absent     Vector;
    Saddlp      "saddlp"  Dn     Lanes  0x4e202800 Absent     Vector;
    Sqxtn       "sqxtn"   Dn     Lanes  0x0e214800 Absent     Vector;
    Uqxtn       "uqxtn"   Dn     Lanes  0x2e214800 Absent     Vector;
    Sqxtun      "sqxtun"  Dn     Lanes  0x2e212800 Absent     Vector;
    Rshrn       "rshrn"   Dn     Fixed  0x0f008c00 Right      Vector;
    Sqshrn      "sqshrn"  Dn     Fixed  0x0f009400 Right      Vector;
    Uqshrn      "uqshrn"  Dn     Fixed  0x2f009400 Right      Vector;
    Sqshrun     "sqshrun" Dn     Fixed  0x2f008400 Right      Vector;
    Sqrshrn     "sqrshrn" Dn     Fixed  0x0f009c00 Right      Vector;
    Uqrshrn     "uqrshrn" Dn     Fixed  0x2f009c00 Right      Vector;
    Sqrshrun    "sqrshrun" Dn     Fixed  0x2f008c00 Right      Vector;
    Sqshlu      "sqshlu"  Dn     Fixed  0x6f006400 Left       Vector;
    Sli         "sli"     Ddn    Fixed  0x6f005400 Left       Vector;
    Sri         "sri"     Ddn    Fixed  0x6f004400 Right      Vector;
    Fabd        "fabd"    Dnm    Float  0x6ea0d400 Absent     FloatAdd;
    Faddp       "faddp"   Dnm    Float  0x6e20d400 Absent     FloatAdd;
    Fminp       "fminp"   Dnm    Float  0x6ea0f400 Absent     FloatAdd;
    Fmaxp       "fmaxp"   Dnm    Float  0x6e20f400 Absent     FloatAdd;
    Fminnmp     "fminnmp" Dnm    Float  0x6ea0c400 Absent     FloatAdd;
    Fmaxnmp     "fmaxnmp" Dnm    Float  0x6e20c400 Absent     FloatAdd;
    Facge       "facge"   Dnm    Float  0x6e20ec00 Absent     FloatCompare;
    Facgt       "facgt"   Dnm    Float  0x6ea0ec00 Absent     FloatCompare;
    Fmulx       "fmulx"   Dnm    Float  0x4e20dc00 Absent     FloatMultiply;
    Frecps      "frecps"  Dnm    Float  0x4e20fc00 Absent     FloatMultiply;
    Frsqrts     "frsqrts" Dnm    Float  0x4ea0fc00 Absent     FloatMultiply;
    Frecpe      "frecpe"  Dn     Float  0x4ea1d800 Absent     Convert;
    Frsqrte     "frsqrte" Dn     Float  0x6ea1d800 Absent     Convert;
    Fcvtns      "fcvtns"  Dn     Float  0x4e21a800 Absent     Convert;
    Fcvtnu      "fcvtnu"  Dn     Float  0x6e21a800 Absent     Convert;
    Fcvtms      "fcvtms"  Dn     Float  0x4e21b800 Absent     Convert;
    Fcvtmu      "fcvtmu"  Dn     Float  0x6e21b800 Absent     Convert;
    Fcvtas      "fcvtas"  Dn     Float  0x4e21c800 Absent     Convert;
    Fcvtau      "fcvtau"  Dn     Float  0x6e21c800 Absent     Convert;
    Fcvtps      "fcvtps"  Dn     Float  0x4ea1a800 Absent     Convert;
    Fcvtpu      "fcvtpu"  Dn     Float  0x6ea1a800 Absent     Convert;
    ScvtfFixed  "scvtf"   Dn     Fixed  0x4f00e400 Right      Convert;
    UcvtfFixed  "ucvtf"   Dn     Fixed  0x6f00e400 Right      Convert;
    FcvtzsFixed "fcvtzs"  Dn     Fixed  0x4f00fc00 Right      Convert;
    FcvtzuFixed "fcvtzu"  Dn     Fixed  0x6f00fc00 Right      Convert;

    // Extensions, likewise.
    Crc32b      "crc32b"  Dnm    Fixed  0x1ac04000 Absent     Multiply;
    Crc32h      "crc32h"  Dnm    Fixed  0x1ac04400 Absent     Multiply;
    Crc32w      "crc32w"  Dnm    Fixed  0x1ac04800 Absent     Multiply;
    Crc32x      "crc32x"  Dnm    Fixed  0x9ac04c00 Absent     Multiply;
    Crc32cb     "crc32cb" Dnm    Fixed  0x1ac05000 Absent     Multiply;
    Crc32ch     "crc32ch" Dnm    Fixed  0x1ac05400 Absent     Multiply;
    Crc32cw     "crc32cw" Dnm    Fixed  0x1ac05800 Absent     Multiply;
    Crc32cx     "crc32cx" Dnm    Fixed  0x9ac05c00 Absent     Multiply;
    Pmull64     "pmull"   Dnm    Fixed  0x0ee0e000 Absent     VectorMultiply;
    Sdot        "sdot"    Ddnm   Fixed  0x4e809400 Absent     VectorMultiply;
    Udot        "udot"    Ddnm   Fixed  0x6e809400 Absent     VectorMultiply;
    Aese        "aese"    Ddn    Fixed  0x4e284800 Absent     Vector;
    Aesd        "aesd"    Ddn    Fixed  0x4e285800 Absent     Vector;
    Aesmc       "aesmc"   Dn     Fixed  0x4e286800 Absent     Vector;
    Aesimc      "aesimc"  Dn     Fixed  0x4e287800 Absent     Vector;
    Sha256h     "sha256h" Ddnm   Fixed  0x5e004000 Absent     VectorMultiply;
    Sha256h2    "sha256h2" Ddnm   Fixed  0x5e005000 Absent     VectorMultiply;
    Sha256su0   "sha256su0" Ddn    Fixed  0x5e282800 Absent     Vector;
    Sha256su1   "sha256su1" Ddnm   Fixed  0x5e006000 Absent     Vector;
    Sha512h     "sha512h" Ddnm   Fixed  0xce608000 Absent     VectorMultiply;
    Sha512h2    "sha512h2" Ddnm   Fixed  0xce608400 Absent     VectorMultiply;
    Sha512su0   "sha512su0" Ddn    Fixed  0xcec08000 Absent     Vector;
    Sha512su1   "sha512su1" Ddnm   Fixed  0xce608800 Absent     Vector;

    /// Any integer constant, in the fewest instructions.
    Constant    "mov"     Pseudo Fixed  0 Absent Alu;
    /// The address that it has, which has no index.
    Address     "address" Pseudo Fixed  0 Absent Address;
    /// The page of the symbol that is its address. An access whose base is a symbol has this as its index.
    Page        "adrp"    Pseudo Fixed  0 Absent Address;
    /// Loads an entry of the global offset table.
    LoadGot     "ldr"     Pseudo Fixed  0 Absent Load;
    /// The offset from the thread pointer of the symbol that is its address, from the global offset table.
    TlsOffset   "tlsoffset" Pseudo Fixed 0 Absent Load;
    /// The same in `x0`, from a call through the symbol's descriptor.
    TlsCall     "tlscall" Pseudo Fixed  0 Absent Call;
    /// Calls the symbol that is its address, or else its last operand.
    Call        "call"    Pseudo Fixed  0 Absent Call;
    /// Leaves the frame and jumps to the symbol that is its address, or else to `x9`.
    TailCall    "tailcall" Pseudo Fixed 0 Absent Call;
    Return      "ret"     Pseudo Fixed  0 Absent Branch;
    /// An exclusive loop: old value, address, operand. See [`Atomic`](crate::encode::Atomic) for its immediate.
    Update      "update"  Pseudo Fixed  0 Absent Other;
    /// Likewise: old value, address, expected value, new value.
    CompareSwap "cas"     Pseudo Fixed  0 Absent Other;
    /// Likewise for 128 bits, in the registers of a call to [`SWAP_PAIR`](regatta_legalise::SWAP_PAIR).
    SwapPair    "casp"    Pseudo Fixed  0 Absent Other;
    /// Takes stack space of its operand's size, aligned to its immediate.
    Alloca      "alloca"  Pseudo Fixed  0 Absent Other;
    SetStack    "setstack" Pseudo Fixed 0 Absent Alu;
    /// Copies the frame pointer.
    FrameRecord "framerecord" Pseudo Fixed 0 Absent Alu;
    /// Pads to two to the power of its immediate.
    Align       "align"   Pseudo Fixed  0 Absent Free;
    /// No code, but it keeps its operands alive and memory accesses in order.
    Barrier     "barrier" Pseudo Fixed  0 Absent Free;
}
