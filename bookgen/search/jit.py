"""How the kernels are compiled, and the two machine instructions that they lean on."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic

from bookgen.search.kernel_cache import keep_compiled

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compiles a function that allocates nothing, and so runs without reference counts."""
    compiled = njit(nogil=True, _nrt=False, error_model="numpy")(function)
    keep_compiled(compiled, function)
    return cast(Function, compiled)


def step(function: Function) -> Function:
    """Compiles a part of a kernel, to be inlined in it."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, njit(_nrt=False, error_model="numpy", **options)(function))


def _count_ones(context: Any, word: Any) -> Any:
    return types.int64(types.uint64), lambda _, builder, __, args: builder.ctpop(args[0])


def _lowest_one(context: Any, word: Any) -> Any:
    def emit(target: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], target.get_constant(types.boolean, True))

    return types.uint64(types.uint64), emit


count_ones: Callable[[Any], int] = intrinsic(_count_ones)
lowest_one: Callable[[Any], Any] = intrinsic(_lowest_one)  # of a word that is not zero
