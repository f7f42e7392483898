"""The form that weights ship in: safetensors, with each matrix as small integers and a scale for each row."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

import onnx
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

SMALLEST_QUANTIZED = 20_000
# Six bits, kept one to a byte: gzip takes out the slack, and loading needs no bit shuffling.
LEVELS = 31


def pack(weights: dict[str, Tensor], file: Path, also: Collection[str] = ()) -> None:
    """Large matrices are quantized, and those named in `also`."""
    packed = {}
    for name, weight in weights.items():
        weight = weight.detach().float().clone(memory_format=torch.contiguous_format)
        if weight.numel() < SMALLEST_QUANTIZED and name not in also:
            packed[name] = weight
            continue
        scale = weight.abs().amax(-1, keepdim=True).clamp(min=1e-8) / LEVELS
        packed[name] = (weight / scale).round().to(torch.int8)
        packed[f"{name}.scale"] = scale
    save_file(packed, file)


def unpack(file: Path) -> dict[str, Tensor]:
    packed = load_file(file)
    return {
        name: value * packed.get(f"{name}.scale", 1) for name, value in packed.items() if not name.endswith(".scale")
    }


class WeightsAsInputs(nn.Module):
    def __init__(self, module: nn.Module, names: list[str]) -> None:
        super().__init__()
        self.names = names
        # Held in a function, so that the module's own weights stay out of the graph.
        self.call = partial(torch.func.functional_call, module.eval())

    def forward(self, inputs: list[Tensor], values: list[Tensor]) -> Tensor:
        scores: Tensor = self.call(dict(zip(self.names, values, strict=True)), tuple(inputs))
        return scores


def export_graph(
    module: nn.Module, inputs: dict[str, tuple[Tensor, int]], weights: dict[str, Tensor], stem: Path
) -> None:
    """Writes `stem`.onnx, which refers to each weight by name, and `stem`.safetensors, which holds them.

    Each input says how many first axes are free. The one output is named `scores`.
    """
    free = [{axis: torch.export.Dim.DYNAMIC for axis in range(axes)} for _, axes in inputs.values()]
    program = torch.onnx.export(
        WeightsAsInputs(module, list(weights)).eval(),
        ([example for example, _ in inputs.values()], list(weights.values())),
        dynamic_shapes=(free, [None] * len(weights)),
        input_names=[*inputs, *weights],
        output_names=["scores"],
        opset_version=20,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    del graph.input[len(inputs) :]
    for name, weight in weights.items():
        tensor = graph.initializer.add(name=name, data_type=onnx.TensorProto.FLOAT, dims=weight.shape)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value=name)
    # The exporter notes source paths and stack traces, which have no place in a shipped file.
    del graph.value_info[:], graph.metadata_props[:], model.metadata_props[:]
    for item in (*graph.node, *graph.input, *graph.output, *graph.initializer):
        del item.metadata_props[:]
    stem.with_suffix(".onnx").write_bytes(model.SerializeToString())
    pack(weights, stem.with_suffix(".safetensors"))
