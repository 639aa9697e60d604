"""Compares `quizisles recognize` with Ultralytics' own output, on one YOLO11n with random weights.

Usage: python scripts/models/compare_yolo.py PHOTO...
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np
import torch
from ultralytics import YOLO
from ultralytics.data.augment import LetterBox


def export_random_model(folder: Path, photos: list[str]) -> str:
    """Fresh weights score everything alike, so they are scaled until a few boxes stand out."""
    torch.manual_seed(1)
    yolo = YOLO("yolo11n.yaml")
    boxed = np.stack([LetterBox()(image=cv2.imread(photo))[..., ::-1] for photo in photos])
    pixels = torch.tensor(boxed).permute(0, 3, 1, 2) / 255
    for layer in yolo.model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
            layer.weight.data.fill_(0.3)
    with torch.no_grad():
        yolo.model.train()(pixels)
        head = yolo.model.eval().model[-1]
        for branch in head.cv3:
            branch[-1].bias.zero_()
        best = yolo.model(pixels)[0][:, 4:].amax(1).logit().flatten().topk(4000).values
        scale = 8 / (best[0] - best[-1])
        for branch in head.cv3:
            branch[-1].weight *= scale
            branch[-1].bias.fill_(float(-1.1 - scale * best[-1]))
    yolo.save(folder / "random.pt")
    return str(YOLO(folder / "random.pt").export(format="onnx", opset=17, simplify=False))


def fitted(photo: str, folder: Path) -> str:
    """Two resizers round differently, and random weights magnify that, so both get one result."""
    image = cv2.imread(photo)
    scale = 640 / max(image.shape)
    file = str(folder / f"{Path(photo).stem}.png")
    cv2.imwrite(file, cv2.resize(image, None, fx=scale, fy=scale))
    return file


def compare(model: str, photo: str) -> None:
    result = YOLO(model, task="detect")(photo, verbose=False)[0]
    command = ["build/bin/quizisles", "recognize", photo, "--model", model, "--json"]
    items = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["items"]
    ours = {item["label"]: item for item in items}
    height, width = result.orig_shape
    matched = 0
    best: dict[str, float] = {}
    for *corners, score, number in result.boxes.data.tolist():
        label = result.names[int(number)]
        best.setdefault(label, score)
        for box in ours.get(label, {}).get("boxes", []):
            own = np.array([box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]])
            if np.abs(own - np.array(corners) / ([width, height] * 2)).max() < 0.002:
                matched += 1
                break
    people = sum(result.names[int(number)] == "person" for number in result.boxes.cls)
    gaps = [abs(ours[label]["score"] - best[label]) for label in best.keys() & ours.keys()]
    print(
        f"{Path(photo).name}: {matched} of their {len(result.boxes) - people} boxes match,",
        f"we have {sum(len(item['boxes']) for item in items)},",
        f"scores differ by {max(gaps, default=0):.4f} at most",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        files = [fitted(each, Path(scratch)) for each in sys.argv[1:]]
        exported = export_random_model(Path(scratch), files)
        for each in files:
            compare(exported, each)
