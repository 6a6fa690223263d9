"""Words and sentences in synthetic voices: Piper's, Flite's and eSpeak NG's."""

import io
import subprocess
import wave
import zlib
from functools import cache
from typing import Any

import numpy as np
import soundfile
from scipy.signal import resample_poly

from streamaai.frontend.settings import ANALYSIS_RATE
from tools.default_model.utterances import Split, Utterance, list_utterances
from tools.locations import CACHE

_ESPEAK_VARIANTS = "m1 m2 m3 m4 m7 f1 f2 f3 f4 klatt klatt3 Andy Annie linda".split()
# For each split, the engines with their voices, and how many utterances each voice gives.
_VOICES: dict[Split, list[tuple[str, list[str], int]]] = {
    "train": [
        ("piper", ["en_US-john-medium", "en_US-kristin-medium", "en_US-norman-medium"], 450),
        ("flite", ["slt", "rms", "awb", "kal16"], 150),
        ("espeak", [f"{each}+{v}" for each in ("en-us", "en-gb") for v in _ESPEAK_VARIANTS], 35),
    ],
    "validation": [("piper", ["en_US-bryce-medium"], 100), ("espeak", ["en-us+m5"], 100)],
    "test": [
        ("piper", ["en_US-ljspeech-medium", "en_GB-cori-high"], 150),
        ("espeak", ["en-us"], 300),
    ],
}
_CHANCE_OF_ONE_WORD = 0.5
_REPLIES = "yes no okay sure wow oh hi hello hey bye thanks right well what why maybe sorry".split()


def list_synthetic() -> list[Utterance]:
    """They are made on first use, and kept. Their texts come from readers of the same split."""
    readers = [each for each in list_utterances() if each.group == "readers"]
    utterances = []
    for split, engines in _VOICES.items():
        sentences = [each.words for each in readers if each.split == split]
        vocabulary = sorted({word for words in sentences for word in words if word.isalpha()})
        for engine, voice, count in ((e, v, n) for e, voices, n in engines for v in voices):
            for number in range(count):
                rng = np.random.default_rng([zlib.crc32(voice.encode()), number])
                words = _draw_text(sentences, vocabulary, rng)
                path = CACHE / "synthetic" / f"{engine}-{voice}" / f"{number}.flac"
                if not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    text = " ".join(words).capitalize() + str(rng.choice(list("..!?")))
                    samples, rate = soundfile.read(io.BytesIO(_speak(engine, voice, text, rng)))
                    samples = 0.8 * resample_poly(samples, ANALYSIS_RATE, rate)
                    soundfile.write(path.with_suffix(".new"), samples, ANALYSIS_RATE, format="flac")
                    path.with_suffix(".new").replace(path)
                utterances.append(Utterance(path, f"{engine}/{voice}", engine, split, words))
    return utterances


def _draw_text(
    sentences: list[list[str]], vocabulary: list[str], rng: np.random.Generator
) -> list[str]:
    """One word, a phrase, or words at random, whose sequences of phones no book has."""
    if rng.random() < _CHANCE_OF_ONE_WORD:
        pool = _REPLIES if rng.random() < 0.1 else vocabulary
        return [pool[rng.integers(len(pool))]]
    if rng.random() < 0.5:
        return [vocabulary[index] for index in rng.integers(len(vocabulary), size=9)]
    return sentences[rng.integers(len(sentences))][: rng.integers(4, 20)]


def _speak(engine: str, voice: str, text: str, rng: np.random.Generator) -> bytes:
    """A WAV file."""
    if engine == "piper":
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            _piper(voice).synthesize_wav(text, wav)
        return file.getvalue()
    if engine == "flite":
        command = ["flite", "-voice", voice, "-t", text, "-o", "/dev/stdout"]
    else:
        manner = ["-s", str(rng.integers(130, 200)), "-p", str(rng.integers(25, 80))]
        command = ["espeak-ng", "-v", voice, *manner * ("+" in voice), "--stdout", text]
    return subprocess.run(command, capture_output=True, check=True).stdout


@cache
def _piper(voice: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model = f"en/{voice.replace('-', '/')}/{voice}.onnx"
    hf_hub_download("rhasspy/piper-voices", f"{model}.json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", model))
