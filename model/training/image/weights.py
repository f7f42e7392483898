"""The shipped files: an ONNX graph for each network, with 8-bit weights, and the codebook."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from .network import DIMS, GRIDS, PATCH, SIDE, Codec
from .sharpener import Sharpener

CODEBOOK = "codebook.safetensors"


def save_codec(codec: Codec, folder: Path) -> None:
    grid = torch.export.Dim("grid", min=2, max=GRIDS[-1])
    cells, pixels = {2: grid, 3: grid}, {2: PATCH * grid, 3: PATCH * grid}
    target, base = torch.zeros(2, 1, 4, SIDE, SIDE)
    codes = torch.zeros(1, DIMS, GRIDS[-1], GRIDS[-1])
    save_graph(codec.encoder, {"target": target, "base": base}, (pixels, pixels), folder / "encoder.onnx")
    save_graph(codec.decoder, {"codes": codes, "base": base}, (cells, pixels), folder / "decoder.onnx")
    vectors = torch.stack([codebook.get_buffer("vectors") for codebook in codec.codebooks])
    # Zeroed low bits are what lets gzip shrink floats.
    save_file({"codebook": (vectors * 512).round() / 512}, folder / CODEBOOK)


def load_codec(folder: Path) -> Codec:
    codec = Codec()
    load_graph(codec.encoder, folder / "encoder.onnx")
    load_graph(codec.decoder, folder / "decoder.onnx")
    for codebook, vectors in zip(codec.codebooks, load_file(folder / CODEBOOK)["codebook"], strict=True):
        codebook.load_state_dict({"vectors": vectors, "usage": torch.full((len(vectors),), 100.0)})
    return codec


def save_sharpener(sharpener: Sharpener, folder: Path) -> None:
    inputs = {"picture": torch.zeros(1, 4, SIDE, SIDE), "level": torch.zeros(1, len(GRIDS), 1, 1)}
    save_graph(sharpener, inputs, None, folder / "sharpener.onnx")


def load_sharpener(folder: Path) -> Sharpener:
    sharpener = Sharpener()
    load_graph(sharpener, folder / "sharpener.onnx")
    return sharpener


def save_graph(network: nn.Module, inputs: dict[str, Tensor], free_sizes: Any, file: Path) -> None:
    # Unoptimised, so that each parameter keeps its name and can be read back. The runtime folds the constants.
    program = torch.onnx.export(
        network.eval(),
        tuple(inputs.values()),
        input_names=list(inputs),
        output_names=["output"],
        dynamic_shapes=free_sizes,
        optimize=False,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    for matrix in [tensor for tensor in graph.initializer if tensor.name.endswith(".weight")]:
        quantize(graph, matrix)
    # The exporter's notes hold source paths.
    del graph.value_info[:], graph.metadata_props[:], model.metadata_props[:]
    for item in (*graph.node, *graph.input, *graph.output, *graph.initializer):
        del item.metadata_props[:]
    onnx.save(model, file)


def quantize(graph: onnx.GraphProto, matrix: onnx.TensorProto) -> None:
    name, weight = matrix.name, numpy_helper.to_array(matrix)
    scale = np.abs(weight).max(1, keepdims=True) / 127
    graph.initializer.remove(matrix)
    graph.initializer.append(numpy_helper.from_array((weight / scale).round().astype(np.int8), f"{name}.steps"))
    graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
    graph.node.insert(0, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))
    graph.node.insert(0, helper.make_node("Cast", [f"{name}.steps"], [f"{name}.float"], to=onnx.TensorProto.FLOAT))


def load_graph(network: nn.Module, file: Path) -> None:
    saved = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in onnx.load(file).graph.initializer}
    network.load_state_dict(
        {
            name: saved[name] if name in saved else saved[f"{name}.steps"] * saved[f"{name}.scale"]
            for name in network.state_dict()
        }
    )
