/* The WebAssembly build vectorises and unrolls little by itself, so hot loops ask for it. */
#ifndef F1_PRAGMAS_H
#define F1_PRAGMAS_H

#ifdef __wasm_simd128__
#define F1_VECTORIZE _Pragma("clang loop vectorize(enable)")
/* For a sum along a row, which may be too short for a wider step. */
#define F1_VECTORIZE_ROW _Pragma("clang loop vectorize_width(2) interleave_count(1)")
#define F1_UNROLL _Pragma("clang loop unroll_count(4)")
#define F1_NO_INLINE __attribute__((noinline))
#else
#define F1_VECTORIZE
#define F1_VECTORIZE_ROW
#define F1_UNROLL
#define F1_NO_INLINE
#endif

#endif
