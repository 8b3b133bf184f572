"""Checks examples/tensor_matmul.cl against NumPy, and times it beside cuBLAS.

    clj-ptx --abi=cuda -arch=sm_90 examples/tensor_matmul.cl -o tensor_matmul.ptx
    python3 examples/cupy/tensor_matmul.py tensor_matmul.ptx
"""
import statistics
import sys

import cupy
import numpy

SIZE = 4096
ROUNDS, LAUNCHES = 9, 10


def launcher(path, a, b, c, tile_m=128, tile_n=256, tile_k=64, stages=3, group_size=256):
    """The sizes are the kernel's macros."""
    kernel = cupy.RawModule(path=path).get_function("tensor_matmul")
    local_bytes = stages * 2 * (tile_m * (tile_k + 8) + tile_k * (tile_n + 8))
    kernel.max_dynamic_shared_size_bytes = local_bytes
    arguments = (a, b, c, cupy.uint32(SIZE), cupy.uint32(SIZE), cupy.uint32(0))
    groups = (SIZE // tile_n, SIZE // tile_m)
    return lambda: kernel(groups, (group_size,), arguments, shared_mem=local_bytes)


def teraflops(*launchers):
    """The median speed of each. They take turns, so that all see the same clocks."""
    times = [[] for _ in launchers]
    start, end = cupy.cuda.Event(), cupy.cuda.Event()
    for _ in range(ROUNDS):
        for launch, milliseconds in zip(launchers, times):
            launch()
            start.record()
            for _ in range(LAUNCHES):
                launch()
            end.record()
            end.synchronize()
            milliseconds.append(cupy.cuda.get_elapsed_time(start, end) / LAUNCHES)
    return [2 * SIZE**3 / statistics.median(each) / 1e9 for each in times]


def main():
    a, b = numpy.random.default_rng(1).uniform(-1, 1, (2, SIZE, SIZE)).astype(numpy.float16)
    reference = a.astype(numpy.float32) @ b.astype(numpy.float32)
    a, b = cupy.asarray(a), cupy.asarray(b)
    ours, theirs = cupy.zeros_like(a), cupy.zeros_like(a)

    speed, peer = teraflops(launcher(sys.argv[1], a, b, ours), lambda: cupy.dot(a, b, theirs))

    # One rounding to half, and the error of 4,096 additions in float.
    for result in ours, theirs:
        numpy.testing.assert_allclose(result.get(), reference, rtol=2**-11, atol=2e-3)
    print(f"clj-ptx {speed:.0f} TFLOP/s, cuBLAS {peer:.0f} TFLOP/s, ratio {speed / peer:.2f}")


if __name__ == "__main__":
    main()
