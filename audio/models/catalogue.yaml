# The models, by kind and language. A new language needs an entry under vosk, and one under piper for a natural voice.
# `files` gives each download's SHA-256. `repository` is on Hugging Face; Vosk's addresses are in config.yaml.

vosk:  # Apache-2.0
  fr:
    name: vosk-model-small-fr-0.22
    files:
      vosk-model-small-fr-0.22.zip: cabf6180e177eb9b3a9a9d43a437bd5e549f3a7d09525e5d69a3fed787be12ad
  en:
    name: vosk-model-small-en-us-0.15
    files:
      vosk-model-small-en-us-0.15.zip: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

parakeet:  # By NVIDIA, CC BY 4.0
  any:
    name: parakeet-tdt-0.6b-v3
    repository: nvidia/parakeet-tdt-0.6b-v3
    download_gb: 2.5
    converted_gb: 0.7
    memory_gb: 3
    files:
      config.json: e747b85e1bdfd300c8b8ac63bac8dd5221f8fe9bc275b48d06c735fcd6971b6e
      tokenizer.json: bd321b096832a3f270bd3b2a88823957920f1a5c5ada71114a26ea729d0cbe91
      model.safetensors: 3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11

whisper:  # Apache-2.0
  any:
    name: whisper-base
    repository: openai/whisper-base
    files:
      config.json: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
      tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

piper:
  fr:  # From the SIWIS data, CC BY 4.0
    name: fr_FR-siwis-medium
    repository: rhasspy/piper-voices
    files:
      fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx.json: 39479916c2db192b5ac9764daddd0c744d83e023ad890c6976c0633ae4df8959
      fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx: 641d1ab097da2b81128c076810edb052b385decc8be3381814802a64a73baf99
  en:  # From the LJ Speech data, public domain
    name: en_US-ljspeech-medium
    repository: rhasspy/piper-voices
    files:
      en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
      en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
