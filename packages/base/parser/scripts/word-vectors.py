"""Prints word vectors in GloVe's format, made from BERT's input embeddings.

Usage: word-vectors.py SENTENCES, a file of space-separated tokens from the kind of text to be parsed.
Needs: pip install numpy safetensors huggingface_hub
"""
import re
import sys
from collections import Counter

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open

MODEL = "google-bert/bert-base-uncased"
SIZE = 96
SPREAD = 0.25
WORD = re.compile("[a-z]+")

with open(hf_hub_download(MODEL, "vocab.txt"), encoding="utf-8") as pieces:
    vocabulary = {piece.rstrip("\n"): row for row, piece in enumerate(pieces)}
with safe_open(hf_hub_download(MODEL, "model.safetensors"), "numpy") as weights:
    table = weights.get_tensor("bert.embeddings.word_embeddings.weight")
with open(sys.argv[1], encoding="utf-8") as sentences:
    counts = Counter(sentences.read().lower().split())

words = [word for word in vocabulary if WORD.fullmatch(word)]
vectors = table[[vocabulary[word] for word in words]]
vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
# The axes come from words that news uses, since much of BERT's vocabulary is rare names.
common = vectors[[counts[word] >= 5 for word in words]]
centre = common.mean(axis=0)
axes = np.linalg.eigh(np.cov(common.T))[1][:, ::-1][:, :SIZE]
reduced = (vectors - centre) @ axes
for word, vector in zip(words, reduced * SPREAD / reduced.std()):
    print(word, *(f"{value:.3f}" for value in vector))
