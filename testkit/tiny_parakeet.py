"""A model of Parakeet's architecture with a few random weights, as it would be published. It understands nothing."""

import hashlib
import json

import numpy as np
from msgspec.structs import replace
from safetensors.numpy import save

from audio.models.catalogue import built_in_catalogue

TOKENS = ["<unk>", "▁", "▁a", "▁Ab", "a", "b", "é", "1", "-", ",", "ж"]
SIZE, HEADS, CHANNELS, DECODER = 32, 2, 4, 16


def published_files(seed=0):
    encoder = {"hidden_size": SIZE, "num_attention_heads": HEADS, "num_hidden_layers": 1, "num_mel_bins": 128}
    config = {"encoder_config": encoder, "num_decoder_layers": 2, "vocab_size": len(TOKENS) + 1}
    dice = np.random.default_rng(seed)
    weights = {
        name: dice.normal(0, np.prod(shape[1:]) ** -0.5, shape).astype("f4") for name, shape in _shapes().items()
    }
    weights["encoder.layers.0.conv.norm.running_var"] **= 2
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps({"model": {"vocab": {token: n for n, token in enumerate(TOKENS)}}}).encode(),
        "model.safetensors": save(weights),
    }


def catalogue_with(files):
    """The real catalogue, sizes included, with these files for Parakeet's."""
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return built_in_catalogue() | {"parakeet": {"any": replace(built_in_catalogue()["parakeet"]["any"], files=digests)}}


def _shapes():
    block = "encoder.layers.0"
    with_bias = {
        **{f"encoder.subsampling.layers.{n}": (CHANNELS, 1, 3, 3) for n in (0, 2, 5)},
        **{f"encoder.subsampling.layers.{n}": (CHANNELS, CHANNELS, 1, 1) for n in (3, 6)},
        **{f"{block}.norm_{n}": (SIZE,) for n in ("feed_forward1", "feed_forward2", "self_att", "conv", "out")},
        f"{block}.conv.norm": (SIZE,),
        "encoder.subsampling.linear": (SIZE, 16 * CHANNELS),
        "encoder_projector": (DECODER, SIZE),
        "decoder.decoder_projector": (DECODER, DECODER),
        "joint.head": (len(TOKENS) + 1 + 5, DECODER),
    }
    return {
        **{f"{name}.weight": shape for name, shape in with_bias.items()},
        **{f"{name}.bias": shape[:1] for name, shape in with_bias.items()},
        **{f"{block}.feed_forward{n}.linear1.weight": (4 * SIZE, SIZE) for n in (1, 2)},
        **{f"{block}.feed_forward{n}.linear2.weight": (SIZE, 4 * SIZE) for n in (1, 2)},
        **{f"{block}.self_attn.{n}_proj.weight": (SIZE, SIZE) for n in ("q", "k", "v", "o", "relative_k")},
        **{f"{block}.self_attn.bias_{n}": (HEADS, SIZE // HEADS) for n in "uv"},
        **{f"{block}.conv.norm.running_{n}": (SIZE,) for n in ("mean", "var")},
        f"{block}.conv.pointwise_conv1.weight": (2 * SIZE, SIZE, 1),
        f"{block}.conv.depthwise_conv.weight": (SIZE, 1, 9),
        f"{block}.conv.pointwise_conv2.weight": (SIZE, SIZE, 1),
        **{f"decoder.lstm.weight_{n}_l{layer}": (4 * DECODER, DECODER) for n in ("ih", "hh") for layer in (0, 1)},
        **{f"decoder.lstm.bias_{n}_l{layer}": (4 * DECODER,) for n in ("ih", "hh") for layer in (0, 1)},
        "decoder.embedding.weight": (len(TOKENS) + 1, DECODER),
    }
