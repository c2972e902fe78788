game: vampire-hunt
description: An automated player works out the victim from the distances.
seed: 7
strategy: consistent
