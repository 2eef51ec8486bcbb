#pragma once

#include <filesystem>
#include <vector>

#include "core/base/json_node.h"

namespace crivo::ml {

/// A token such as <mask>, which is found in the text before that is cut into words.
struct AddedToken {
    QString content;
    int id = -1;
    bool singleWord = false;
    bool stripsLeft = false; ///< Whether it swallows the white space before it.
    bool stripsRight = false;
    bool normalized = false; ///< Whether it is looked for after the normalizer has run.
};

/// A tokenizer's steps, each in the form that tokenizer.json has.
struct TokenizerParts {
    JsonNode normalizer, preTokenizer, model;
    std::vector<AddedToken> added;
    int opening = -1; ///< The ids before and after a post.
    int closing = -1;
    bool rebuilt = false; ///< Whether `transformers` takes no more than the vocabulary from the files.
};

/// Reads a checkpoint's tokenizer as AutoTokenizer does. The tokenizers of BERT, MPNet, RoBERTa, XLM-R and CamemBERT
/// are built from a vocabulary and tokenizer_config.json, and a generic one is taken whole from tokenizer.json. Throws
/// Error for any other class, and for files that are missing or damaged.
TokenizerParts readTokenizerParts(const std::filesystem::path& folder);

} // namespace crivo::ml
