"""Writes an ONNX graph whose weights go to disk one at a time, so that a big model is never in memory whole."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, external_data_helper, helper, numpy_helper

Array = NDArray[Any]
PAGE = 4096  # Weights start on a page, so that onnxruntime can map them.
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

    def look_up(self, table: Array, rows: str) -> str:
        """The table stays on disk, at half precision, but for the rows that get used."""
        return self.op("Cast", self.op("Gather", table.astype(np.float16), rows), to=TensorProto.FLOAT)

    def linear(self, x: str, weight: Array, bias: Array | None = None, *, bits: int = 8, block: int = BLOCK) -> str:
        """x @ weight.T + bias, with the weight quantised."""
        weight = weight.reshape(len(weight), -1)
        codes, scales = quantise(weight, bits, block)
        sizes = {"N": weight.shape[0], "K": weight.shape[1], "bits": bits, "block_size": block}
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
        name = f"c{len(self._constants)}"
        tensor = numpy_helper.from_array(np.ascontiguousarray(value), name)
        if value.nbytes >= PAGE:
            with self._weights.open("ab") as weights:
                weights.write(bytes(-weights.tell() % PAGE))
                external_data_helper.set_external_data(tensor, self._weights.name, weights.tell(), value.nbytes)
                weights.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # Only a copy lets go of the cleared bytes.
        self._constants.append(tensor)
        return name


def quantise(weight: Array, bits: int, block: int) -> tuple[Array, Array]:
    """Each row's codes, by block, and each block's scale. A block's largest weight takes the code 0, and is exact."""
    zero = 2 ** (bits - 1)
    blocks = np.pad(weight, [(0, 0), (0, -weight.shape[1] % block)]).reshape(len(weight), -1, block)
    scales = np.take_along_axis(blocks, np.abs(blocks).argmax(-1)[..., None], -1) / -zero
    scales[scales == 0] = 1
    codes = np.clip(np.rint(blocks / scales) + zero, 0, 2 * zero - 1).astype(np.uint8)
    return codes[..., ::2] | codes[..., 1::2] << 4 if bits == 4 else codes, scales.ravel()
