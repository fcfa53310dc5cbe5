"""Compiles the rules with mypyc when a wheel is built, and falls back to the plain source without a C compiler."""

import os
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/moonbox")
COMPILED = tomllib.loads((PACKAGE / "compiled.toml").read_text("utf-8"))


def has_compiler() -> bool:
    """Whether a C file that includes Python.h compiles."""
    # These are the copies that setuptools provides once it is imported.
    from distutils.ccompiler import new_compiler
    from distutils.sysconfig import customize_compiler

    compiler = new_compiler()
    customize_compiler(compiler)
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\n")
        try:
            compiler.compile([str(probe)], output_dir=folder, include_dirs=[sysconfig.get_path("include")])
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def extensions() -> list[Extension]:
    # An editable install stays plain, so that a checkout never runs compiled code that is older than its source.
    if "bdist_wheel" not in sys.argv or not has_compiler():
        return []
    from mypyc.build import mypycify

    matching = [path for pattern in COMPILED["patterns"] for path in PACKAGE.glob(pattern)]
    sources = sorted(str(path) for path in matching if path.name not in COMPILED["plain"])
    # The build's environment lacks the libraries that the plain modules import, so errors in those don't count.
    flags = ["--config-file=", "--follow-imports=silent"]
    built = mypycify([*flags, *sources], opt_level="2", debug_level="0", group_name="moonbox.compiled")
    if os.name != "nt":
        for extension in built:  # A fused multiply and add rounds differently, and a bot could choose another move.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return built


# A new build folder each time: compiled files left from an earlier build must not get into a plain wheel.
with tempfile.TemporaryDirectory() as build_folder:
    setup(ext_modules=extensions(), options={"build": {"build_base": build_folder}})
