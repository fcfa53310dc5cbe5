"""Runs a coroutine in a test. Playwright keeps an event loop running in the main thread, so this takes another."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
