"""Writes an ONNX graph whose weights go to disk one at a time, so that a big model is never in memory whole."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
PAGE = 4096  # Weights start on a page, so that onnxruntime can map them.
BITS = 8  # docs/models.md says what 4 would cost.
ZERO = 2 ** (BITS - 1)
BLOCK = 128  # Weights that share a scale. onnxruntime rounds the activations in the same blocks.
INT8_ARITHMETIC = 4  # MatMulNBits' `accuracy_level`.


class Graph:
    """A value is known by its name. An array, given in its place, becomes a constant."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._weights = file.with_suffix(".weights")
        self._inputs: list[Any] = []
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def input(self, name: str, dtype: type, *shape: int | str) -> str:
        self._inputs.append(
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)
        )
        return name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        return self._node(kind, inputs, 1, attributes)[0]

    def split(self, x: str, parts: int, axis: int = -1) -> list[str]:
        return self._node("Split", (x,), parts, {"axis": axis})

    def reshape(self, x: str, *shape: int) -> str:
        return self.op("Reshape", x, np.array(shape, np.int64))

    def transpose(self, x: str, *order: int) -> str:
        return self.op("Transpose", x, perm=order)

    def look_up(self, table: Array, rows: str, parts: int = 1) -> list[str]:
        """The table stays on disk, at half precision, but for the rows that get used. They are cut into parts."""
        found = self.op("Gather", self._on_disk(table.astype(np.float16)), rows)
        return [self.op("Cast", part, to=TensorProto.FLOAT) for part in self.split(found, parts)]

    def linear(self, x: str, weight: Array, bias: Array | None = None) -> str:
        """x @ weight.T + bias, with the weight quantised."""
        weight = weight.reshape(len(weight), -1)
        codes, scales = map(self._on_disk, quantise(weight))
        sizes = {"N": weight.shape[0], "K": weight.shape[1], "bits": BITS, "block_size": BLOCK}
        y = self.op("MatMulNBits", x, codes, scales, domain="com.microsoft", accuracy_level=INT8_ARITHMETIC, **sizes)
        return y if bias is None else self.op("Add", y, bias)

    def save(self, *outputs: str) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, self._file.stem, self._inputs, results, self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        self._file.write_bytes(helper.make_model(graph, opset_imports=operators, ir_version=9).SerializeToString())

    def _node(self, kind: str, inputs: tuple[str | Array, ...], outputs: int, attributes: dict[str, Any]) -> list[str]:
        names = [f"n{len(self._nodes)}_{index}" for index in range(outputs)]
        sources = [source if isinstance(source, str) else self._constant(source) for source in inputs]
        self._nodes.append(helper.make_node(kind, sources, names, **attributes))
        return names

    def _constant(self, value: Array) -> str:
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), f"c{len(self._constants)}"))
        return self._constants[-1].name

    def _on_disk(self, value: Array) -> str:
        """A constant that onnxruntime maps. Of quantised weights, it keeps a repacked copy instead."""
        dtype = helper.np_dtype_to_tensor_dtype(value.dtype)
        tensor = TensorProto(name=f"c{len(self._constants)}", dims=value.shape, data_type=dtype)
        tensor.data_location = TensorProto.EXTERNAL
        with self._weights.open("ab") as weights:
            weights.write(bytes(-weights.tell() % PAGE))
            for key, place in {
                "location": self._weights.name,
                "offset": weights.tell(),
                "length": value.nbytes,
            }.items():
                tensor.external_data.add(key=key, value=str(place))
            weights.write(value.tobytes())
        self._constants.append(tensor)
        return tensor.name


def quantise(weight: Array) -> tuple[Array, Array]:
    """Each row's codes, by block, and each block's scale. A block's largest weight takes the code 0, and is exact."""
    blocks = np.pad(weight, [(0, 0), (0, -weight.shape[1] % BLOCK)]).reshape(len(weight), -1, BLOCK)
    scales = np.take_along_axis(blocks, np.abs(blocks).argmax(-1)[..., None], -1) / -ZERO
    scales[scales == 0] = 1
    return np.clip(np.rint(blocks / scales) + ZERO, 0, 2 * ZERO - 1).astype(np.uint8), scales.ravel()
