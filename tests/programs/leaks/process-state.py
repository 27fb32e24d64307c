"""Changes the environment, a signal handler, the locale and a module imported ahead of the run."""
import decimal, locale, os, signal
clean = [
    "LEFT" not in os.environ,
    signal.getsignal(signal.SIGTERM) != signal.SIG_IGN,
    decimal.getcontext().prec == 28,
    locale.setlocale(locale.LC_CTYPE) != "C",
]
print("fresh" if all(clean) else "dirty")
os.environ["LEFT"] = "1"
signal.signal(signal.SIGTERM, signal.SIG_IGN)
decimal.getcontext().prec = 3
locale.setlocale(locale.LC_CTYPE, "C")
