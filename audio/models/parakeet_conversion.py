"""Convert Parakeet TDT as NVIDIA publishes it to three quantised ONNX graphs, without torch.

The encoder is a FastConformer: sound in, a vector for each 80 ms out. The predictor reads the tokens written so far.
The joint takes one vector of each, and gives the probabilities of the next token and of the frames that it lasts.
"""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors import safe_open

from audio.models.onnx_graph import Array, Graph

Weights = Callable[[str], Array]
REACH = 384  # Frames, so 30 s. Sounds that are further apart are taken to be this far.
CREDIT = """Parakeet TDT 0.6b v3, by NVIDIA: https://huggingface.co/nvidia/parakeet-tdt-0.6b-v3
Licence: CC BY 4.0, https://creativecommons.org/licenses/by/4.0/
Changed from the original: converted to ONNX, and quantised.
"""


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "np", backend="pread") as file:  # A map would come to hold it all.
        _Encoder(Graph(target / "encoder.onnx"), file.get_tensor, config["encoder_config"]).write()
        _write_predictor(Graph(target / "predictor.onnx"), file.get_tensor, config["num_decoder_layers"])
        _write_joint(Graph(target / "joint.onnx"), file.get_tensor, config["vocab_size"])
    tokens = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    (target / "tokens.json").write_text(json.dumps(sorted(tokens, key=tokens.get)))
    (target / "CREDIT.txt").write_text(CREDIT)


class _Encoder:
    def __init__(self, graph: Graph, weights: Weights, config: dict[str, int]) -> None:
        self._graph = graph
        self._weights = weights
        self._config = config
        self._size, self._heads = config["hidden_size"], config["num_attention_heads"]
        self._by_head = (-1, self._heads, self._size // self._heads)
        self._layers = [f"encoder.layers.{layer}" for layer in range(config["num_hidden_layers"])]

    def write(self) -> None:
        graph = self._graph
        x = self._subsample(graph.input("features", np.float32, 1, 1, "steps", self._config["num_mel_bins"]))
        # Every distance between two frames; then, for each pair of frames, the place of theirs in that list.
        distances, pairs = graph.input("distances", np.int64, "d"), graph.input("pairs", np.int64, "frames", "frames")
        pairs = graph.op("Expand", pairs, np.array([self._heads, 1, 1]))
        for name, distance_keys in zip(self._layers, self._distance_keys(distances), strict=True):
            x = graph.op("Add", x, self._feed_forward(x, name, 1))
            x = graph.op("Add", x, self._attend(x, name, distance_keys, pairs))
            x = graph.op("Add", x, self._convolve(x, name))
            x = self._norm(graph.op("Add", x, self._feed_forward(x, name, 2)), f"{name}.norm_out")
        graph.save(graph.linear(x, *_layer(self._weights, "encoder_projector")))

    def _distance_keys(self, distances: str) -> list[str]:
        """Each layer's, worked out ahead. They share one table, so that a short sound reads one small part of it."""
        graph = self._graph
        angles = np.arange(-REACH, REACH + 1)[:, None] / 10000 ** (np.arange(0, self._size, 2) / self._size)
        waves = np.stack([np.sin(angles), np.cos(angles)], -1).reshape(-1, self._size).astype(np.float32)
        table = np.hstack(
            [waves @ self._weights(f"{name}.self_attn.relative_k_proj.weight").T for name in self._layers]
        )
        rows = graph.op("Clip", graph.op("Add", distances, np.array(REACH)), np.array(0), np.array(2 * REACH))
        return [graph.reshape(keys, *self._by_head) for keys in graph.look_up(table, rows, len(self._layers))]

    def _subsample(self, x: str) -> str:
        graph, name = self._graph, "encoder.subsampling"
        halving = {"strides": [2, 2], "pads": [1] * 4}
        x = graph.op("Relu", graph.op("Conv", x, *_layer(self._weights, f"{name}.layers.0"), **halving))
        for index in 2, 5:
            weight, bias = _layer(self._weights, f"{name}.layers.{index}")
            x = graph.op("Conv", x, weight, bias, group=len(weight), **halving)
            x = graph.op("Relu", graph.op("Conv", x, *_layer(self._weights, f"{name}.layers.{index + 1}")))
        weight, bias = _layer(self._weights, f"{name}.linear")
        return graph.linear(graph.reshape(graph.transpose(x, 0, 2, 1, 3), -1, weight.shape[1]), weight, bias)

    def _feed_forward(self, x: str, layer: str, number: int) -> str:
        graph, name = self._graph, f"{layer}.feed_forward{number}"
        x = graph.linear(self._norm(x, f"{layer}.norm_feed_forward{number}"), self._weights(f"{name}.linear1.weight"))
        return graph.linear(self._swish(x), self._weights(f"{name}.linear2.weight") / 2)

    def _attend(self, x: str, layer: str, distance_keys: str, pairs: str) -> str:
        graph, weights, name = self._graph, self._weights, f"{layer}.self_attn"
        scale = self._by_head[-1] ** -0.5
        projection = np.concatenate([weights(f"{name}.{part}_proj.weight") for part in "qkv"])
        projection[: self._size] *= scale
        x = graph.linear(self._norm(x, f"{layer}.norm_self_att"), projection)
        queries, keys, values = (graph.reshape(part, *self._by_head) for part in graph.split(x, 3))

        def match(bias: str, against: str) -> str:
            biased = graph.op("Add", queries, weights(f"{name}.{bias}") * scale)
            return graph.op("MatMul", graph.transpose(biased, 1, 0, 2), graph.transpose(against, 1, 2, 0))

        by_distance = graph.op("GatherElements", match("bias_v", distance_keys), pairs, axis=2)
        attention = graph.op("Softmax", graph.op("Add", match("bias_u", keys), by_distance), axis=-1)
        x = graph.transpose(graph.op("MatMul", attention, graph.transpose(values, 1, 0, 2)), 1, 0, 2)
        return graph.linear(graph.reshape(x, -1, self._size), weights(f"{name}.o_proj.weight"))

    def _convolve(self, x: str, layer: str) -> str:
        graph, weights, name = self._graph, self._weights, f"{layer}.conv"
        x = self._norm(x, f"{layer}.norm_conv")
        x, gate = graph.split(graph.linear(x, weights(f"{name}.pointwise_conv1.weight")), 2)
        x = graph.reshape(graph.transpose(graph.op("Mul", x, graph.op("Sigmoid", gate)), 1, 0), 1, self._size, -1)
        # The batch norm that follows is folded in.
        gain = weights(f"{name}.norm.weight") / np.sqrt(weights(f"{name}.norm.running_var") + 1e-5)
        kernel = weights(f"{name}.depthwise_conv.weight") * gain[:, None, None]
        bias = weights(f"{name}.norm.bias") - weights(f"{name}.norm.running_mean") * gain
        x = graph.op("Conv", x, kernel, bias, pads=[kernel.shape[-1] // 2] * 2, group=self._size)
        x = self._swish(graph.transpose(graph.reshape(x, self._size, -1), 1, 0))
        return graph.linear(x, weights(f"{name}.pointwise_conv2.weight"))

    def _norm(self, x: str, name: str) -> str:
        return self._graph.op("LayerNormalization", x, *_layer(self._weights, name))

    def _swish(self, x: str) -> str:
        return self._graph.op("Mul", x, self._graph.op("Sigmoid", x))


def _write_predictor(graph: Graph, weights: Weights, layers: int) -> None:
    """One step of an LSTM. Its state is each layer's output and cell, side by side."""
    embedding = weights("decoder.embedding.weight")
    [x] = graph.look_up(embedding, graph.input("tokens", np.int64, "paths"))
    state = graph.split(graph.input("state", np.float32, "paths", 2 * layers * embedding.shape[1]), 2 * layers)
    after = []
    for layer in range(layers):
        lstm = "decoder.lstm.{}_l" + str(layer)
        weight = np.hstack([weights(lstm.format("weight_ih")), weights(lstm.format("weight_hh"))])
        bias = weights(lstm.format("bias_ih")) + weights(lstm.format("bias_hh"))
        admit, keep, new, emit = graph.split(
            graph.linear(graph.op("Concat", x, state[2 * layer], axis=-1), weight, bias), 4
        )
        kept = graph.op("Mul", graph.op("Sigmoid", keep), state[2 * layer + 1])
        cell = graph.op("Add", kept, graph.op("Mul", graph.op("Sigmoid", admit), graph.op("Tanh", new)))
        x = graph.op("Mul", graph.op("Sigmoid", emit), graph.op("Tanh", cell))
        after += [x, cell]
    graph.save(graph.linear(x, *_layer(weights, "decoder.decoder_projector")), graph.op("Concat", *after, axis=-1))


def _write_joint(graph: Graph, weights: Weights, tokens: int) -> None:
    weight, bias = _layer(weights, "joint.head")
    x = graph.op("Relu", graph.input("sums", np.float32, "rows", weight.shape[1]))
    heads = (graph.linear(x, weight[part], bias[part]) for part in (slice(tokens), slice(tokens, None)))
    graph.save(*(graph.op("Softmax", head, axis=-1) for head in heads))


def _layer(weights: Weights, name: str) -> tuple[Array, Array]:
    return weights(f"{name}.weight"), weights(f"{name}.bias")


if __name__ == "__main__":
    os.nice(10)  # A party may be under way.
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
