"""What developers run on the bot: benchmarks, screenshots, catalogues and training."""
