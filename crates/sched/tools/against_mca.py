#!/usr/bin/env python3
"""Compares model cycles with llvm-mca's on the hottest blocks of a program.

Usage: against_mca.py MCPU PROGRAM COUNTS

PROGRAM was compiled with `--count` and linked with crates/bench/src/dump_counts.c, and COUNTS is the file that it wrote
to $REGATTA_COUNTS. Blocks with calls or frames are left out, since neither model times those properly.
"""
import re
import statistics
import struct
import subprocess
import sys

BLOCKS, FEWEST_INSTRUCTIONS = 50, 5
# The layout of a record is in crates/emit/src/counts.rs.
EVENTS, INSTRUCTION, MODEL_CYCLE = 10, 0, 8
# By ELF machine number: the triple, the code that counts a run, an instruction of one cycle, and what is left out.
TARGETS = {
    62: ("x86_64", r"movq\s+%rax, %xmm15\n.*\n.*\n.*\n\s*movq\s+%xmm15, %rax\n", "addq %rcx, %rax", r"\b(call|push|pop|ret)"),
    183: ("aarch64", r"adrp?\s+x17, .*\n.*\n\s*add\s+x16, x16, #0x1\n.*\n", "add x0, x0, x1", r"\b(blr?|ret|x30)\b|sp, #-|\[sp\], "),
}


def output(*command, text=None):
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def runs(data):
    """Each run's function, number, count and weights."""
    at = 0
    while at < len(data):
        length, count = struct.unpack_from("<II", data, at)
        name, counters = data[at + 8 : at + 8 + length].decode(), at + 8 + (length + 7) // 8 * 8
        weights = counters + 8 * count
        for run, times in enumerate(struct.unpack_from(f"<{count}Q", data, counters)):
            yield name, run, times, struct.unpack_from(f"<{EVENTS}i", data, weights + 4 * EVENTS * run)
        at = weights + 4 * EVENTS * count


def mca_cycles(cpu, lines):
    report = output("llvm-mca-22", *cpu, "-iterations=1", "-all-views=false", "-summary-view", text="\n".join(lines))
    return int(re.search(r"Total Cycles:\s+(\d+)", report)[1])


def main(mcpu, program, counts):
    with open(program, "rb") as file:
        triple, counter, quickest, left_out = TARGETS[struct.unpack_from("<H", file.read(20), 18)[0]]
    cpu = [f"-mtriple={triple}", f"-mcpu={mcpu}"]
    # llvm-mca also counts the filling and draining of its pipeline.
    overhead = mca_cycles(cpu, [quickest]) - 1
    with open(counts, "rb") as file:
        hottest = sorted(runs(file.read()), key=lambda run: -run[2] * run[3][MODEL_CYCLE])
    listings, errors = {}, []
    for name, run, _, weights in (each for each in hottest if each[3][INSTRUCTION] >= FEWEST_INSTRUCTIONS):
        if len(errors) == BLOCKS or weights[MODEL_CYCLE] == 0:
            break
        if name not in listings:
            flags = ["--no-show-raw-insn", "--no-leading-addr", f"--disassemble-symbols={name}"]
            listings[name] = re.split(counter, output("llvm-objdump-22", *flags, program))[1:]
        lines = listings[name][run].splitlines()[: weights[INSTRUCTION]]
        if not re.search(left_out, " ".join(lines)):
            theirs = mca_cycles(cpu, [re.sub(r"0x\w+ <.*>", ".", line) for line in lines]) - overhead
            errors.append(weights[MODEL_CYCLE] / theirs - 1)
    sizes = [abs(error) for error in errors]
    print(f"{len(errors)} blocks: mean error {statistics.mean(sizes):.1%}, bias {statistics.mean(errors):+.1%}, worst {max(sizes):.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
