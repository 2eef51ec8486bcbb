#pragma once

#include "core/ml/models/classifier.h"

// Ways to make every label as frequent as the others. Neighbours are by Euclidean distance. A label for which a
// variant of SMOTE finds nothing to start from is left as it is.

namespace crivo::ml {

Positions oversample(std::span<const int> labels, const Setup& setup);
Positions undersample(std::span<const int> labels, const Setup& setup);

/// Chawla et al. (2002): new vectors lie between an example and one of its five nearest of the same label.
void smote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup);

/// Han, Wang and Mao (2005): only from examples with half or more of their ten neighbours in other labels, but not all.
void borderlineSmote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup);

/// Nguyen, Cooper and Kamei (2011): from the support vectors of a linear SVM, inwards where other labels crowd them
/// and outwards elsewhere.
void svmSmote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup);

/// Douzas, Bacao and Last (2018): within those of eight clusters that have more than their share of the label, and
/// most where it is sparse.
void kMeansSmote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup);

/// He et al. (2008): from each example in step with how many of its five neighbours have other labels.
void adasyn(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup);

} // namespace crivo::ml
