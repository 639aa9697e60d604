"""Makes content/ai/detr-resnet-50.onnx: DETR's graph without its weights.

Meta publishes no ONNX file. Each weight in this graph points at its place in their
model.safetensors instead, so a teacher downloads from the publisher and converts nothing.

Usage: python scripts/models/detr_graph.py FOLDER_OF_THE_MODEL
"""

import io
import json
import struct
import sys
from pathlib import Path

import onnx
import torch
from onnx import external_data_helper
from transformers import DetrForObjectDetection

WEIGHTS = "model.safetensors"


class Outputs(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        result = self.model(pixel_values=pixels)
        return result.logits, result.pred_boxes


def export(model: torch.nn.Module) -> onnx.ModelProto:
    file = io.BytesIO()
    torch.onnx.export(
        Outputs(model).eval(),
        (torch.zeros(1, 3, 160, 224),),
        file,
        input_names=["pixel_values"],
        output_names=["logits", "pred_boxes"],
        dynamic_axes={"pixel_values": {2: "height", 3: "width"}},
        # Folding would change the weights, and then they could not be found in the file.
        do_constant_folding=False,
        opset_version=17,
        dynamo=False,
    )
    return onnx.load_from_string(file.getvalue())


def places_in(weights: bytes) -> dict[bytes, int]:
    """Where in a safetensors file each tensor's bytes begin."""
    start = 8 + struct.unpack("<Q", weights[:8])[0]
    header = json.loads(weights[8:start])
    spans = [entry["data_offsets"] for entry in header.values() if "data_offsets" in entry]
    return {weights[start + first : start + end]: start + first for first, end in spans}


def main(folder: Path) -> None:
    graph = export(DetrForObjectDetection.from_pretrained(folder, attn_implementation="eager"))
    places = places_in((folder / WEIGHTS).read_bytes())
    for tensor in graph.graph.initializer:
        place = places[tensor.raw_data]
        external_data_helper.set_external_data(tensor, WEIGHTS, place, len(tensor.raw_data))
        tensor.ClearField("raw_data")
    Path("content/ai/detr-resnet-50.onnx").write_bytes(graph.SerializeToString())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
