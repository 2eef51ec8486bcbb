"""Writes the Parquet files in this folder, with pyarrow and datasets, as people's own programs would."""

import datetime as dt
import decimal
import json
from pathlib import Path

import datasets
import pyarrow as pa
import pyarrow.parquet as pq

HERE = Path(__file__).parent


def write(name: str, columns: dict[str, object], **options: object) -> None:
    pq.write_table(pa.table(columns), HERE / f"{name}.parquet", **options)


def main() -> None:
    write(
        "types",
        {
            "id": pa.array([1520110000000000001, 18446744073709551615], pa.uint64()),
            "text": pa.array(["The tide is out", "A maré subiu"], pa.large_string()),
            "date": pa.array([dt.datetime(2026, 2, 1, 9, 30, tzinfo=dt.UTC), None], pa.timestamp("ms", "Asia/Tokyo")),
            "day": [dt.date(1969, 12, 31), None],
            "score": pa.array([0.1, float("nan")], pa.float32()),
            "price": [decimal.Decimal("1.50"), None],
            "kind": pa.array(["reply", None]).dictionary_encode(),
            "seen": [True, None],
            "raw": [b"bytes", b"\xff" * 40],
            "place": [{"name": "pier", "at": {"x": 3}}, None],
            "tags": [["a|b", "c"], []],
            "links": [[{"to": "x", "n": None}], None],
            "counts": pa.array([[("k", 1)], None], pa.map_(pa.string(), pa.int8())),
        },
        compression="zstd",
    )
    write("rounded-ids", {"id": [1520110000000000001.0], "text": ["The tide is out"]})
    write("not-utf8", {"text": pa.array([b"fine", b"p\xe3o"]).view(pa.string())})

    deep: object = "bottom"
    for _ in range(70):
        deep = {"in": deep}
    write("deep", {"text": ["The tide is out"], "deep": [deep]}, store_schema=False)
    for name, length, rows in (("many-copies", 1 << 14, 20_000), ("huge-copies", 1 << 22, 2_000)):
        copies = pa.DictionaryArray.from_arrays([0] * rows, ["a" * length])
        write(name, {"text": copies}, store_schema=False, write_statistics=False, compression="zstd")

    label = datasets.ClassLabel(names=["no", "yes"])
    features = datasets.Features({"text": datasets.Value("string"), "label": label, "all": datasets.List(label)})
    classes = {"text": ["one", "two", "three"], "label": [1, 0, -1], "all": [[0, 1], [], [1]]}
    datasets.Dataset.from_dict(classes, features).to_parquet(HERE / "classes.parquet")

    # This is how pandas stores set_index("id") when the ids are evenly spaced.
    index = {"index_columns": [{"kind": "range", "name": "id", "start": 101, "stop": 107, "step": 2}]}
    table = pq.read_table(HERE / "classes.parquet")
    metadata = table.schema.metadata | {b"pandas": json.dumps(index)}
    pq.write_table(table.replace_schema_metadata(metadata), HERE / "classes.parquet")


if __name__ == "__main__":
    main()
