"""Writes what transformers and sentence-transformers compute, for reference_test to compare Crivo with.

With no arguments it makes the tiny random checkpoints under references/. With `FOLDER NAME...` it fetches real models
from the hub, and FOLDER can then be given to the test in CRIVO_TEST_REFERENCES.

It needs torch, transformers, sentence-transformers, sentencepiece and protobuf.
"""

import io
import json
import shutil
import sys
from pathlib import Path
from typing import Any

import sentencepiece
import tokenizers
import torch
import transformers
from huggingface_hub import snapshot_download
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer import modules

CORPUS = ["the ferry is late again", "we wait on the quay in the rain", "the sea is calm, and the café opens at 9!"]
TEXTS = [
    *CORPUS,
    "",
    "  The CAFÉ\topens,   late\n",
    "cafe\u0301 ｆｅｒｒｙ 中文 😀 naïve",
    "a <pad> [PAD] <mask> [MASK] </s> [SEP] <s>rain",
    "FerryBoat ferryboat, the quayside:QUAYSIDE!",
    "the ferry is late again and again, " * 40,
]
SIZES = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 8, "num_hidden_layers": 2}
BERT_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
ROBERTA_TOKENS = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]


def update(file: Path, **settings: Any) -> None:
    known = json.loads(file.read_text()) if file.exists() else {}
    file.write_text(json.dumps({key: value for key, value in (known | settings).items() if value is not None}))


def word_pieces(folder: Path, special: list[str]) -> None:
    letters = sorted(set("".join(CORPUS) + "TC") - {" "})
    words = sorted({word for text in CORPUS for word in text.split()} - set(letters))
    (folder / "vocab.txt").write_text("\n".join(special + letters + words + ["##" + letter for letter in letters]))


def byte_pairs(special: list[str]) -> Any:
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE())
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    trainer = tokenizers.trainers.BpeTrainer(vocab_size=70, special_tokens=special, show_progress=False)
    tokenizer.train_from_iterator(CORPUS, trainer)
    return tokenizer


def sentence_pieces(folder: Path) -> None:
    rules = folder / "rules.tsv"
    rules.write_text("FF46\t66\nFF45\t65\n65 301\tE9\n")
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(CORPUS),
        model_writer=model,
        vocab_size=50,
        hard_vocab_limit=False,
        normalization_rule_tsv=str(rules),
        minloglevel=2,
    )
    rules.unlink()
    # The model records the path of its rules.
    path = str(rules).encode()
    (folder / "sentencepiece.bpe.model").write_bytes(model.getvalue().replace(path, b"x" * len(path)))


def framed(folder: Path, tokenizer: Any) -> None:
    frame = [(token, tokenizer.token_to_id(token)) for token in ("[CLS]", "[SEP]")]
    tokenizer.post_processor = tokenizers.processors.TemplateProcessing("[CLS] $A [SEP]", special_tokens=frame)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    update(folder / "tokenizer_config.json", tokenizer_class="PreTrainedTokenizerFast", pad_token="[PAD]")


def network(folder: Path, family: str, labels: int = 0, **settings: Any) -> None:
    config = transformers.AutoConfig.for_model(
        family, **SIZES | {"vocab_size": 90, "max_position_embeddings": 42, "num_labels": labels or 2} | settings
    )
    kind = transformers.AutoModelForSequenceClassification if labels else transformers.AutoModel
    model = kind.from_config(config)
    # Fresh weights are so small, and biases and norms so plain, that they would hide mistakes.
    for name, weights in model.named_parameters():
        weights.data.normal_(1 if "norm.weight" in name.lower() else 0, 0.3)
    model.save_pretrained(folder)


def sentence_model(folder: Path, *later: Any, **settings: Any) -> None:
    SentenceTransformer(modules=[modules.Transformer(str(folder)), *later], **settings).save(
        str(folder), create_model_card=False
    )


def bert(folder: Path) -> None:
    word_pieces(folder, BERT_TOKENS)
    size = len((folder / "vocab.txt").read_text().split())
    update(folder / "added_tokens.json", quayside=size)
    update(folder / "tokenizer_config.json", model_max_length=30)
    network(folder, "bert", labels=3, problem_type="multi_label_classification")


def distilbert(folder: Path) -> None:
    word_pieces(folder, BERT_TOKENS)
    network(folder, "distilbert", labels=2, hidden_dim=8)
    transformers.AutoTokenizer.from_pretrained(folder).save_pretrained(folder)
    update(folder / "tokenizer_config.json", do_lower_case=False)  # Against what tokenizer.json says.


def roberta(folder: Path) -> None:
    byte_pairs(ROBERTA_TOKENS).model.save(str(folder))
    update(folder / "tokenizer_config.json", add_prefix_space=True, model_max_length=40)
    network(folder, "roberta", labels=1, hidden_act="gelu_new")


def xlm_roberta(folder: Path) -> None:
    sentence_pieces(folder)
    update(folder / "tokenizer_config.json", model_max_length=40)
    network(folder, "xlm-roberta")


def camembert(folder: Path) -> None:
    sentence_pieces(folder)
    update(folder / "tokenizer_config.json", model_max_length=40)
    network(folder, "camembert")


def mpnet(folder: Path) -> None:
    word_pieces(folder, [*ROBERTA_TOKENS, "[UNK]"])
    update(folder / "tokenizer_config.json", model_max_length=140)
    network(folder, "mpnet", labels=2, max_position_embeddings=142)


def modernbert(folder: Path) -> None:
    tokenizer = byte_pairs(BERT_TOKENS)
    tokenizer.normalizer = tokenizers.normalizers.NFC()
    tokenizer.add_tokens(["  ", "   ", "café", tokenizers.AddedToken("ferry", single_word=True, rstrip=True)])
    framed(folder, tokenizer)
    network(
        folder,
        "modernbert",
        labels=2,
        num_hidden_layers=4,
        local_attention=8,
        pad_token_id=0,
        classifier_pooling="mean",
    )


def modernbert_of_transformers_4(folder: Path) -> None:
    """With biases, and with a tokenizer of mmBERT's kind."""
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(unk_token="[UNK]", fuse_unk=True, byte_fallback=True))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace(split=False)
    special = BERT_TOKENS + [f"<0x{byte:02X}>" for byte in "😀".encode()]
    tokenizer.train_from_iterator(
        CORPUS, tokenizers.trainers.BpeTrainer(vocab_size=70, special_tokens=special, show_progress=False)
    )
    framed(folder, tokenizer)
    biases = dict.fromkeys(["attention_bias", "mlp_bias", "norm_bias", "classifier_bias"], True)
    network(folder, "modernbert", labels=2, num_hidden_layers=3, local_attention=6, pad_token_id=0, **biases)
    update(folder / "config.json", layer_types=None, rope_parameters=None, global_attn_every_n_layers=2)
    update(folder / "config.json", global_rope_theta=500.0, local_rope_theta=20.0, hidden_activation="silu")


def prompted(folder: Path) -> None:
    word_pieces(folder, BERT_TOKENS)
    network(folder, "bert")
    sentence_model(folder, modules.Pooling(16, "cls"), prompts={"a": "we wait "}, default_prompt_name="a")


def prompt_left_out(folder: Path) -> None:
    word_pieces(folder, BERT_TOKENS)
    network(folder, "bert")
    later = modules.Pooling(16, "mean", include_prompt=False), modules.Dense(16, 8), modules.Normalize()
    sentence_model(folder, *later, prompts={"a": "we wait "}, default_prompt_name="a", truncate_dim=6)


def rounded(numbers: Any) -> list[float]:
    return [round(number, 6) for number in numbers.tolist()]


def expected(checkpoint: Path) -> dict[str, Any]:
    encoder = SentenceTransformer(str(checkpoint), device="cpu", model_kwargs={"dtype": torch.float32})
    inputs = [encoder.tokenizer(text, truncation=True, return_tensors="pt") for text in TEXTS]
    posts = [
        {"text": text, "ids": each["input_ids"][0].tolist(), "embedding": rounded(embedding)}
        for text, each, embedding in zip(TEXTS, inputs, encoder.encode(TEXTS, batch_size=1), strict=True)
    ]
    result: dict[str, Any] = {"transformers": transformers.__version__, "posts": posts}
    if json.loads((checkpoint / "config.json").read_text())["architectures"][0].endswith("SequenceClassification"):
        classifier = transformers.pipeline("text-classification", str(checkpoint), top_k=None, dtype=torch.float32)
        for post, each in zip(posts, inputs, strict=True):
            post["logits"] = rounded(classifier.model(**each).logits[0])
        result["scores of the first"] = {each["label"]: each["score"] for each in classifier(TEXTS[:1])[0]}
    return result


def main() -> None:
    torch.set_grad_enabled(False)
    if len(sys.argv) > 1:
        for name in sys.argv[2:]:
            checkpoint = snapshot_download(
                name, allow_patterns=["*.json", "*.txt", "*.model", "model.safetensors"], ignore_patterns=["o*/*"]
            )
            folder = Path(sys.argv[1], name.split("/")[-1])
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "expected.json").write_text(json.dumps(expected(Path(checkpoint)) | {"checkpoint": checkpoint}))
        return
    makers = [bert, distilbert, roberta, xlm_roberta, camembert, mpnet, modernbert, modernbert_of_transformers_4]
    for make in [*makers, prompted, prompt_left_out]:
        folder = Path(__file__).parent / "references" / make.__name__
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        torch.manual_seed(1)
        make(folder)
        (folder / "expected.json").write_text(json.dumps(expected(folder)))


if __name__ == "__main__":
    main()
