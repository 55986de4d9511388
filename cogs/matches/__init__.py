"""Keeping boards, notices and private panels in step with the games behind them."""
