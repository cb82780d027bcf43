"""Convert Whisper as OpenAI publishes it to CTranslate2's int8 format, with numpy alone."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from audio.native import import_ctranslate2

Weights = dict[str, NDArray[np.float32]]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = {name.removeprefix("model."): tensor for name, tensor in load_file(source / "model.safetensors").items()}
    spec = import_ctranslate2().specs.WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _set(spec.encoder.conv1, weights, "encoder.conv1")
    _set(spec.encoder.conv2, weights, "encoder.conv2")
    _set_stack(spec.encoder, weights, "encoder")
    _set_stack(spec.decoder, weights, "decoder")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    vocabulary = _vocabulary(source / "tokenizer.json", config["vocab_size"])
    spec.register_vocabulary(vocabulary)
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.config.lang_ids = list(range(vocabulary.index("<|en|>"), vocabulary.index("<|translate|>")))
    spec.config.alignment_heads = [(config["decoder_layers"] - 1, 0)]  # Scoring a sentence needs one; any will do.
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))

    shutil.copy(source / "tokenizer.json", target)
    filters = json.loads((source / "preprocessor_config.json").read_bytes())["mel_filters"]
    np.save(target / "mel_filters.npy", np.array(filters, np.float32))


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    tokenizer = json.loads(tokenizer_file.read_bytes())
    # By number, which keeps the empty token 50256: without it the model is taken for English-only.
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    tokens |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    return [tokens[number] for number in range(size)]


def _set_stack(stack: Any, weights: Weights, name: str) -> None:
    stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _set_norm(stack.layer_norm, weights, f"{name}.layer_norm")
    for index, layer in enumerate(stack.layer):
        prefix = f"{name}.layers.{index}"
        _set_attention(layer.self_attention, weights, f"{prefix}.self_attn", ["qkv"])
        if name == "decoder":
            _set_attention(layer.attention, weights, f"{prefix}.encoder_attn", ["q", "kv"])
        _set(layer.ffn.linear_0, weights, f"{prefix}.fc1")
        _set(layer.ffn.linear_1, weights, f"{prefix}.fc2")
        _set_norm(layer.ffn.layer_norm, weights, f"{prefix}.final_layer_norm")


def _set_attention(attention: Any, weights: Weights, name: str, fused: list[str]) -> None:
    no_bias = np.zeros_like(weights[f"{name}.q_proj.bias"])  # Keys have none.
    for linear, parts in zip(attention.linear, fused, strict=False):
        linear.weight = np.concatenate([weights[f"{name}.{part}_proj.weight"] for part in parts])
        linear.bias = np.concatenate([weights.get(f"{name}.{part}_proj.bias", no_bias) for part in parts])
    _set(attention.linear[-1], weights, f"{name}.out_proj")
    _set_norm(attention.layer_norm, weights, f"{name}_layer_norm")


def _set(layer: Any, weights: Weights, name: str) -> None:
    layer.weight, layer.bias = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _set_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
