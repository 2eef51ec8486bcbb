#pragma once

#include <array>

// The files of a folder that saveModelFolder() writes. They are named here for code that does not link LibTorch.

namespace crivo::ml {

/// These are copied from the encoder, as far as it has them.
inline constexpr std::array tokenizerFiles{"tokenizer.json",
                                           "tokenizer_config.json",
                                           "special_tokens_map.json",
                                           "added_tokens.json",
                                           "vocab.txt",
                                           "vocab.json",
                                           "merges.txt",
                                           "sentencepiece.bpe.model"};

inline constexpr std::array modelFolderFiles{"config.json",
                                             "model.safetensors",
                                             "modules.json",
                                             "sentence_bert_config.json",
                                             "config_sentence_transformers.json",
                                             "1_Pooling/config.json",
                                             "2_Dense/config.json",
                                             "2_Dense/model.safetensors",
                                             "3_Dense/config.json",
                                             "3_Dense/model.safetensors"};

} // namespace crivo::ml
