#pragma once

// Compiles a function for any x86-64 processor and for those with AVX2, and the program picks as it starts.
// Multiplications and additions are not fused in either, so the numbers are the same.
#if defined(__x86_64__) && defined(__ELF__)
#define VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORIZED
#endif
