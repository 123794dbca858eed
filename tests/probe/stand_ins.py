"""Stand-ins for the GPU builds of the frameworks. They compute with NumPy, and only on what was put on the "GPU".

FAKE_<name> says how one behaves: gpu, cpu, fallback, wrong, crash, hang, `import=TEXT`, `raise=TEXT`, or `log=TEXT`,
which is a fallback that prints TEXT. For onnxruntime, `preload` is a fallback that preload_dlls() mends.
"""

import contextlib
import os
import sys
import time
from types import SimpleNamespace as Names

import numpy


class OnGpu(numpy.ndarray):
    pass


class Framework:
    def __init__(self, name):
        self.mode, _, self.text = os.environ["FAKE_" + name].partition("=")
        self.is_cuda = self.mode != "cpu"
        self.has_gpu = self.mode not in ("cpu", "fallback", "log", "preload")
        print("chatter on standard output")
        if self.mode == "import":
            raise ImportError(self.text)
        if self.mode == "log":
            print(self.text, file=sys.stderr)

    def put(self, values):
        return numpy.array(values, dtype="float32").view(OnGpu)

    def result(self, values, *operands):
        assert all(isinstance(each, OnGpu) for each in operands), "an operand is on the CPU"
        if self.mode == "raise":
            raise RuntimeError(self.text)
        if self.mode == "crash":
            print(self.text or "last words", file=sys.stderr, flush=True)
            os.abort()
        while self.mode == "hang":
            time.sleep(1)
        return self.put(values + (self.mode == "wrong"))

    def product(self, a, b):
        return self.result(a @ b, a, b)

    def convolve(self, image, weights):
        """Both are NCHW."""
        windows = numpy.lib.stride_tricks.sliding_window_view(image, weights.shape[2:], (2, 3))
        return self.result(numpy.einsum("nchwij,ocij->nohw", windows, weights), image, weights)


def torch(it):
    return {
        "version": Names(cuda="12.4" if it.is_cuda else None),
        "tensor": lambda values, device: it.put(values) if device == "cuda" else numpy.array(values),
        "mm": it.product,
        "nn": Names(functional=Names(conv2d=it.convolve)),
    }


class Node:
    """A value of a graph: a function of what is fed."""

    def __init__(self, compute):
        self.compute = compute

    def __add__(self, other):
        return Node(lambda fed: self.compute(fed) + other.compute(fed))

    def __truediv__(self, number):
        return Node(lambda fed: self.compute(fed) / number)


def tensorflow(it):
    def session(graph, config):
        assert config.gpu_options.allow_growth and not config.allow_soft_placement
        return Names(
            list_devices=lambda: [Names(device_type=kind) for kind in ["CPU"] + ["GPU"] * it.has_gpu],
            run=lambda node, fed: node.compute(*fed.values()),
        )

    def conv2d(image, weights, strides, padding):
        return Node(
            lambda fed: it.convolve(
                image.compute(fed).transpose(0, 3, 1, 2), weights.compute(fed).transpose(3, 2, 0, 1)
            ).transpose(0, 2, 3, 1)
        )

    v1 = Names(
        ConfigProto=lambda **options: Names(gpu_options=Names(), **options),
        Graph=lambda: Names(as_default=contextlib.nullcontext),
        device={"/GPU:0": contextlib.nullcontext()}.get,
        placeholder=lambda kind, shape: Node(it.put),
        constant=lambda values: Node(lambda fed: it.put(values)),
        reshape=lambda node, shape: Node(lambda fed: node.compute(fed).reshape(shape)),
        matmul=lambda a, b: Node(lambda fed: it.product(a.compute(fed), b.compute(fed))),
        nn=Names(conv2d=conv2d),
        Session=session,
    )
    return {"test": Names(is_built_with_cuda=lambda: it.is_cuda), "compat": Names(v1=v1)}


def jax(it):
    def devices(kind):
        assert os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] == "false"
        if not it.has_gpu:
            raise RuntimeError("Unknown backend: 'gpu' requested")
        return [kind]

    sys.modules["jaxlib"] = Names(__file__="/nowhere/jaxlib/__init__.py")
    sys.modules["jax.numpy"] = Names(matmul=it.product)
    sys.modules["jax.lax"] = Names(conv=lambda image, weights, strides, padding: it.convolve(image, weights))
    return {"devices": devices, "device_put": lambda values, device: it.put(values) if device == "gpu" else values}


def onnxruntime(it):
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"

    def session(model, providers):
        operator = it.convolve if b"Conv" in model else it.product
        return Names(
            get_providers=lambda: providers * it.has_gpu + ["CPUExecutionProvider"],
            disable_fallback=lambda: None,
            run=lambda outputs, fed: [operator(it.put(fed["a"]), it.put(fed["b"]))],
        )

    return {
        "get_available_providers": lambda: ["CUDAExecutionProvider"] * it.is_cuda + ["CPUExecutionProvider"],
        "InferenceSession": session,
        "preload_dlls": lambda: setattr(it, "has_gpu", it.mode == "preload"),
    }


def cupy(it):
    def correlate(image, weights):
        return it.convolve(it.put(numpy.pad(image, 1))[None, None], weights[None, None])[0, 0]

    sys.modules["cupyx.scipy.ndimage"] = Names(correlate=correlate)
    return {"asarray": it.put, "matmul": it.product}


def contents_of(name):
    return {"__version__": "2.6.0", **globals()[name](Framework(name))}
