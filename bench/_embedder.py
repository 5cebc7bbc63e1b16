"""all-MiniLM-L6-v2 through ONNX. It needs onnxruntime, tokenizers and huggingface_hub."""

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Padding, Tokenizer, Truncation

MODEL = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 256


def load_embedder():
    """A function from texts to vectors. The first use downloads 90 MB."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the server has a thread for each request
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)

    def embed(texts):
        encoded = tokenizer.encode_batch(
            texts, padding=Padding(), truncation=Truncation(MOST_TOKENS)
        )
        ids = np.array([one.ids for one in encoded], np.int64)
        mask = np.array([one.attention_mask for one in encoded], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        summed = (session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
        return (summed / np.linalg.norm(summed, axis=1, keepdims=True)).tolist()

    return embed
