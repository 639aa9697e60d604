"""Makes tests/models: tiny models with random weights, and what their own libraries make of them.

Usage: python scripts/models/test_models.py
"""

import json
import shutil
from collections import Counter
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import onnx
import torch
from diffusers import (
    AutoencoderKL,
    DDIMScheduler,
    LCMScheduler,
    StableDiffusionPipeline,
    UNet2DConditionModel,
)
from PIL import Image
from transformers import CLIPTextConfig, CLIPTextModel, CLIPTokenizer

OUT = Path("tests/models")
PROMPT = "A wide landscape of 12 islands, it's calm"
UNWANTED = "person, text"
TEXTS = [PROMPT, "", "Crème  BRÛLÉE!? 数学 ٣ 🌋 don't\tre-read", "islands " * 90]
SCHEDULE = {
    "beta_start": 0.00085,
    "beta_end": 0.012,
    "beta_schedule": "scaled_linear",
    "clip_sample": False,
    "set_alpha_to_one": False,
    "steps_offset": 1,
}


class Calling(torch.nn.Module):
    """Gives a module, or one of its methods, named arguments and a single output."""

    def __init__(self, module: torch.nn.Module, method: str, names: list[str]) -> None:
        super().__init__()
        self.module, self.method, self.names = module, method, names

    def forward(self, *values: torch.Tensor) -> Any:
        return getattr(self.module, self.method)(**dict(zip(self.names, values, strict=True)))[0]


def export(
    module: torch.nn.Module, inputs: dict[str, torch.Tensor], outputs: list[str], file: Path
) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    pictures = {"sample", "latent_sample", "pixel_values"} & set(inputs)
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        file,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: {2: "height", 3: "width"} for name in pictures},
        opset_version=17,
        dynamo=False,
    )


def write_json(value: object, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value, ensure_ascii=False) + "\n")


def byte_letters() -> list[str]:
    plain = [*range(33, 127), *range(161, 173), *range(174, 256)]
    moved = [byte for byte in range(256) if byte not in plain]
    return [chr(byte if byte in plain else 256 + moved.index(byte)) for byte in range(256)]


def make_tokenizer(folder: Path) -> CLIPTokenizer:
    """Learns 120 merges from the prompts that ship."""
    text = PROMPT + " ".join(
        file.read_text() for file in sorted(Path("content/ai").glob("*/*.txt"))
    )
    words = [[*word[:-1], word[-1] + "</w>"] for word in text.lower().split() if word.isalpha()]
    vocabulary = byte_letters() + [letter + "</w>" for letter in byte_letters()]
    merges = []
    for _ in range(120):
        pairs = Counter(pair for word in words for pair in zip(word, word[1:], strict=False))
        (first, second), _count = pairs.most_common(1)[0]
        merges.append(f"{first} {second}")
        vocabulary.append(first + second)
        words = [
            f" {'  '.join(word)} ".replace(f" {first}  {second} ", f" {first}{second} ").split()
            for word in words
        ]
    tokens = dict.fromkeys([*vocabulary, "<|startoftext|>", "<|endoftext|>"])
    write_json({token: number for number, token in enumerate(tokens)}, folder / "vocab.json")
    (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *merges]) + "\n")
    return CLIPTokenizer.from_pretrained(folder, model_max_length=77)


def make_unet(folder: Path, distilled: bool) -> UNet2DConditionModel:
    unet = UNet2DConditionModel(
        block_out_channels=(8,),
        layers_per_block=1,
        down_block_types=("DownBlock2D",),
        up_block_types=("UpBlock2D",),
        cross_attention_dim=8,
        attention_head_dim=1,
        norm_num_groups=2,
        only_cross_attention=True,
        time_cond_proj_dim=16 if distilled else None,
    )
    # Exporters differ in the timestep's type and shape, so the two models do.
    inputs = {
        "sample": torch.zeros(1, 4, 8, 8),
        "timestep": torch.tensor([1]) if distilled else torch.tensor(1.0),
        "encoder_hidden_states": torch.zeros(1, 77, 8),
    }
    if distilled:
        inputs["timestep_cond"] = torch.zeros(1, 16)
    export(Calling(unet, "forward", list(inputs)), inputs, ["out_sample"], folder / "model.onnx")
    write_json({"time_cond_proj_dim": unet.config.time_cond_proj_dim}, folder / "config.json")
    return unet


def reference(pipeline: Any, steps: int, guidance: float, file: Path) -> dict[str, Any]:
    """Paints with diffusers, and keeps the noise, each step and the picture."""
    after: list[list[float]] = []
    predicted: list[list[float]] = []
    step = pipeline.scheduler.step

    def noting(output: Any, time: Any, sample: Any, generator: Any = None, **rest: Any) -> Any:
        result = step(output, time, sample, generator=generator, **rest)
        predicted.append(output.flatten().tolist()[:8])
        after.append(result[0].flatten().tolist()[:8])
        return result

    pipeline.scheduler.step = noting
    pipeline(
        PROMPT,
        negative_prompt=UNWANTED,
        width=48,
        height=32,
        num_inference_steps=steps,
        guidance_scale=guidance,
        generator=torch.Generator().manual_seed(1),
    ).images[0].save(file)
    again = torch.Generator().manual_seed(1)
    return {
        "steps": steps,
        "guidance": guidance,
        "timesteps": pipeline.scheduler.timesteps.tolist(),
        "noise": [torch.randn(1, 4, 4, 6, generator=again).flatten().tolist() for _ in range(6)],
        "predicted": predicted,
        "after": after,
    }


def make_painters() -> None:
    """`painter` is whole. `ddim` and `lcm` hold only the files that they replace in it."""
    folder = OUT / "painter"
    tokenizer = make_tokenizer(folder / "tokenizer")
    encoder = CLIPTextModel(
        CLIPTextConfig(
            vocab_size=len(tokenizer),
            hidden_size=8,
            intermediate_size=8,
            num_hidden_layers=1,
            num_attention_heads=1,
            attn_implementation="eager",
        )
    )
    ids = {"input_ids": torch.zeros(1, 77, dtype=torch.int32)}
    file = folder / "text_encoder/model.onnx"
    export(Calling(encoder, "forward", list(ids)), ids, ["last_hidden_state"], file)
    vae = AutoencoderKL(
        block_out_channels=(4,) * 4,
        down_block_types=("DownEncoderBlock2D",) * 4,
        up_block_types=("UpDecoderBlock2D",) * 4,
        norm_num_groups=2,
        mid_block_add_attention=False,
    )
    latents = {"latent_sample": torch.zeros(1, 4, 8, 8)}
    export(Calling(vae, "decode", ["z"]), latents, ["sample"], folder / "vae_decoder/model.onnx")
    write_json({"scaling_factor": vae.config.scaling_factor}, folder / "vae_decoder/config.json")

    plain = make_unet(OUT / "ddim/unet", distilled=False)
    cases = {
        "painter": (make_unet(folder / "unet", distilled=True), LCMScheduler(), 4, 8.0),
        "ddim": (plain, DDIMScheduler(**SCHEDULE), 20, 7.5),
        "lcm": (plain, LCMScheduler(prediction_type="v_prediction"), 6, 1.5),
    }
    found: dict[str, Any] = {"prompt": PROMPT, "unwanted": UNWANTED}
    for name, (unet, scheduler, steps, guidance) in cases.items():
        scheduler.save_config(OUT / name / "scheduler")
        pipeline = StableDiffusionPipeline(vae, encoder, tokenizer, unet, scheduler, None, None)
        found[name] = reference(pipeline, steps, guidance, OUT / f"{name}.png")
    found["tokens"] = [
        {"text": text, "ids": tokenizer(text, padding="max_length", truncation=True).input_ids}
        for text in TEXTS
    ]
    write_json(found, OUT / "diffusers.json")


class SeesColours(torch.nn.Module):
    """A detector whose answer is known: fixed boxes, each scored by the mean of a colour."""

    def __init__(self, layout: str) -> None:
        super().__init__()
        self.layout = layout

    def forward(self, pixels: torch.Tensor, images: Any = None) -> Any:
        red, green, blue = pixels.mean((0, 2, 3))
        if self.layout == "safety":
            return images, (red > blue).reshape(1)
        boxes = torch.tensor([[0.5, 0.5, 0.5, 0.25]] * 2 + [[0.25, 0.5, 0.2, 0.2]] * 3)
        strength = torch.stack([red, 0.9 * red, 0.8 * red, blue, green])
        scores = torch.eye(4)[[1, 1, 1, 2, 0]] * strength[:, None]
        if self.layout == "yolo":
            return torch.cat([64 * boxes, scores[:, :3]], 1).T[None]
        return (4 * scores + torch.tensor([0, 0, 0, 2.0]))[None], boxes[None]


def make_detectors() -> None:
    labels = {0: "person", 1: "apple", 2: "teacher's mug"}
    file = OUT / "yolo/model.onnx"
    export(SeesColours("yolo"), {"images": torch.zeros(1, 3, 64, 64)}, ["output0"], file)
    model = onnx.load(file)
    onnx.helper.set_model_props(model, {"names": str(labels)})
    onnx.save(model, file)
    pixels = {"pixel_values": torch.zeros(1, 3, 64, 64)}
    export(SeesColours("detr"), pixels, ["logits", "pred_boxes"], OUT / "detr/model.onnx")
    write_json({"id2label": labels}, OUT / "detr/config.json")
    write_json({"size": {"shortest_edge": 64}}, OUT / "detr/preprocessor_config.json")
    seen = {"clip_input": torch.zeros(1, 3, 224, 224), "images": torch.zeros(1, 224, 224, 3)}
    file = OUT / "dislikes-red/safety_checker/model.onnx"
    export(SeesColours("safety"), seen, ["out_images", "has_nsfw_concepts"], file)


def make_photos() -> None:
    """One picture, red with a blue top left corner, stored every way that EXIF can turn it."""
    upright = Image.new("RGB", (64, 32), (255, 0, 0))
    upright.paste((0, 0, 255), (0, 0, 16, 16))
    (OUT / "photos").mkdir()
    turn = Image.Transpose
    turns = [turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM, turn.TRANSPOSE]
    turns += [turn.ROTATE_90, turn.TRANSVERSE, turn.ROTATE_270]
    upright.save(OUT / "photos/1.png")
    for orientation, stored in enumerate(turns, start=2):
        exif = Image.Exif()
        exif[0x112] = orientation
        for ending in ["jpg", "png", "webp"] if orientation == 6 else ["jpg"]:
            upright.transpose(stored).save(OUT / f"photos/{orientation}.{ending}", exif=exif)


def make_language_model() -> None:
    """A one-layer Llama over bytes. It babbles letters, and soon closes any string it opens."""
    tokens = [*byte_letters(), "ab", "<|im_start|>", "<|im_end|>"]
    writer = gguf.GGUFWriter(OUT / "babbler.gguf", "llama")
    writer.add_context_length(4096)
    writer.add_embedding_length(32)
    writer.add_block_count(1)
    writer.add_feed_forward_length(32)
    writer.add_head_count(1)
    writer.add_head_count_kv(1)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("default")
    writer.add_token_list(tokens)
    writer.add_token_merges(["a b"])
    writer.add_token_types([1] * 257 + [3, 3])
    writer.add_bos_token_id(257)
    writer.add_eos_token_id(258)
    random = np.random.default_rng(1)
    embedding = random.normal(1, 0.1, (len(tokens), 32))
    liking = [3 * (token in 'ABCDefghijkl"') + 0.7 * (token == '"') for token in tokens]
    tensors = {"token_embd": embedding, "output": np.outer(liking, np.full(32, 1 / 20))}
    tensors |= {name: np.ones(32) for name in ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"]}
    for name in ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]:
        tensors[f"blk.0.{name}"] = random.normal(0, 0.02, (32, 32))
    for name, values in tensors.items():
        writer.add_tensor(f"{name}.weight", values.astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir()
    torch.manual_seed(1)
    make_language_model()
    make_photos()
    make_detectors()
    make_painters()
